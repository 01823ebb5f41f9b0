package sequence

import (
	"slices"
	"sort"
)

const (
	fewestPlaces = 4       // that must confirm their pattern; each says much more than a term does
	mostSkipped  = 3       // places before their pattern sets in
	mostPlaces   = 1 << 16 // more come at a steady rate, as those of a period do
)

// A sighting holds the places of one kind that are known: all of them below end.
type sighting struct {
	places, values []int // values is nil for the places of a value
	hit, miss      int
	end            int
}

func fitPlaces(t table) []fit {
	var fits []fit
	for _, s := range sightings(t) {
		fits = append(fits, s.fit(t)...)
	}
	if confirmed := slices.IndexFunc(fits, func(f fit) bool { return f.wanted <= len(t.terms) }); confirmed >= 0 {
		return fits[confirmed : confirmed+1]
	}
	return fits[:min(len(fits), 1)]
}

// sightings returns the places of the rarer value, if there are just two values, and then those of the changes.
func sightings(t table) []sighting {
	starts := RunStarts(t.terms, mostPlaces)
	if len(starts) < 2 {
		return nil
	}
	changes := sighting{end: t.end()}
	for _, i := range starts {
		changes.places, changes.values = append(changes.places, t.from+i), append(changes.values, t.terms[i])
	}
	hits := sighting{hit: changes.values[0], miss: changes.values[1], end: t.end()}
	counts := map[int]int{}
	for k, value := range changes.values {
		next := t.end()
		if k+1 < len(starts) {
			next = changes.places[k+1]
		}
		counts[value] += next - changes.places[k]
	}
	if len(counts) > 2 {
		return []sighting{changes}
	}
	if counts[hits.hit] > counts[hits.miss] {
		hits.hit, hits.miss = hits.miss, hits.hit
	}
	for i, term := range t.terms {
		if term == hits.hit {
			hits.places = append(hits.places, t.from+i)
		}
	}
	return []sighting{hits, changes}
}

// fit returns the patterns of the places, from each of the first few on. The table gives the terms before those.
func (s sighting) fit(t table) (fits []fit) {
	for skipped, start := range s.places[:min(len(s.places), mostSkipped+1)] {
		if start-t.from > mostExceptions || start > t.end() {
			break
		}
		// Floors are slow to seek.
		f, ok := s.without(skipped).fitAll(t, skipped == 0 && s.values == nil)
		if ok {
			fits = append(fits, f)
		}
	}
	return fits
}

func (s sighting) without(first int) sighting {
	s.places = s.places[first:]
	if s.values != nil {
		s.values = s.values[first:]
	}
	return s
}

func (s sighting) fitAll(t table, triesFloors bool) (fit, bool) {
	where, needed, ok := fitIndexes(s.places, triesFloors)
	if !ok {
		return fit{}, false
	}
	p := places{where: where.pattern, seen: s.places, hit: s.hit, miss: s.miss}
	p.count, ok = p.countRising()
	if !ok || p.place(len(s.places)) < s.end {
		return fit{}, false
	}
	if s.values != nil {
		runs, ok := simplest(table{terms: s.values})
		if !ok {
			return fit{}, false
		} else if _, fits := runs.at(p.count - 1); !fits {
			return fit{}, false
		}
		p.values, needed = runs.pattern, max(needed, placesToConfirm(runs))
	}
	return fit{
		pattern: after(t.prefix(s.places[0]-t.from), p),
		fitted:  s.places[min(where.fitted, len(s.places))-1] - t.from + 1,
		wanted:  p.place(min(needed, p.count)-1) - t.from + 1,
	}, true
}

func placesToConfirm(f fit) int {
	needed := f.fitted + max(fewestPlaces, f.numbers())
	if g, ok := f.pattern.(geometric); ok {
		// Over a short span, any slow growth passes for a ratio near 1.
		farOn := sort.Search(len(g.known), func(k int) bool { return g.known[k]/farther >= g.known[f.fitted-1] })
		return max(needed, farOn+1)
	}
	return needed
}

// fitIndexes returns the pattern of some places, and how many would confirm it.
func fitIndexes(indexes []int, triesFloors bool) (where fit, needed int, ok bool) {
	t := table{terms: indexes}
	where, ok = simplest(t, fitGeometric(indexes)...)
	if ok {
		// Places at a steady rate are a period, and are judged as one.
		const widestSteady = 1 << 20 // no table confirms a longer period
		isSteady := places{where: where.pattern}.place(maxIndex/widestSteady) <= maxIndex
		return where, placesToConfirm(where), !isSteady
	}
	if !triesFloors {
		return fit{}, 0, false
	}
	floors := fitFloor(t)
	if len(floors) == 0 {
		return fit{}, 0, false
	}
	return floors[0], floors[0].wanted, true
}

// simplest returns the fit of fewest numbers that has a term to spare, however short the sequence is.
func simplest(t table, others ...fit) (fit, bool) {
	const mostNumbers = 16 // more would take over 32 places, which only a steady rate gives
	fits := slices.Concat(fitPolynomial(t), fitPeriod(t), fitRecurrence(t, 0), others)
	fits = slices.DeleteFunc(fits, func(f fit) bool { return f.fitted >= len(t.terms) || f.numbers() > mostNumbers })
	if len(fits) == 0 {
		return fit{}, false
	}
	return slices.MinFunc(fits, bySimplicity), true
}

// countRising returns how many places there are up to maxIndex, or false if they do not keep rising.
func (p places) countRising() (int, bool) {
	isBeyond := func(k int) bool { return p.place(k) > maxIndex }
	end := len(p.seen)
	for ; !isBeyond(end); end += 1 + end/2 {
		if end > maxIndex || p.place(end) <= p.place(end-1) {
			return 0, false
		}
	}
	return sort.Search(end, isBeyond), true
}
