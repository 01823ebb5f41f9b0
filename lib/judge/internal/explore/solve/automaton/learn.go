package automaton

import (
	"fmt"
	"math/bits"
	"slices"

	"grundy/lib/judge/internal/explore/solve"
)

const (
	mostStates = 24 // more cannot be read, nor told apart by short words
	mostLength = 16 // of the words that are learned from
)

// machines returns the automaton that the shortest words give and the others bear out, in each direction that has one.
func machines(p solve.Problem, t *text) (offers []solve.Offer) {
	askShortWords(p, t)
	for _, isBackwards := range []bool{false, true} {
		words := slices.Clone(t.words)
		if isBackwards {
			for i, w := range words {
				words[i].symbols = termBackwards(w.symbols)
			}
		}
		slices.SortStableFunc(words, func(a, b word) int { return len(a.symbols) - len(b.symbols) })
		for length := 1; length <= min(t.longest-margin, mostLength) && p.Meter.Going(); length++ {
			short := slices.IndexFunc(words, func(w word) bool { return len(w.symbols) > length })
			m := learn(t.alphabet, words[:short], p.Meter)
			if m != nil && m.fits(words[short:], p.Meter) {
				m.isBackwards = isBackwards
				offers = append(offers, m.offer(words[short:], length))
				break
			}
		}
	}
	return offers
}

// askShortWords adds every short word that the cases lack.
func askShortWords(p solve.Problem, t *text) {
	const mostWords = 256 // of one length, so that asking takes a moment
	level := make([]word, t.starts.size())
	for start := range level {
		level[start].start = start
	}
	for p.Ask != nil && p.Meter.Going() && len(level) <= mostWords && len(level[0].symbols) <= t.longest-margin {
		var next []word
		for _, w := range level {
			for symbol := range t.size() {
				next = append(next, word{start: w.start, symbols: append(slices.Clip(w.symbols), symbol)})
			}
			_, isKnown := t.answerOf[w.key()]
			in := t.spell(w.start, w.symbols)
			if isKnown || !t.Columns.Has(in) {
				continue
			}
			p.Meter.Spend(askWork)
			answer, ok := p.Ask(in)
			if ok {
				t.add(word{start: w.start, symbols: w.symbols, answer: answer})
			}
		}
		level = next
	}
}

// A trie holds words by their prefixes. Node 0 leads to a node for each start, and an edge to 0 is no edge.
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
	node := t.grow(t.edge(0, w.start))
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

// learn returns a small automaton that gives the words' answers, or nil. It goes through the prefixes from the shortest,
// and makes a new state only for one that agrees with none so far.
func learn(a alphabet, words []word, meter *solve.Meter) *machine {
	t := &trie{width: max(a.size(), a.starts.size()), meter: meter}
	t.cells = make([]int, t.width+1)
	for _, w := range words {
		t.add(w)
		if len(t.answers) > mostStates {
			return nil
		}
	}
	var states, edges []int
	for start := range a.starts.size() {
		edges = append(edges, t.edge(0, start))
	}
	for i := 0; i < len(edges); i++ {
		node := t.cells[edges[i]]
		if node == 0 || len(states) > mostStates {
			return nil
		}
		isMerged := t.merge(edges[i], states)
		if isMerged {
			continue
		}
		states = append(states, node)
		for symbol := range a.size() {
			edges = append(edges, t.edge(node, symbol))
		}
	}
	stateAt := func(node, edges int) (next []int) {
		for symbol := range edges {
			next = append(next, slices.Index(states, t.cells[t.edge(node, symbol)]))
		}
		return next
	}
	m := &machine{alphabet: a, first: stateAt(0, a.starts.size())}
	for _, state := range states {
		label := t.cells[t.label(state)]
		m.next = append(m.next, stateAt(state, a.size()))
		m.answers = append(m.answers, entry{answer: t.answers[max(label-1, 0)], isKnown: label != 0})
	}
	return m
}

func (m *machine) fits(words []word, meter *solve.Meter) bool {
	for _, w := range words {
		meter.Spend(1 + len(w.symbols)/16)
		if m.answers[termWalk(m.next, m.first[w.start], w.symbols)] != (entry{answer: w.answer, isKnown: true}) {
			return false
		}
	}
	return true
}

// isExercised reports whether the words make every move, and go round every loop often enough to show that it is one.
func (m *machine) isExercised(words []word) bool {
	const rounds = 3 // in two, the squares 4 and 9 would pass for a period of 5
	most, times := make([]int, len(m.next)*m.size()), make([]int, len(m.next)*m.size())
	for _, w := range words {
		clear(times)
		state := m.first[w.start]
		for _, symbol := range w.symbols {
			move := state*m.size() + symbol
			times[move]++
			most[move], state = max(most[move], times[move]), m.next[state][symbol]
		}
	}
	for move, times := range most {
		state, symbol := move/m.size(), move%m.size()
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

// offer weighs what the longer words, which it was not learned from, say for a machine.
func (m *machine) offer(longer []word, learnedUpTo int) solve.Offer {
	const leastRare = 16 // answers other than the commonest, beyond two for each move; each is about an even bet
	moves := len(m.next) * m.size()
	var answers []int
	for _, w := range longer {
		answers = append(answers, w.answer)
	}
	return solve.Offer{
		Guess: m, Cost: moves*bits.Len(uint(len(m.next)-1)) + len(m.next),
		Doubt: !m.isExercised(longer) || minority(answers) < leastRare+2*moves,
		Support: []string{fmt.Sprintf("The automaton was learned from lengths up to %d, and needed no new state for %d longer inputs, up to length %d.",
			learnedUpTo, len(longer), len(longer[len(longer)-1].symbols))},
	}
}
