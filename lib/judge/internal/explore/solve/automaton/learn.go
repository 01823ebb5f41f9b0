package automaton

import (
	"slices"

	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

const (
	mostStates = 24 // more cannot be read, nor told apart by short words
	mostLength = 16 // of the words that are learned from
)

// A trie holds words by their prefixes. Node 0 leads to the empty word, and an edge to 0 is no edge.
// Its nodes are then merged into states.
type trie struct {
	width int
	// cells has width+1 for each node: where each symbol leads, and then its answer's place in answers, from 1.
	cells   []int
	answers []int
	undo    [][2]int // the cells that a merge has changed, with what they held
	meter   *solve.Meter
}

func (t *trie) edge(node, symbol int) int { return node*(t.width+1) + symbol }
func (t *trie) label(node int) int        { return t.edge(node, t.width) }

func (t *trie) grow(edge int) int {
	if t.cells[edge] == 0 {
		t.cells[edge] = len(t.cells) / (t.width + 1)
		t.cells = append(t.cells, make([]int, t.width+1)...)
	}
	return t.cells[edge]
}

func (t *trie) add(w word) {
	node := t.grow(t.edge(0, 0))
	for _, symbol := range w.symbols {
		node = t.grow(t.edge(node, symbol))
	}
	if !slices.Contains(t.answers, w.answer) {
		t.answers = append(t.answers, w.answer)
	}
	t.cells[t.label(node)] = 1 + slices.Index(t.answers, w.answer)
	t.meter.Spend(1 + len(w.symbols)/4)
}

func (t *trie) set(cell, value int) {
	t.undo = append(t.undo, [2]int{cell, t.cells[cell]})
	t.cells[cell] = value
}

// fold lays a node's subtree over a state, and reports whether their answers agree.
func (t *trie) fold(state, node int) bool {
	t.meter.Spend(1)
	mine, theirs := t.cells[t.label(state)], t.cells[t.label(node)]
	if mine == 0 {
		t.set(t.label(state), theirs)
	} else if theirs != 0 && theirs != mine {
		return false
	}
	for symbol := range t.width {
		next, child := t.cells[t.edge(state, symbol)], t.cells[t.edge(node, symbol)]
		if next == 0 {
			t.set(t.edge(state, symbol), child)
		} else if child != 0 {
			agrees := t.fold(next, child)
			if !agrees {
				return false
			}
		}
	}
	return true
}

// merge turns an edge to the first state that agrees with its node, and reports whether there was one.
func (t *trie) merge(edge int, states []int) bool {
	node := t.cells[edge]
	for _, state := range states {
		t.undo = t.undo[:0]
		t.set(edge, state)
		agrees := t.fold(state, node)
		if agrees {
			return true
		}
		for _, change := range slices.Backward(t.undo) {
			t.cells[change[0]] = change[1]
		}
	}
	return false
}

// A machine is an automaton that starts in state 0.
type machine struct {
	next    [][]int // by state and symbol
	answers []int   // by state
	adds    bool    // a word has the sum of the answers along its way, and not just the last
}

// learn returns a small automaton that gives the words' answers, or nil.
// It goes through the prefixes from the shortest, and makes a new state only for one that agrees with none so far.
func learn(symbols int, words []word, adds bool, meter *solve.Meter) *machine {
	if adds {
		words = gains(words)
	}
	t := &trie{width: symbols, cells: make([]int, symbols+1), meter: meter}
	for _, w := range words {
		t.add(w)
		if len(t.answers) > mostStates {
			return nil
		}
	}
	var states []int
	for edges := []int{t.edge(0, 0)}; len(edges) > 0; edges = edges[1:] {
		node := t.cells[edges[0]]
		if node == 0 || len(states) > mostStates {
			return nil
		} else if isMerged := t.merge(edges[0], states); isMerged {
			continue
		}
		states = append(states, node)
		for symbol := range symbols {
			edges = append(edges, t.edge(node, symbol))
		}
	}
	m := &machine{adds: adds}
	for _, state := range states {
		next := library.Each(library.Range(symbols),
			func(symbol, _ int) int { return slices.Index(states, t.cells[t.edge(state, symbol)]) })
		m.next, m.answers = append(m.next, next), append(m.answers, t.answers[max(t.cells[t.label(state)]-1, 0)])
	}
	return m
}

func (m *machine) fits(words []word, meter *solve.Meter) bool {
	return !slices.ContainsFunc(words, func(w word) bool {
		meter.Spend(1 + len(w.symbols)/16)
		state, sum := 0, 0
		for _, symbol := range w.symbols {
			state = m.next[state][symbol]
			sum += m.answers[state]
		}
		return library.If(m.adds, sum, m.answers[state]) != w.answer
	})
}

// isExercised reports whether the words make every move, and go round every loop often enough to show that it is one.
func (m *machine) isExercised(words []word) bool {
	const rounds = 3 // in two, the squares 4 and 9 would pass for a period of 5
	most, times := make([]int, len(m.next)*len(m.next[0])), make([]int, len(m.next)*len(m.next[0]))
	for _, w := range words {
		clear(times)
		state := 0
		for _, symbol := range w.symbols {
			move := state*len(m.next[0]) + symbol
			times[move]++
			most[move], state = max(most[move], times[move]), m.next[state][symbol]
		}
	}
	for move, times := range most {
		state, symbol := move/len(m.next[0]), move%len(m.next[0])
		if times == 0 || times < rounds && m.leads(m.next[state][symbol], state) {
			return false
		}
	}
	return true
}

// leads reports whether some word leads from one state to another.
func (m *machine) leads(from, to int) bool {
	reached := []int{from}
	for i := 0; i < len(reached); i++ {
		for _, next := range m.next[reached[i]] {
			if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return slices.Contains(reached, to)
}
