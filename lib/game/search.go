// Needs: rule.go

package game

import "fmt"

// searchMemo is the engine of every search: a memoised depth-first walk that
// gives each position of type S a value of type V. It keeps its own stack, so a
// deep game costs a few words for each move listed along the current line of play.
type searchMemo[S comparable, V any] struct {
	caller string
	rule   Rule[S]
	// combine returns the value of the position whose moves are those of options
	// from number first on. known gives the values of their parts.
	combine func(first int) V
	// decides, if set, reports that one part with this value is all that combine
	// needs to see, so the parts after it are not searched.
	decides func(V) bool

	number  map[S]int // a position's place in values and solved
	values  []V
	solved  []bool
	line    []searchStep // the line of play being searched
	options Options[S]   // the moves of every position on the line
	found   []V          // in step with options.parts: their values, once known
}

// A searchStep is a position on the line of play.
type searchStep struct {
	number int
	first  int // its first move in options
	next   int // its first part whose value is not yet known
}

// known returns the values of the parts that move i leaves.
func (m *searchMemo[S, V]) known(i int) []V {
	return m.found[m.options.start(i):m.options.ends[i]]
}

// value returns the value of a position, and searches for it if it is new.
func (m *searchMemo[S, V]) value(position S) V {
	if len(m.line) > 0 {
		panic(m.caller + ": used by its own rule, or after a panic")
	}
	number, seen := m.number[position]
	if !seen {
		number = m.enter(position)
	}
	for len(m.line) > 0 {
		if step := &m.line[len(m.line)-1]; m.advance(step) {
			m.values[step.number], m.solved[step.number] = m.combine(step.first), true
			m.options.keep(step.first)
			m.found = m.found[:len(m.options.parts)]
			m.line = m.line[:len(m.line)-1]
			if len(m.line) > 0 {
				m.learn(&m.line[len(m.line)-1], m.values[step.number])
			}
		}
	}
	return m.values[number]
}

// enter puts a new position at the end of the line, and returns its number.
func (m *searchMemo[S, V]) enter(position S) int {
	if m.number == nil {
		m.number = map[S]int{}
	}
	var unknown V
	number := len(m.values)
	m.number[position] = number
	m.values, m.solved = append(m.values, unknown), append(m.solved, false)
	m.line = append(m.line, searchStep{number, len(m.options.ends), len(m.options.parts)})
	m.rule(position, &m.options)
	for len(m.found) < len(m.options.parts) {
		m.found = append(m.found, unknown)
	}
	return number
}

// advance looks up the parts of the last step. It reports whether that step has
// all it needs; if not, it has entered the first part that is new.
func (m *searchMemo[S, V]) advance(step *searchStep) bool {
	for step.next < len(m.options.parts) {
		part := m.options.parts[step.next]
		number, seen := m.number[part]
		if !seen {
			m.enter(part)
			return false
		}
		if !m.solved[number] {
			panic(fmt.Sprintf("%s: the game has a cycle through %v; put it in a Graph and use LoopyOutcomes, SmithGrundy or LoopyScores", m.caller, part))
		}
		m.learn(step, m.values[number])
	}
	return true
}

// learn records the value of the next part of the last step.
func (m *searchMemo[S, V]) learn(step *searchStep, value V) {
	m.found[step.next] = value
	step.next++
	if m.decides != nil && m.decides(value) {
		step.next = len(m.options.parts)
	}
}
