package check

import (
	"cmp"
	"slices"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// This file tries the sizes that the user's code names: as a number, a sum, a difference, a residue or a length.

// A placement returns an input like the given one, in which something about a column has a given size.
// It may break the ranges.
type placement struct {
	column   int
	isLength bool
	place    func(in input.Input, size int) input.Input

	tooCostly int // the least size that was, or 0
}

func (t *trial) placements() (all []*placement) {
	random := t.drawer.Random
	numbers := t.dimensions(true)
	// others returns the numbers of an input, but for one term of a column.
	others := func(in input.Input, column, at int) (values []int) {
		for _, i := range numbers {
			for j, x := range in[i] {
				if i != column || j != at {
					values = append(values, x)
				}
			}
		}
		return values
	}
	for _, column := range numbers {
		// set adds a placement that changes one term.
		set := func(value func(size int, others, own []int) int) {
			all = append(all, &placement{column: column, place: func(in input.Input, size int) input.Input {
				terms := slices.Clone(in[column])
				if len(terms) > 0 {
					at := random.Intn(len(terms))
					terms[at] = value(size, others(in, column, at), slices.Delete(slices.Clone(terms), at, at+1))
				}
				return in.With(column, terms...)
			}})
		}
		set(func(size int, _, _ []int) int { return size })
		if t.columns[column].Values.Lo < 0 {
			set(func(size int, _, _ []int) int { return -size })
		}
		if t.columns.IsOneNumber() {
			break
		}
		set(func(size int, others, _ []int) int { return size + append(others, 0)[random.Intn(max(len(others), 1))] })
		set(func(size int, others, _ []int) int { return size - sum(others) })
		if t.columns[column].Kind.HasLength && len(numbers) > 1 {
			set(func(size int, _, own []int) int { return size - sum(own) })
		}
	}
	if len(numbers) > 0 && !t.columns.IsOneNumber() {
		// Every number is about the size, or they share it.
		for _, isShared := range []bool{false, true} {
			all = append(all, &placement{column: numbers[0], place: func(in input.Input, size int) input.Input {
				placed, spread := in.Clone(), random.Intn(4)
				count := len(others(in, -1, -1))
				for _, i := range numbers {
					for j := range placed[i] {
						placed[i][j] = size + random.Intn(spread+1)
						if isShared {
							placed[i][j] = size / count
							size, count = size-placed[i][j], count-1
						}
					}
				}
				return placed
			}})
		}
	}
	for _, column := range t.dimensions(false) {
		all = append(all, &placement{column: column, isLength: true, place: func(in input.Input, size int) input.Input {
			shape := slices.Clone(t.small)
			shape[column].Length = size
			fresh := t.drawer.Draw(t.columns.Fit(shape))
			if random.Intn(2) == 0 && !t.columns[column].Distinct {
				return t.drawer.Resize(in, column, size)
			}
			return fresh
		}})
	}
	return all
}

func sum(values []int) (total int) {
	for _, x := range values {
		total += x
	}
	return total
}

// mostOf returns the greatest size worth placing.
// A limit in the code is worth far more work than the walk gave one input.
func (t *trial) mostOf(p *placement, directions []*direction, isLimit bool) int {
	const longest, farther = 3000, 300
	r := directions[slices.IndexFunc(directions, func(r *direction) bool {
		return r.lengths == p.isLength && (p.isLength || r.numbers[0] == p.column)
	})]
	reach := r.reach()
	switch {
	case p.isLength && isLimit && (!r.wasCostly || t.game != nil):
		return longest
	case p.isLength && isLimit:
		return reach.Length + 2 // a brute force that got slow is exponential
	case p.isLength:
		return reach.Length
	case !r.wasCostly:
		return input.MaxNumber
	}
	most := max(t.columns[p.column].Values.Lo, 0) + reach.Width
	if isLimit {
		return min(most, input.MaxNumber/farther) * farther
	}
	return most
}

// place makes a placement, and tries the result. It leaves out what is larger than a size that was too costly.
func (t *trial) place(p *placement, in input.Input, size, work int) {
	if p.tooCostly != 0 && size >= p.tooCostly {
		return
	}
	outcome := t.try(p.place(in, size), work)
	if outcome == tooCostly {
		p.tooCostly = size
	}
}

func (t *trial) tryConstants(directions []*direction) {
	// The limits come first, and the larger first, as the cases have met the small ones.
	const mostConstants, bases = 24, 4
	const workOfLimit, workOfLimits = 1500 * source.Millisecond, 4 * source.Second
	placements := t.placements()
	constants := slices.Clone(t.about.Constants)
	slices.Reverse(constants)
	slices.SortStableFunc(constants,
		func(a, b source.Constant) int { return cmp.Compare(indicator(b.IsLimit), indicator(a.IsLimit)) })
	constants = constants[:min(len(constants), mostConstants)]
	if len(constants) == 0 || len(placements) == 0 {
		return
	}
	allUntil := t.spent() + workOfLimits
	for _, c := range constants {
		work, until := t.workOfOne, t.spent()+t.work/(4*len(constants))
		if c.IsLimit && t.isNew(c.Value) {
			work, until = workOfLimit, min(allUntil, t.spent()+workOfLimit)
		}
		for _, p := range placements {
			p.tooCostly = 0
		}
		v := c.Value
		for base := range bases {
			for _, size := range []int{v + 1, v, 2*v + 1, v - 1, 2 * v, 2*v + 2, v + 2, 3 * v} {
				for _, p := range placements {
					if t.spent() < until && size <= t.mostOf(p, directions, c.IsLimit) {
						t.place(p, t.base(base), size, work)
					}
				}
			}
		}
	}
	t.mixConstants(constants, placements, directions)
}

// isNew reports whether a size is beyond what the cases have in some direction.
func (t *trial) isNew(size int) bool {
	const wordSize = 64 // up to here a constant seldom is a size, and is not worth long calls
	return size > wordSize && slices.ContainsFunc(t.small, func(s input.Size) bool { return s.Width < size })
}

// base returns an input to place a size in. The first are the smallest, as they are the cheapest.
func (t *trial) base(rank int) input.Input {
	shape := t.columns.Shape(rank+1, 2*rank+1)
	if rank > 2 {
		for i, usual := range t.small {
			shape[i] = input.Size{Length: 1 + t.drawer.Random.Intn(max(usual.Length, 1)), Width: usual.Width}
		}
	}
	return t.drawer.Draw(t.columns.Fit(shape))
}

// mixConstants tries several constants at once, and their multiples.
// It goes on for longer while a move has not been listed.
func (t *trial) mixConstants(constants []source.Constant, placements []*placement, directions []*direction) {
	const tries, mostAtOnce, longer = 1000, 3, 10
	random, start := t.drawer.Random, t.spent()
	for try := 0; t.going(); try++ {
		isDone := try >= tries || t.spent() > start+t.work/4
		if isDone && (try >= longer*tries || t.spent() > start+2*t.work || !slices.ContainsFunc(t.unrun(), t.matters)) {
			return
		}
		in := t.base(random.Intn(2 * mostAtOnce))
		chosen := random.Perm(len(placements))[:min(len(placements), 1+random.Intn(mostAtOnce))]
		// A length goes first, since it may draw the terms afresh.
		slices.Sort(chosen)
		isExact := random.Intn(2) == 0
		for _, i := range slices.Backward(chosen) {
			p := placements[i]
			most := func(c source.Constant) int { return t.mostOf(p, directions, c.IsLimit && p.isLength) }
			fitting := slices.DeleteFunc(slices.Clone(constants),
				func(c source.Constant) bool { return c.Value > most(c) })
			if len(fitting) == 0 || !t.columns.Has(in) {
				continue
			}
			c, other := fitting[random.Intn(len(fitting))], fitting[random.Intn(len(fitting))]
			times := []int{1, 1 + random.Intn(3), 1 + random.Intn(most(c)/c.Value)}[random.Intn(3)]
			rest := []int{0, 1, -1, other.Value % c.Value, random.Intn(c.Value)}[random.Intn(5)]
			switch {
			case isExact:
				times, rest = 1, 0
			case p.isLength || times > most(c)/c.Value:
				times = 1
			}
			in = p.place(in, times*c.Value+rest)
		}
		t.try(in, t.workOfOne)
	}
}

func indicator(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
