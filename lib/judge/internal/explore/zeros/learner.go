package zeros

import "slices"

// A learner builds the smallest automaton that its evidence allows, by the method of Kearns and Vazirani.
// Each state is known by a word that leads to it, and a tree of suffixes tells the states apart.
type learner struct {
	automaton
	isMember func(word) bool
	examples []word  // for each state
	leaves   []*node // for each state
	root     *node
	joined   word // memory for ask
}

// A node parts words by whether they are members with a suffix added. A leaf stands for one state.
type node struct {
	isLeaf          bool
	state           int
	suffix          word
	members, others *node
}

func newLearner(n *numeration, isMember func(word) bool) *learner {
	// With the empty suffix at the root, a move never parts a word from the same word padded.
	l := &learner{automaton: automaton{numeration: n}, isMember: isMember, root: new(node)}
	l.stateOf(nil)
	l.fillRows()
	return l
}

// ask reports whether some words, joined, are a member.
func (l *learner) ask(parts ...word) bool {
	l.joined = l.joined[:0]
	for _, part := range parts {
		l.joined = append(l.joined, part...)
	}
	return l.isMember(l.joined)
}

// branch returns the child of a node to which a word belongs.
func (l *learner) branch(n *node, w word) **node {
	if l.ask(w, n.suffix) {
		return &n.members
	}
	return &n.others
}

// stateOf returns the state that the tree cannot tell from a word. It adds one if there is none.
func (l *learner) stateOf(w word) int {
	n := l.root
	for !n.isLeaf {
		child := l.branch(n, w)
		if *child == nil {
			*child = l.addState(w)
		}
		n = *child
	}
	return n.state
}

func (l *learner) addState(example word) *node {
	leaf := &node{isLeaf: true, state: len(l.examples)}
	l.examples = append(l.examples, example)
	l.leaves = append(l.leaves, leaf)
	l.accepts = append(l.accepts, l.ask(example))
	return leaf
}

// after returns the example of a state, and one letter more.
func (l *learner) after(state, last int) word {
	return append(slices.Clip(l.examples[state]), letter(last))
}

// fillRows finds the moves of the new states.
func (l *learner) fillRows() {
	for state := len(l.next); state < len(l.examples); state++ {
		row := make([]int, len(l.digits))
		for last := range row {
			row[last] = l.stateOf(l.after(state, last))
		}
		l.next = append(l.next, row)
	}
}

func (l *learner) isWrongAt(w word) bool { return l.accepts[l.run(w)] != l.ask(w) }

// shorten drops letters from a word at which the automaton is wrong, for as long as it stays wrong.
// Short suffixes keep later questions within the ranges.
func (l *learner) shorten(w word) word {
	for size := len(w) / 2; size > 0; size /= 2 {
		for at := 0; at+size <= len(w); {
			shorter := slices.Concat(w[:at], w[at+size:])
			if l.isWrongAt(shorter) {
				w = shorter
			} else {
				at += size
			}
		}
	}
	return w
}

// refine adds a state, given a word at which the automaton is wrong. As Rivest and Schapire saw, putting the example
// of a state in place of a longer and longer prefix must change the answer somewhere, and there two states
// are taken for one.
func (l *learner) refine(w word) {
	truth := l.ask(w)
	same, changed := 0, len(w)
	for changed-same > 1 {
		middle := (same + changed) / 2
		if l.ask(l.examples[l.run(w[:middle])], w[middle:]) == truth {
			same = middle
		} else {
			changed = middle
		}
	}
	old := l.run(w[:changed])
	fork := l.leaves[old]
	*fork = node{suffix: w[changed:]}
	l.leaves[old] = &node{isLeaf: true, state: old}
	*l.branch(fork, l.examples[old]) = l.leaves[old]
	example := l.after(l.run(w[:same]), int(w[same]))
	*l.branch(fork, example) = l.addState(example)

	for state, row := range l.next {
		for last, to := range row {
			if to == old {
				row[last] = (*l.branch(fork, l.after(state, last))).state
			}
		}
	}
	l.fillRows()
}
