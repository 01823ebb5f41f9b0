package pattern

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/term"
)

const maxStates = 200

// An automaton reads the digits of n, lowest first, starting in state 0; a(n)
// is the value of the state it ends in. Leading zeros change no value.
type automaton struct {
	from, base int
	values     []int
	next       [][]int // by state and digit
}

func fitAutomaton(t Sequence, base int) []fit {
	checked := tried{}
	for _, size := range digitPrefixes(t, base) {
		// The terms before the table's first are free: give them the value that needs the fewest states.
		fillers := []int{0}
		if t.From > 0 {
			fillers = slices.Compact(slices.Sorted(slices.Values(append(fillers, t.Terms[:min(size, 16)]...))))
		}
		var best automaton
		for _, filler := range fillers {
			a, ok := learnAutomaton(append(slices.Repeat([]int{filler}, t.From), t.Terms[:size]...), base)
			a.from = t.From
			if ok && (best.values == nil || len(a.values) < len(best.values)) && checked.isNew(a) && a.holds(t) {
				best = a
			}
		}
		if best.values != nil {
			if !varied(t, size) {
				return nil
			}
			return []fit{newFit(best, size)}
		}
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
	states := []subsequence{{1, 0}}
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

func (a automaton) at(n int) int {
	state := 0
	for ; n > 0; n /= a.base {
		state = a.next[state][n%a.base]
	}
	return a.values[state]
}

func (a automaton) holds(t Sequence) bool {
	for i, term := range t.Terms {
		if a.at(t.From+i) != term {
			return false
		}
	}
	return true
}

func (a automaton) Name() string {
	return fmt.Sprintf("an automaton of %s on the base-%d digits of n, lowest first", term.Count(len(a.values), "state"), a.base)
}

func (a automaton) Statement() []string {
	lines := []string{"start in state 0 and follow the digits; the last state gives a(n)"}
	for state, row := range a.next {
		steps := make([]string, len(row))
		for digit, to := range row {
			steps[digit] = fmt.Sprintf("%d -> %d", digit, to)
		}
		lines = append(lines, fmt.Sprintf("state %d: a(n) = %d; digit %s", state, a.values[state], strings.Join(steps, ", ")))
	}
	return lines
}

func (a automaton) Numbers() int { return len(a.values) * (a.base + 1) }

func (a automaton) term(n int) *big.Int { return large(a.at(n)) }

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
		if a.at(n) == 0 {
			count.Sub(count, large(1))
			sum.Sub(sum, large(n))
		}
	}
	return count, sum
}

func (a automaton) write(s *source) {
	s.list("values", a.values)
	s.line("next := [][%d]int{ // by state and digit", a.base)
	for _, row := range a.next {
		s.line("%s,", strings.TrimPrefix(fmt.Sprintf("%#v", row), "[]int"))
	}
	s.line("}\nstate := 0")
	s.line("for ; n > 0; n /= %d {\nstate = next[state][n%%%[1]d]\n}", a.base)
	s.line("return values[state]")
}
