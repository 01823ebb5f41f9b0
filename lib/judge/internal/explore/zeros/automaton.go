package zeros

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/count"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// An automaton accepts the words of the zeros. It starts in state 0, and padding a word with zeros changes nothing.
type automaton struct {
	*numeration
	next    [][]int // by state and letter
	accepts []bool
}

// run returns the state after a word.
func (a *automaton) run(w word) (state int) {
	for _, l := range w {
		state = a.next[state][l]
	}
	return state
}

// never is the distance of a state from which no word is accepted.
const never = 1 << 30

// distances returns, for each state, the length of the shortest word that is accepted from it.
func (a *automaton) distances() []int {
	distance := slices.Repeat([]int{never}, len(a.next))
	sources := make([][]int, len(a.next))
	var queue []int
	for state, row := range a.next {
		for _, to := range row {
			sources[to] = append(sources[to], state)
		}
		if a.accepts[state] {
			distance[state] = 0
			queue = append(queue, state)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, from := range sources[queue[0]] {
			if distance[from] == never {
				distance[from] = distance[queue[0]] + 1
				queue = append(queue, from)
			}
		}
	}
	return distance
}

// liveMoves returns next, with -1 for each move after which no word is accepted.
func (a *automaton) liveMoves() [][]int {
	distance := a.distances()
	moves := make([][]int, len(a.next))
	for state, row := range a.next {
		moves[state] = slices.Clone(row)
		for l, to := range row {
			if distance[to] == never {
				moves[state][l] = -1
			}
		}
	}
	return moves
}

// count counts the points that it accepts, just as the Go of source does.
func (a *automaton) count(columns input.Columns) Result {
	moves := a.liveMoves()
	counter := count.DigitAutomaton[int]{
		Base:     a.base,
		LowFirst: a.lowFirst,
		Next: func(state int, digits []int) (int, bool) {
			l := 0
			for _, digit := range slices.Backward(digits) {
				l = l*radix(a.base) + digit
			}
			return moves[state][l], moves[state][l] >= 0
		},
		Accepts: func(state int) bool { return a.accepts[state] },
	}
	var lo, hi []int
	for _, c := range columns {
		lo, hi = append(lo, c.Values.Lo), append(hi, c.Values.Hi)
	}
	result := Result{Columns: columns}
	result.Count, result.Sums = counter.Count(lo, hi)
	return result
}

// source returns the Go function zeros, for bounds within the columns' ranges.
func (a *automaton) source(columns input.Columns, mod int) string {
	var names, lo, tooLarge, terms, rows []string
	unit := 1
	for i, c := range columns {
		name := c.Name + "Max"
		names, lo = append(names, name), append(lo, strconv.Itoa(c.Values.Lo))
		tooLarge = append(tooLarge, fmt.Sprintf("%s > %d", name, c.Values.Hi))
		terms = append(terms, strings.TrimPrefix(fmt.Sprintf("%d*digits[%d]", unit, i), "1*"))
		unit *= radix(a.base)
	}
	for _, row := range a.liveMoves() {
		rows = append(rows, strings.TrimPrefix(fmt.Sprintf("%#v,", row), "[]int"))
	}
	base := strconv.Itoa(a.base)
	if a.base == count.ZeckendorfBase {
		base = "ZeckendorfBase"
	}
	what := "zeros returns how many valid inputs up to these bounds have the answer 0 or false, and the sum of each column over them"
	results, method, lastArgument := "count *big.Int, sums []*big.Int", "Count", ""
	if mod != 0 {
		what += fmt.Sprint(", modulo ", mod)
		results, method, lastArgument = "count int, sums []int", "CountModulo", fmt.Sprintf(", NewModulus(%d)", mod)
	}
	comment := guess.Comment(what+".", "It counts within "+columns.RangeText()+", and panics at a bound past that.",
		"Its automaton was learned from the formula and tested against it, not proved. It takes time in proportion to the bounds' digits.")
	return comment + strings.NewReplacer(
		"$names", strings.Join(names, ", "), "$results", results, "$tooLarge", strings.Join(tooLarge, " || "),
		"$rows", strings.Join(rows, "\n\t\t"), "$accepts", fmt.Sprintf("%#v", a.accepts),
		"$base", base, "$lowFirst", strconv.FormatBool(a.lowFirst), "$letter", strings.Join(terms, "+"),
		"$method", method, "$least", strings.Join(lo, ", "), "$lastArgument", lastArgument).Replace(sourceTemplate)
}

const sourceTemplate = `func zeros($names int) ($results) {
	if $tooLarge {
		panic("zeros: a bound is out of range")
	}
	next := [][]int{
		$rows
	}
	accepts := $accepts
	automaton := DigitAutomaton[int]{
		Base:     $base,
		LowFirst: $lowFirst,
		Next: func(state int, digits []int) (int, bool) {
			state = next[state][$letter]
			return state, state >= 0
		},
		Accepts: func(state int) bool { return accepts[state] },
	}
	return automaton.$method([]int{$least}, []int{$names}$lastArgument)
}
`
