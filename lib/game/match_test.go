package game_test

import (
	"fmt"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

// A pinRow is the pins from first up to end, and a pinHit knocks down count of them.
type (
	pinRow struct{ first, end int }
	pinHit struct{ first, count int }
)

func labelledKayles(row pinRow, options *game.LabelledOptions[pinRow, pinHit]) {
	for count := 1; count <= 2; count++ {
		for first := row.first; first+count <= row.end; first++ {
			options.Add(pinHit{first, count}, pinRow{row.first, first}, pinRow{first + count, row.end})
		}
	}
}

func ExampleMatch() {
	match := game.NewMatch(labelledKayles, pinRow{0, 5})
	fmt.Println(match.Wins(), match.PlayBest(), match.Parts)
	fmt.Println(match.Play(pinHit{1, 2}), match.Play(pinHit{0, 2}), match.PlayBest(), match.Over())
	// Output:
	// true {2 1} [{0 2} {3 5}]
	// false true {3 2} true
}

func ExampleLabelledRule() {
	var rule game.LabelledRule[int, string] = func(n int, options *game.LabelledOptions[int, string]) {
		if n > 0 {
			options.Add("take one", n-1)
			options.Add("halve", n/2)
		}
	}
	move, _ := game.NewMisereSearch(rule.Rule).WinningMove(9)
	fmt.Println(rule.Label(9, move))
	fmt.Println(rule.Play(9, "take one"))
	// Output:
	// halve
	// [8] true
}

// The pins are bits here, and every set of them is searched.
func TestMatchAgainstALiteralGame(t *testing.T) {
	const pins = 11
	var wins [1 << pins]bool
	for standing := range wins {
		for first := range pins {
			for _, hit := range []int{1 << first, 3 << first} {
				wins[standing] = wins[standing] || standing&hit == hit && !wins[standing^hit]
			}
		}
	}
	mask := func(hit pinHit) int { return (1<<hit.count - 1) << hit.first }
	random := rand.New(rand.NewSource(1))
	for range 300 {
		gap := random.Intn(pins)
		match, standing := game.NewMatch(labelledKayles, pinRow{0, gap}, pinRow{gap + 1, pins}), 1<<pins-1-1<<gap
		for standing != 0 {
			if match.Over() || match.Wins() != wins[standing] {
				t.Fatalf("at %b: over %v, wins %v", standing, match.Over(), match.Wins())
			}
			hit := pinHit{random.Intn(pins), 1 + random.Intn(3)}
			isLegal := hit.count <= 2 && standing&mask(hit) == mask(hit)
			if random.Intn(4) == 0 {
				hit, isLegal = match.PlayBest(), true
				if standing&mask(hit) != mask(hit) || wins[standing] && wins[standing^mask(hit)] {
					t.Fatalf("at %b the best move is not %v", standing, hit)
				}
			} else if match.Play(hit) != isLegal {
				t.Fatalf("at %b, is %v legal? %v", standing, hit, isLegal)
			}
			if isLegal {
				standing ^= mask(hit)
			}
		}
		if !match.Over() {
			t.Fatalf("%v is not over", match.Parts)
		}
		mustPanic(t, "the game is over", func() { match.PlayBest() })
	}
}

func TestALosingMatchVariesItsMoves(t *testing.T) {
	seen := map[pinHit]bool{}
	for n := 5; n < 25; n++ {
		seen[game.NewMatch(labelledKayles, pinRow{0, n}, pinRow{100, 100 + n}).PlayBest()] = true
	}
	if len(seen) < 10 {
		t.Errorf("it played only %v", seen)
	}
}

func TestLabelOfMovesThatLeaveTheSame(t *testing.T) {
	var rule game.LabelledRule[int, string] = func(n int, options *game.LabelledOptions[int, string]) {
		if n > 0 {
			options.AddScored("dear", -1, n-1)
			options.Add("free", n-1)
			options.Add("free too", n-1)
			options.Add("stop")
		}
	}
	move, _ := game.NewScoreSearch(rule.Rule).BestMove(1)
	if got := rule.Label(1, move) + ", " + rule.Label(1, game.Move[int]{}); got != "free, stop" {
		t.Errorf("got %s", got)
	}
	mustPanic(t, "no move from 1 leaves [5]", func() { rule.Label(1, game.Move[int]{To: []int{5}}) })
}
