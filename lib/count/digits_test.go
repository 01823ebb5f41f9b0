package count_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/count"
)

func ExampleDigitAutomaton() {
	// The lost positions of Nim on three heaps have an even number of 1s at every place.
	lost := count.DigitAutomaton[int]{
		Base:    2,
		Next:    func(state int, bits []int) (int, bool) { return state, bits[0]^bits[1] == bits[2] },
		Accepts: func(int) bool { return true },
	}
	fmt.Println(lost.Count([]int{1, 1, 1}, []int{3, 3, 3}))
	fmt.Println(lost.CountModulo([]int{0, 0, 0}, []int{1<<40 - 1, 1<<40 - 1, 1<<40 - 1}, count.NewModulus(1000)))
	// Output:
	// 6 [12 12 12]
	// 176 [200 200 200]
}

func ExampleDigitWeights() {
	fmt.Println(count.DigitWeights(10, 2024), count.DigitWeights(count.ZeckendorfBase, 20))
	// Output: [1 10 100 1000] [1 2 3 5 8 13]
}

// spell returns the digits of n, the lowest first.
func spell(n, base int) (digits []int) {
	if base != count.ZeckendorfBase {
		for ; n > 0; n /= base {
			digits = append(digits, n%base)
		}
		return digits
	}
	// Add 1 at a time, carrying by 011 = 100.
	digits = make([]int, 20)
	for range n {
		digits[digits[0]], digits[0] = 1, 1-digits[0]
		for i := 0; i+2 < len(digits); i++ {
			if digits[i]+digits[i+1] == 2 {
				digits[i], digits[i+1], digits[i+2] = 0, 0, 1
			}
		}
	}
	for len(digits) > 0 && digits[len(digits)-1] == 0 {
		digits = digits[:len(digits)-1]
	}
	return digits
}

// runOn reports whether the automaton accepts the numbers.
func runOn(a count.DigitAutomaton[int], numbers []int, places int) bool {
	word := make([][]int, places)
	for _, n := range numbers {
		digits := append(spell(n, a.Base), make([]int, places)...)
		for p := range word {
			word[p] = append(word[p], digits[p])
		}
	}
	if !a.LowFirst {
		slices.Reverse(word)
	}
	state, alive := a.Start, true
	for p := 0; p < places && alive; p++ {
		state, alive = a.Next(state, word[p])
	}
	return alive && a.Accepts(state)
}

func TestDigitAutomatonAgainstEveryList(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for trial := range 400 {
		numbers, states, salt := 1+trial%3, 1+random.Intn(5), random.Intn(1000)
		a := count.DigitAutomaton[int]{
			Base: []int{2, 3, 10, count.ZeckendorfBase}[random.Intn(4)], LowFirst: random.Intn(2) == 0, Start: random.Intn(states),
			Next: func(state int, digits []int) (int, bool) {
				for _, digit := range digits {
					state = (state*state + 37*digit + salt) % 1009
				}
				return state % states, state%11 != 0
			},
			Accepts: func(state int) bool { return state != 1 },
		}
		var lo, hi []int
		lists := [][]int{nil}
		for i := range numbers {
			hi = append(hi, random.Intn([]int{300, 40, 14}[numbers-1]))
			lo = append(lo, random.Intn(hi[i]+2))
			var longer [][]int
			for _, list := range lists {
				for x := lo[i]; x <= hi[i]; x++ {
					longer = append(longer, append(slices.Clone(list), x))
				}
			}
			lists = longer
		}
		found, sums := 0, make([]int, numbers)
		for _, list := range lists {
			if runOn(a, list, len(spell(slices.Max(hi), a.Base))) {
				found++
				for i, x := range list {
					sums[i] += x
				}
			}
		}
		if got, want := fmt.Sprint(a.Count(lo, hi)), fmt.Sprint(big.NewInt(int64(found)), sums); got != want {
			t.Fatalf("base %d, LowFirst %v, from %v to %v: got %s, want %s", a.Base, a.LowFirst, lo, hi, got, want)
		}
	}
}

func TestDigitAutomatonUpToTheLargestInt(t *testing.T) {
	last := big.NewInt(math.MaxInt)
	want := new(big.Int).Lsh(last, 62) // 1 + 2 + ... + last
	for _, base := range []int{2, 3, 10, count.ZeckendorfBase} {
		for _, lowFirst := range []bool{false, true} {
			all := count.DigitAutomaton[bool]{
				Base: base, LowFirst: lowFirst,
				Next:    func(bool, []int) (bool, bool) { return false, true },
				Accepts: func(bool) bool { return true },
			}
			if found, sums := all.Count([]int{1}, []int{math.MaxInt}); found.Cmp(last) != 0 || sums[0].Cmp(want) != 0 {
				t.Errorf("base %d, LowFirst %v: got %v and %v", base, lowFirst, found, sums)
			}
		}
	}
}

func TestDigitAutomatonRefusesMisuse(t *testing.T) {
	for _, test := range []struct {
		base   int
		lo, hi []int
	}{{base: 1, lo: []int{0}, hi: []int{5}}, {base: 2, lo: []int{-1}, hi: []int{5}}, {base: 2, lo: []int{0}}, {base: 2}} {
		func() {
			defer func() {
				if _, named := recover().(string); !named {
					t.Errorf("%+v: no panic of the snippet's own", test)
				}
			}()
			count.DigitAutomaton[int]{Base: test.base}.Count(test.lo, test.hi)
		}()
	}
}
