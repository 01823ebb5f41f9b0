package automaton

import (
	"fmt"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// An entry is the answer of a state or of a table's cell. It is unknown if no valid input ends there.
type entry struct {
	answer  int
	isKnown bool
}

func (e entry) result() (int, error) {
	if !e.isKnown {
		return 0, guess.ErrOutside
	}
	return e.answer, nil
}

// returnEntry returns the entry at a place.
func returnEntry(f *guess.Function, entries []entry, place string) {
	answers := make([]int, len(entries))
	for i, e := range entries {
		answers[i] = e.answer
	}
	name := f.Local("answers")
	f.Linef("%s := %#v", name, answers)
	f.Return(name + "[" + place + "]")
}

// A machine is the guess that an automaton gives the answer.
type machine struct {
	alphabet
	isBackwards bool
	first       []int   // the state for each start
	next        [][]int // by state and symbol
	answers     []entry
}

func (m *machine) Name() string { return fmt.Sprintf("an automaton of %d states", len(m.next)) }

func (m *machine) Limits() guess.Limits { return guess.NoLimits }

func (m *machine) At(in input.Input) (int, error) {
	start, symbols, ok := m.read(in)
	if !ok {
		return 0, guess.ErrOutside
	}
	if m.isBackwards {
		symbols = termBackwards(symbols)
	}
	return m.answers[termWalk(m.next, m.first[start], symbols)].result()
}

func (m *machine) Statement() []string {
	if sentence := m.describe(); sentence != "" {
		return []string{sentence}
	}
	what, from := "terms x", "left"
	if m.isWord() {
		what = "letters"
	}
	if m.isBackwards {
		from = "right"
	}
	var starts []string
	for start, state := range m.first {
		starts = append(starts, strings.TrimSuffix(fmt.Sprintf("%d if %s", state, m.sayStart(start)), " if "))
	}
	lines := []string{fmt.Sprintf("read the %s of %s from the %s, starting in state %s:", what, m.Columns[m.column].Name, from, strings.Join(starts, ", or "))}
	for state, next := range m.next {
		var moves []string
		for symbol, to := range next {
			moves = append(moves, fmt.Sprintf("%s -> %d", m.say(symbol), to))
		}
		if e := m.answers[state]; e.isKnown {
			moves = append(moves, "at the end "+guess.Verdict(m.Question, e.answer))
		}
		lines = append(lines, fmt.Sprintf("  state %d: %s", state, strings.Join(moves, "; ")))
	}
	return lines
}

func (m *machine) Write(f *guess.Function) {
	start, symbols := m.write(f)
	if m.isBackwards {
		symbols = "termBackwards(" + symbols + ")"
	}
	if len(m.first) > 1 {
		start = fmt.Sprintf("%#v[%s]", m.first, start)
	}
	next, state := f.Local("next"), f.Local("state")
	f.Linef("%s := [][]int%s", next, strings.ReplaceAll(strings.TrimPrefix(fmt.Sprintf("%#v", m.next), "[][]int"), "[]int", ""))
	f.Linef("%s := termWalk(%s, %s, %s)", state, next, start, symbols)
	returnEntry(f, m.answers, state)
}
