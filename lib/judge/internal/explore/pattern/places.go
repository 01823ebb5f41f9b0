package pattern

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"sort"
	"strings"
)

// A places describes a sequence by where something happens: where it has its rarer value, or where it changes.
// Those places, numbered from 0, are a sequence with a pattern of its own.
type places struct {
	from   int
	before []int // the terms before the first place
	where  Pattern
	count  int // of the places up to MaxIndex
	first  []int

	values    Pattern // from each place to the next; nil if the places are those of a value
	hit, miss int     // that value, and the other
}

// fewestPlaces is how many places must confirm their pattern. Each says much more than a term does.
const fewestPlaces = 4

func fitPlaces(t Sequence) []fit {
	const mostSkipped, longestStart, mostPlaces = 3, 64, 1 << 16
	starts := RunStarts(t.Terms, mostPlaces)
	if len(starts) < 2 {
		return nil
	}
	p := places{from: t.From, hit: t.Terms[0], miss: t.Terms[starts[1]]}
	byValue := map[int][]int{}
	for i, term := range t.Terms {
		if byValue[term] = append(byValue[term], i); len(byValue) > 2 {
			break
		}
	}
	if len(byValue[p.hit]) > len(byValue[p.miss]) {
		p.hit, p.miss = p.miss, p.hit
	}
	var best []fit
	for kind, at := range [][]int{byValue[p.hit], starts} {
		for skipped := 0; skipped <= min(mostSkipped, len(at)-1) && at[skipped] <= longestStart && (kind == 1 || len(byValue) == 2); skipped++ {
			f, ok := p.through(t, at[skipped:], kind == 1, skipped+kind == 0)
			if ok && f.wanted <= len(t.Terms) {
				return []fit{f}
			} else if ok && best == nil {
				best = []fit{f}
			}
		}
	}
	return best
}

// through fits the pattern whose places are these offsets in the table. Floors are slow to seek, and so are optional.
func (p places) through(t Sequence, at []int, changes, floors bool) (fit, bool) {
	var indexes, values []int
	for _, i := range at {
		indexes, values = append(indexes, t.From+i), append(values, t.Terms[i])
	}
	where, ok := simplest(Sequence{0, indexes})
	// Places at a steady rate are a period, and are judged as one.
	if ok && !isBeyond(where.term(MaxIndex>>20)) {
		return fit{}, false
	}
	if !ok && floors {
		for _, where = range fitFloor(Sequence{0, indexes}) {
			ok = true
		}
	}
	if p.where, p.before, p.first = where.Pattern, t.Terms[:at[0]], indexes[:min(len(indexes), 8)]; !ok || !p.countPlaces(t, len(at)) {
		return fit{}, false
	}
	needed := where.fitted + max(fewestPlaces, where.Numbers())
	if _, isFloor := where.Pattern.(floor); isFloor {
		needed = where.wanted
	}
	if changes {
		runs, ok := simplest(Sequence{0, values})
		if p.values = runs.Pattern; !ok || !p.values.term(p.count-1).IsInt64() {
			return fit{}, false
		}
		needed = max(needed, runs.fitted+max(fewestPlaces, runs.Numbers()))
	}
	wanted, err := Term(p.where, min(needed-1, p.count-1))
	return fit{p, at[min(where.fitted, len(at))-1] + 1, wanted - t.From + 1}, err == nil
}

// simplest returns the fit of fewest numbers that has a term to spare, however short the sequence is.
func simplest(t Sequence) (fit, bool) {
	const mostNumbers = 16
	fits := slices.Concat(fitPolynomial(t), fitPeriod(t), fitRecurrence(t, 0))
	fits = slices.DeleteFunc(fits, func(f fit) bool { return f.fitted >= len(t.Terms) || f.Numbers() > mostNumbers })
	if len(fits) == 0 {
		return fit{}, false
	}
	return slices.MinFunc(fits, func(a, b fit) int { return a.Numbers() - b.Numbers() }), true
}

func isBeyond(place *big.Int) bool { return !place.IsInt64() || place.Int64() > MaxIndex }

// countPlaces sets count, and reports whether the places keep rising, and the next one lies past the table.
func (p *places) countPlaces(t Sequence, seen int) bool {
	beyond := func(k int) bool { return isBeyond(p.where.term(k)) }
	end := seen
	for ; !beyond(end); end += 1 + end/2 {
		if end > MaxIndex || p.where.term(end).Cmp(p.where.term(end-1)) <= 0 {
			return false
		}
	}
	p.count = sort.Search(end, beyond)
	return beyond(seen) || p.where.term(seen).Cmp(large(t.end())) >= 0
}

func (p places) Name() string {
	if p.values != nil {
		return "values that change at places with a pattern"
	}
	return fmt.Sprintf("the value %d at places with a pattern", p.hit)
}

var indexWords = regexp.MustCompile(`\b(a\(|n\b)|(\d)n\b`)

// renamed returns the statement of a pattern for name(k), not a(n).
func renamed(p Pattern, name string) []string {
	lines := p.Statement()
	for i, line := range lines {
		lines[i] = strings.NewReplacer("\x00a(", name+"(", "\x00n", "k", "\x00", "k").Replace(indexWords.ReplaceAllString(line, "$2\x00$1"))
	}
	return lines
}

func (p places) Statement() []string {
	first := strings.Trim(fmt.Sprint(p.first), "[]") + " ..."
	lines := []string{fmt.Sprintf("a(n) = %d at the places n = p(k) = %s, and otherwise %d", p.hit, first, p.miss)}
	if p.values != nil {
		lines = append([]string{"a(n) = v(k) from the place n = p(k) until the next; the places are " + first}, renamed(p.values, "v")...)
	}
	return slices.Concat(lines, renamed(p.where, "p"), listTerms(p.from, p.before))
}

func (p places) Numbers() int {
	if p.values != nil {
		return len(p.before) + p.where.Numbers() + p.values.Numbers()
	}
	return len(p.before) + p.where.Numbers() + 2
}

func (p places) term(n int) *big.Int {
	k := sort.Search(p.count, func(k int) bool { return p.where.term(k).Cmp(large(n)) > 0 }) - 1
	switch {
	case k < 0:
		return large(append(slices.Clip(p.before), 0)[min(max(n-p.from, 0), len(p.before))])
	case p.values != nil:
		return p.values.term(k)
	case p.where.term(k).Cmp(large(n)) == 0:
		return large(p.hit)
	}
	return large(p.miss)
}

func (p places) write(s *source) {
	count := p.count
	function := func(name string, of Pattern, mod int) {
		body := source{mod: mod, last: MaxIndex}
		of.write(&body)
		s.line("%s := func(n int) int {\n%s}", name, body.text.String())
		if body.last < count-1 {
			count = body.last + 1
			s.last = min(s.last, int(p.where.term(body.last).Int64()))
		}
	}
	if len(p.before) > 0 {
		s.list("before", p.before)
		s.line("if n-%d < len(before) {\nreturn before[n-%d]\n}", p.from, p.from)
	}
	if function("place", p.where, 0); p.values != nil {
		function("value", p.values, s.mod)
	}
	s.line(`low, high := 0, %d // the last place up to n is number low, and high is past it
		for high-low > 1 {
			if middle := low + (high-low)/2; place(middle) <= n {
				low = middle
			} else {
				high = middle
			}
		}`, count)
	if p.values != nil {
		s.line("return value(low)")
	} else {
		s.line("if place(low) == n {\nreturn %d\n}\nreturn %d", s.reduce(p.hit), s.reduce(p.miss))
	}
}
