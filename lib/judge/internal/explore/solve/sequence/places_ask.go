package sequence

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// This file confirms places that are too rare for any table, by asking the source at a few large n.

const (
	// mostSought is how many places may be found or tested by asking. Sixteen confirm a recurrence of order 4.
	mostSought = 24
	// shortestShare says that a run is sought only if it lasts an eighth of its start, as the places then
	// grow geometrically.
	shortestShare = 8
)

// An inquiry asks for terms beyond a table, and remembers them.
type inquiry struct {
	solve.Problem
	table   table
	indexes []int
	terms   []int
}

func (q *inquiry) ask(n int) (term int, ok bool) {
	if i := slices.Index(q.indexes, n); i >= 0 {
		return q.terms[i], true
	} else if n < q.table.end() {
		return q.table.at(n), true
	} else if n > maxIndex {
		return 0, false
	}
	term, ok = q.Ask(input.Numbers(n))
	if ok {
		q.indexes, q.terms = append(q.indexes, n), append(q.terms, term)
	}
	return term, ok
}

// allows reports whether a pattern gives all that has been asked.
func (q *inquiry) allows(f fit) bool {
	for i, n := range q.indexes {
		term, fits := f.at(n)
		if !fits || term != q.terms[i] {
			return false
		}
	}
	return true
}

// offer returns a pattern of places that the source has borne out.
func (q *inquiry) offer() (solve.Offer, bool) {
	if q.Ask == nil {
		return solve.Offer{}, false
	}
	for _, s := range sightings(q.table) {
		for range mostSought {
			for _, f := range s.fit(q.table) {
				if !q.allows(f) || !givesOtherCases(f, q.Problem, len(q.table.terms)) {
					continue
				}
				isBorneOut := q.test(f)
				if isBorneOut {
					return q.offerOf(f), true
				}
			}
			longer, ok := q.withNextChange(s)
			if !ok {
				break
			}
			s = longer
		}
	}
	return solve.Offer{}, false
}

func (q *inquiry) offerOf(f fit) solve.Offer {
	support := fmt.Sprintf(
		"It gives the first %d terms, and %d more that were asked for around its places, up to %s = %s.",
		len(q.table.terms), len(q.terms), q.Columns[0].Name, input.Power(slices.Max(q.indexes)))
	return solve.Offer{Guess: newGuess(q.Question, q.table.from, q.Mod, f), Cost: cost(f), Support: []string{support}}
}

// test asks at, beside and between the places that a pattern still needs, and reports whether all is as it says.
func (q *inquiry) test(f fit) bool {
	inner := f.pattern
	if e, ok := inner.(excepted); ok {
		inner = e.pattern
	}
	p, last := inner.(places), q.table.from+f.wanted-1
	if p.place(len(p.seen)+mostSought) <= last {
		return false
	}
	for k := len(p.seen); p.place(k) <= last; k++ {
		before, place := p.place(k-1), p.place(k)
		for _, n := range []int{before + (place-before)/3, place - (place-before)/3, place - 1, place, place + 1} {
			term, ok := q.ask(n)
			if want, _ := f.at(n); !ok || term != want {
				return false
			}
		}
	}
	// With nothing asked, the table alone has judged it already.
	return len(q.indexes) > 0
}

// withNextChange finds the next change of a value that changes ever more rarely, by growing steps and then
// by bisection.
func (q *inquiry) withNextChange(s sighting) (sighting, bool) {
	last := len(s.places) - 1
	if s.values == nil || !q.Meter.Going() ||
		s.places[last]-s.places[last-1] < max(s.places[last-1]/shortestShare, shortestShare) {
		return s, false
	}
	value := s.values[last]
	same, changed := s.end-1, 0 // the greatest n known to have the value, and the least known not to
	for changed != same+1 {
		n := same + 1 + same/shortestShare
		if changed != 0 {
			n = same + (changed-same)/2
		}
		term, ok := q.ask(n)
		switch {
		case !ok:
			return s, false
		case term == s.values[last]:
			same = n
		default:
			changed, value = n, term
		}
	}
	s.places, s.values, s.end = append(slices.Clip(s.places), changed), append(slices.Clip(s.values), value), changed+1
	return s, true
}
