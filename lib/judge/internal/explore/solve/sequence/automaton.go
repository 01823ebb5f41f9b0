package sequence

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/explore/library"
)

const maxStates = 200 // more would be unreadable, and a state still fits a byte

// An automaton reads the digits of n, lowest first, starting in state 0; a(n)
// is the value of the state it ends in. Leading zeros change no value.
type automaton struct {
	from, base int
	values     []int
	next       [][]int // by state and digit
}

func fitAutomaton(t table, base int) []fit {
	const mostFillers = 16 // terms to take them from; the values of small states come early
	tested := candidates{}
	for _, size := range digitPrefixes(t, base) {
		// The terms before the table's first are free: give them the value that needs the fewest states.
		fillers := []int{0}
		if t.from > 0 {
			fillers = slices.Compact(slices.Sorted(slices.Values(append(fillers, t.terms[:min(size, mostFillers)]...))))
		}
		var fits []fit
		for _, filler := range fillers {
			a, ok := learnAutomaton(append(slices.Repeat([]int{filler}, t.from), t.terms[:size]...), base)
			a.from = t.from
			if ok && tested.hold(a, func() bool { return a.gives(t) }) {
				fits = append(fits, newFit(a, size))
			}
		}
		if len(fits) == 0 {
			continue
		} else if !varied(t, size) {
			return nil
		}
		return []fit{slices.MinFunc(fits, bySimplicity)}
	}
	return nil
}

// learnAutomaton makes a state of each subsequence that terms tell apart from those before it.
func learnAutomaton(terms []int, base int) (automaton, bool) {
	alike := func(a, b subsequence) bool {
		for n := 0; a.index(n) < len(terms) && b.index(n) < len(terms); n++ {
			if terms[a.index(n)] != terms[b.index(n)] {
				return false
			}
		}
		return true
	}
	a := automaton{base: base}
	states := []subsequence{{stride: 1}}
	for i := 0; i < len(states); i++ {
		row := make([]int, base)
		for digit := range row {
			child := states[i].child(digit, base)
			if child.offset >= len(terms) || len(states) > maxStates {
				return automaton{}, false
			}
			row[digit] = slices.IndexFunc(states, func(state subsequence) bool { return alike(child, state) })
			if row[digit] < 0 {
				row[digit], states = len(states), append(states, child)
			}
		}
		a.values, a.next = append(a.values, terms[states[i].offset]), append(a.next, row)
	}
	return a, true
}

func (a automaton) value(n int) int {
	state := 0
	for ; n > 0; n /= a.base {
		state = a.next[state][n%a.base]
	}
	return a.values[state]
}

func (a automaton) gives(t table) bool {
	for i, term := range t.terms {
		if a.value(t.from+i) != term {
			return false
		}
	}
	return true
}

func (a automaton) name(say notation) string {
	return fmt.Sprintf("an automaton of %s on the base-%d digits of %s, lowest first",
		term.Count(len(a.values), "state"), a.base, say.index)
}

func (a automaton) statement(say notation) []string {
	lines := []string{"start in state 0 and follow the digits; the last state gives " + say.shifted(0)}
	for state, row := range a.next {
		steps := make([]string, len(row))
		for digit, to := range row {
			steps[digit] = fmt.Sprintf("%d -> %d", digit, to)
		}
		lines = append(lines, fmt.Sprintf("state %d: %s = %d; digit %s", state, say.shifted(0), a.values[state],
			strings.Join(steps, ", ")))
	}
	return lines
}

func (a automaton) numbers() int { return len(a.values) * (a.base + 1) }

func (a automaton) at(n int) (int, bool)        { return a.value(n), true }
func (a automaton) atModulo(n, mod int) int     { return library.Reduce(a.value(n), mod) }
func (a automaton) reach() (exact, modular int) { return maxIndex, maxIndex }

func (a automaton) Zeros(last int) (count, sum *big.Int) {
	// A tally covers the strings of low digits that end in one state, and that
	// are, or are not, above as many low digits of last.
	type tally struct{ count, sum big.Int }
	const notAbove, above = 0, 1
	tallies := make([][2]tally, len(a.values))
	tallies[0][notAbove].count.SetInt64(1)
	place := large(1)
	for rest := last; rest > 0; rest /= a.base {
		longer := make([][2]tally, len(a.values))
		for state := range tallies {
			for side := range tallies[state] {
				old := &tallies[state][side]
				for digit, to := range a.next[state] {
					grown := &longer[to][notAbove]
					if digit > rest%a.base || digit == rest%a.base && side == above {
						grown = &longer[to][above]
					}
					grown.count.Add(&grown.count, &old.count)
					addProduct(grown.sum.Add(&grown.sum, &old.sum), digit, new(big.Int).Mul(place, &old.count))
				}
			}
		}
		tallies = longer
		place.Mul(place, large(a.base))
	}
	count, sum = new(big.Int), new(big.Int)
	for state, value := range a.values {
		if value == 0 {
			count.Add(count, &tallies[state][notAbove].count)
			sum.Add(sum, &tallies[state][notAbove].sum)
		}
	}
	for n := range min(a.from, last+1) {
		if a.value(n) == 0 {
			count.Sub(count, large(1))
			sum.Sub(sum, large(n))
		}
	}
	return count, sum
}

func (a automaton) write(w writer) order {
	const mostBlocks = 256 // so that the table of the largest automaton still fits a core's cache
	name := w.declare(automatonSource, []string{"State", "Next"}, map[string]any{
		"states": len(a.values), "base": a.base, "blocks": largestPower(a.base, mostBlocks), "rows": w.rows(a.next),
	})
	w.result(fmt.Sprintf("%s[%s(%s)]", w.array("Values", a.values), name, w.n))
	return logarithmicTime
}

const automatonSource = `// {State} returns the state in which the digits of n end, or those and some zeros, which change no value.
func {State}(n int) (state uint8) {
	for rest := uint(n); rest > 0; rest /= {blocks} {
		state = {Next}[state][rest%{blocks}]
	}
	return state
}

// {Next} gives the next state, by state and block of digits.
var {Next} = func() (next [{states}][{blocks}]uint8) {
	byDigit := [{states}][{base}]uint8{rows}
	for start := range next {
		for block := range next[start] {
			state := uint8(start)
			for place := 1; place < {blocks}; place *= {base} {
				state = byDigit[state][block/place%{base}]
			}
			next[start][block] = state
		}
	}
	return next
}()`
