package sequence

import (
	"fmt"
	"grundy/lib/judge/internal/explore/library"
	"slices"
	"sort"
)

// A places describes a sequence by where something happens: where it has its rarer value, or where it changes.
// Those places, numbered from 0, are a sequence with a pattern of its own.
type places struct {
	where pattern
	count int   // of the places up to maxIndex
	seen  []int // the first of them

	values    pattern // from each place to the next; nil if the places are those of a value
	hit, miss int     // that value, and the other
}

// place returns place k, or some number above maxIndex.
func (p places) place(k int) int {
	n, fits := p.where.at(k)
	if !fits {
		return maxIndex + 1
	}
	return n
}

func (p places) name(notation) string {
	if p.values != nil {
		return "values that change at places with a pattern"
	}
	return fmt.Sprintf("the value %d at places with a pattern", p.hit)
}

func (p places) statement(say notation) []string {
	const shown = 8 // enough to see how they grow
	k := say.letter("k", "j")
	place, value := notation{term: say.letter("p", "q"), index: k}, notation{term: say.letter("v", "w"), index: k}
	first := spaced(p.seen[:min(len(p.seen), shown)]) + " ..."
	if p.values == nil {
		line := fmt.Sprintf("%s = %d at the places %s = %s = %s, and otherwise %d", say.shifted(0), p.hit, say.index,
			place.shifted(0), first, p.miss)
		return append([]string{line}, p.where.statement(place)...)
	}
	line := fmt.Sprintf("%s = %s from the place %s = %s until the next; the places are %s", say.shifted(0),
		value.shifted(0), say.index, place.shifted(0), first)
	return slices.Concat([]string{line}, p.values.statement(value), p.where.statement(place))
}

func (p places) numbers() int {
	if p.values != nil {
		return p.where.numbers() + p.values.numbers()
	}
	return p.where.numbers() + 2
}

func (p places) at(n int) (int, bool) {
	k := sort.Search(p.count, func(k int) bool { return p.place(k) > n }) - 1
	switch {
	case p.values != nil:
		return p.values.at(k)
	case p.place(k) == n:
		return p.hit, true
	}
	return p.miss, true
}

func (p places) atModulo(n, mod int) int {
	term, _ := p.at(n) // the last value fits
	return library.Reduce(term, mod)
}

// written returns how many places the Go of the two patterns reaches.
func (p places) written() int {
	last, _ := p.where.reach()
	if p.values != nil {
		lastValue, _ := p.values.reach()
		last = min(last, lastValue)
	}
	return min(last+1, p.count)
}

func (p places) reach() (exact, modular int) {
	last := min(p.place(p.written())-1, maxIndex)
	return last, last
}

func (p places) write(w writer) order {
	place, cost := w.part("Place", "returns place k.", p.where)
	search := w.declare(placesSource, []string{"LastPlace"}, map[string]any{"place": place, "count": p.written()})
	k := fmt.Sprintf("%s(%s)", search, w.n)
	if p.values != nil {
		value, _ := w.part("Value", "returns the value from place k on.", p.values)
		w.Return(fmt.Sprintf("%s(%s)", value, k))
	} else {
		w.Linef("if %s(%s) == %s {", place, k, w.n)
		w.ReturnAnswer(p.hit)
		w.Linef("}")
		w.ReturnAnswer(p.miss)
	}
	if cost == constantTime {
		return logarithmicTime
	}
	return logSquaredTime
}

const placesSource = `// {LastPlace} returns the number of the last place up to n.
func {LastPlace}(n int) int {
	low, high := 0, {count}
	for high-low > 1 {
		middle := low + (high-low)/2
		if {place}(middle) <= n {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}`
