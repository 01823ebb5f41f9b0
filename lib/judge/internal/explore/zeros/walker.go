package zeros

// A walker draws points that an automaton accepts, however rare they are.
type walker struct {
	*automaton
	drawer   *drawer
	distance []int
	live     [][]letter // for each state, those after which some word is accepted
	path     word
}

func newWalker(a *automaton, d *drawer) *walker {
	w := &walker{automaton: a, drawer: d, distance: a.distances(), live: make([][]letter, len(a.next))}
	for state, row := range a.next {
		for l, to := range row {
			if w.distance[to] != never {
				w.live[state] = append(w.live[state], letter(l))
			}
		}
	}
	return w
}

// walk returns a point that the automaton most often accepts.
func (w *walker) walk() point {
	const tries = 12 // for a letter that fits; most states have fewer that are live
	random := w.drawer.random
	length := random.IntN(w.places(w.drawer.largest()) + 1)
	// Long runs of one letter make long carries, and keep a walk out of the states that it could never leave.
	meanRun := 1 << random.IntN(6)
	w.path = w.path[:0]
	state, l := 0, letter(0)
	for len(w.path) < length && len(w.live[state]) > 0 {
		fits := func() bool {
			return w.distance[w.next[state][l]] < length-len(w.path) && w.fitsPlace(l, w.place(len(w.path), length))
		}
		keeps := random.IntN(meanRun) > 0
		for try := 0; try < tries && !(keeps && fits()); try++ {
			l, keeps = w.live[state][random.IntN(len(w.live[state]))], true
		}
		w.path = append(w.path, l)
		state = w.next[state][l]
	}
	p, _ := w.read(w.path)
	return p
}

// fitsPlace reports whether a letter has no digit where a column's range has none.
func (w *walker) fitsPlace(l letter, place int) bool {
	for i := range w.drawer.ranges {
		if w.digits[l][i] > 0 && w.weights[place] > w.drawer.ranges[i].Values.Hi {
			return false
		}
	}
	return true
}
