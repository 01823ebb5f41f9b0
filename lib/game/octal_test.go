package game_test

import (
	"fmt"
	"math/rand"
	"regexp"
	"slices"
	"sort"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleOctalGrundy() {
	fmt.Println(game.OctalGrundy(11, ".77"))
	// Output: [0 1 2 3 1 4 3 2 1 4 2 6]
}

func ExampleOctalPeriod() {
	kayles, proved := game.OctalPeriod(1000, ".77")
	fmt.Println(proved, kayles.Start, kayles.Length, kayles.At(1e18))
	// Output: true 71 12 1
}

func ExampleOctalPeriodWhile() {
	values, proved := game.OctalPeriodWhile(".6", func(heap int) bool { return heap < 500 })
	fmt.Println(proved, len(values.Table))
	// Output: false 500
}

func ExampleOctalWinningMove() {
	kayles, _ := game.OctalPeriod(1000, ".77")
	fmt.Println(game.OctalWinningMove([]int{1e18}, ".77", kayles))
	// Output: {0 [1 999999999999999997]} true
}

// octalOptions visits what each move can leave of a heap, with 0 for a missing
// part. The code has a digit before its point.
func octalOptions(heap int, code string, visit func(a, b int)) {
	for take, digit := range strings.Replace(code, ".", "", 1) {
		rest := heap - take
		if rest == 0 && strings.ContainsRune("1357", digit) || rest > 0 && strings.ContainsRune("2367", digit) {
			visit(0, rest)
		}
		for a := 1; digit >= '4' && a <= rest-a; a++ {
			visit(a, rest-a)
		}
	}
}

// octalLiteral tries every move from every heap up to n.
func octalLiteral(n int, code string) []int {
	table := make([]int, n+1)
	reachedFrom := make([]int, 4*n+4)
	for heap := 1; heap <= n; heap++ {
		octalOptions(heap, code, func(a, b int) { reachedFrom[table[a]^table[b]] = heap })
		for reachedFrom[table[heap]] == heap {
			table[heap]++
		}
	}
	return table
}

// octalCodes returns every code with the given number of digits after the point.
func octalCodes(digits int) (codes []string) {
	for i := 0; i < 1<<(3*digits); i++ {
		codes = append(codes, fmt.Sprintf("0.%0*o", digits, i), fmt.Sprintf("4.%0*o", digits, i))
	}
	return codes
}

func TestOctalGrundyMatchesOEIS(t *testing.T) {
	for code, want := range map[string][]int{
		".77": { // A002186
			0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7, 4, 1, 2, 8, 5, 4, 7, 2, 1,
			8, 6, 7, 4, 1, 2, 3, 1, 4, 7, 2, 1, 8, 2, 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 4, 2, 7, 4, 1, 2, 8, 1, 4,
			7, 2, 1, 8, 6, 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7, 4, 1, 2,
			8, 1, 4, 7, 2, 1,
		},
		".137": { // A002187
			0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3, 0, 1, 1, 3, 0, 2, 1, 1, 0, 4, 5, 2, 7,
			4, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 4, 5, 5, 2, 3, 3, 0, 1, 1, 3, 0, 2, 1, 1, 0, 4, 5, 3,
			7, 4, 8, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 4, 5, 5, 9, 3, 3, 0, 1, 1, 3, 0, 2, 1, 1, 0, 4, 5,
			3, 7, 4,
		},
	} {
		if diff := cmp.Diff(want, game.OctalGrundy(len(want)-1, code)); diff != "" {
			t.Errorf("%s:\n%s", code, diff)
		}
	}
}

func TestOctalGrundyBeforeAndAfterItsProof(t *testing.T) {
	for _, code := range append(octalCodes(2), "0.137", "0."+strings.Repeat("0", 90)+"7") {
		want := octalLiteral(400, code)
		for _, n := range []int{0, 1, 2, 7, 60, 174, 175, 176, 400} {
			if got := game.OctalGrundy(n, code); !slices.Equal(got, want[:n+1]) {
				t.Fatalf("%s: got %v, want %v", code, got, want[:n+1])
			}
		}
	}
}

func BenchmarkOctalGrundyWithAnEarlyPeriod(b *testing.B) {
	for b.Loop() {
		game.OctalGrundy(100000, ".137")
	}
}

// An octalPublished is a period from github.com/tczajka/octal-games, CGSuite (.07) or the OEIS (.137).
type octalPublished struct {
	code          string
	start, length int
}

func (want octalPublished) check(t testing.TB) {
	got, proved := game.OctalPeriod(1e7, want.code)
	if !proved || got.Start != want.start || got.Length != want.length {
		t.Errorf("got period %d from %d, proved = %v; want %+v", got.Length, got.Start, proved, want)
	}
}

func TestOctalPublishedPeriods(t *testing.T) {
	for _, want := range []octalPublished{{".77", 71, 12}, {".137", 52, 34}, {".07", 53, 34}, {".156", 3479, 349}} {
		want.check(t)
	}
}

func BenchmarkOctalPeriod(b *testing.B) {
	for _, want := range []octalPublished{{".127", 46578, 4}, {".16", 105351, 149459}, {".56", 326640, 144}, {".376", 2268248, 4}} {
		want := want
		b.Run(want.code, func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				want.check(b)
			}
		})
	}
}

func TestOctalPeriodOfEveryShortCode(t *testing.T) {
	const heaps = 240
	for _, code := range octalCodes(3) {
		want := octalLiteral(heaps, code)
		got, proved := game.OctalPeriod(heaps/2, code)
		for heap, value := range want {
			if (proved || heap <= heaps/2) && got.At(heap) != value {
				t.Fatalf("%s: heap %d is worth %d, not %d", code, heap, value, got.At(heap))
			}
		}
		// The theorem needs a start of at least 1, and twice start+length heaps plus the largest take.
		least, periodic := periodLiteral(want)
		needed := 2 * (least.Start + least.Length)
		if least.Start == 0 {
			needed += 2
		}
		needed += len(strings.TrimRight(code[2:], "0"))
		if !proved {
			if got.Length != 0 || len(got.Table) != heaps/2+1 || periodic && least.Gain == 0 && needed <= heaps/2+1 {
				t.Fatalf("%s: gave up after %d heaps", code, len(got.Table))
			}
			continue
		}
		if got.Start != least.Start || got.Length != least.Length || len(got.Table) != needed {
			t.Fatalf("%s: period %d from %d by %d heaps, want %d from %d by %d",
				code, got.Length, got.Start, len(got.Table), least.Length, least.Start, needed)
		}
	}
}

func TestOctalWinningMove(t *testing.T) {
	// A position is its heaps, in order, as the bytes of a string.
	position := func(heaps ...int) string {
		sort.Ints(heaps)
		var key []byte
		for _, heap := range heaps {
			if heap > 0 {
				key = append(key, byte(heap))
			}
		}
		return string(key)
	}
	for _, code := range octalCodes(2) {
		wins := literalWins(func(key string) (next []string) {
			for i := range key {
				octalOptions(int(key[i]), code, func(a, b int) {
					after := []int{a, b}
					for _, heap := range key[:i] + key[i+1:] {
						after = append(after, int(heap))
					}
					next = append(next, position(after...))
				})
			}
			return next
		})
		values, _ := game.OctalPeriod(9, code)
		eachList(2, 9, func(heaps []int) {
			move, ok := game.OctalWinningMove(heaps, code, values)
			if ok != wins(position(heaps[0], heaps[1])) {
				t.Fatalf("%s, heaps %v: wins = %v", code, heaps, ok)
			}
			if !ok {
				return
			}
			legal := false
			octalOptions(heaps[move.At], code, func(a, b int) {
				legal = legal || fmt.Sprint([]byte(position(a, b))) == fmt.Sprint(move.To)
			})
			if !legal || wins(position(append(move.To, heaps[1-move.At])...)) {
				t.Fatalf("%s, heaps %v: %v does not win", code, heaps, move)
			}
		})
	}
}

func TestOctalWinningMoveOnHugeHeaps(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for _, code := range []string{"0.77", "0.137", "0.156", "4.3"} {
		values, _ := game.OctalPeriod(1e4, code)
		for i := 0; i < 300; i++ {
			heaps := []int{random.Intn(1e18), random.Intn(100), 1e18 - random.Intn(400)}
			if move, ok := game.OctalWinningMove(heaps, code, values); ok {
				taken := heaps[move.At]
				for _, part := range move.To {
					taken -= part
				}
				if digit := (code[:1] + code[2:])[taken] - '0'; digit>>len(move.To)&1 == 0 {
					t.Fatalf("%s, heaps %v: %v is illegal", code, heaps, move)
				}
				heaps[move.At] = 0
				heaps = append(heaps, move.To...)
			}
			sum := 0
			for _, heap := range heaps {
				sum ^= values.At(heap)
			}
			if sum != 0 {
				t.Fatalf("%s: left %v, which the opponent wins", code, heaps)
			}
		}
	}
}

func TestOctalMisuse(t *testing.T) {
	values, _ := game.OctalPeriod(10, ".3")
	mustPanic(t, "OctalGrundy: n is not in", func() { game.OctalGrundy(-1, ".7") })
	mustPanic(t, "use OctalPeriod", func() { game.OctalGrundy(1<<30, "bad code") })
	mustPanic(t, "the limit is negative", func() { game.OctalPeriod(-1, ".7") })
	mustPanic(t, "a heap is negative", func() { game.OctalWinningMove([]int{-1}, ".3", values) })
	mustPanic(t, "another game", func() { game.OctalWinningMove([]int{5}, ".03", values) })
}

func FuzzOctalCode(f *testing.F) {
	for _, code := range []string{".77", "0.137", "4.", ".", ".1600", "", "77", "4", "1.7", ".78", ".7/", "0.7.7"} {
		f.Add(code)
	}
	valid := regexp.MustCompile(`^[04]?\.[0-7]*$`)
	f.Fuzz(func(t *testing.T, code string) {
		if !valid.MatchString(code) {
			mustPanic(t, "OctalPeriod: a code", func() { game.OctalPeriod(1, code) })
			return
		}
		got, proved := game.OctalPeriod(100, code)
		if code[0] == '.' {
			code = "0" + code
		}
		for heap, want := range octalLiteral(160, code) {
			if (proved || heap <= 100) && got.At(heap) != want {
				t.Fatalf("heap %d is worth %d, not %d", heap, want, got.At(heap))
			}
		}
	})
}
