package check

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// dimensions returns the columns whose numbers can grow, or else the first of each group whose length can.
func (t *trial) dimensions(numbers bool) (columns []int) {
	for i, c := range t.columns {
		isFirst := c.Group == 0 ||
			slices.IndexFunc(t.columns, func(other input.Column) bool { return other.Group == c.Group }) == i
		if numbers && c.Kind.HasValues || !numbers && c.Kind.HasLength && isFirst {
			columns = append(columns, i)
		}
	}
	return columns
}

// A direction is one direction in which inputs grow.
type direction struct {
	numbers []int // the columns whose numbers do
	lengths bool
	isShort bool // its lists have two or three terms, so that those can get much larger

	stages    []*stage // those that were affordable
	wasCostly bool     // it ended because the calls did, and not at its end
}

// A stage is one size on a direction.
type stage struct {
	*direction
	input.Size
	tries, work int
}

// reach returns the size at which the direction ended.
func (r *direction) reach() input.Size {
	if len(r.stages) == 0 {
		return input.Size{}
	}
	return r.stages[len(r.stages)-1].Size
}

// The longest inputs of the walk. A brute force often keeps a set in the bits of a number, which must not overflow.
const (
	LongestUnderRules = 40
	longestForBrute   = 30
)

// walk tries ever larger inputs, in each direction alone and in all together, and then fills in.
func (t *trial) walk() (directions []*direction) {
	numbers, hasLengths := t.dimensions(true), len(t.dimensions(false)) > 0
	if hasLengths {
		directions = append(directions, &direction{lengths: true})
	}
	if t.columns.Index(input.List) >= 0 {
		directions = append(directions, &direction{numbers: numbers, isShort: true})
	}
	for _, column := range numbers {
		directions = append(directions, &direction{numbers: []int{column}})
	}
	if len(numbers) > 1 {
		directions = append(directions, &direction{numbers: numbers})
	}
	if hasLengths && len(numbers) > 0 {
		directions = append(directions, &direction{numbers: numbers, lengths: true})
	}
	// A direction ends with a few calls at the limit, and those before them add up to as much again.
	const callsForDirection = 12
	t.workOfOne = max(t.work/(callsForDirection*max(len(directions), 2)), 4*t.about.LeastWork)
	t.small, t.ceilings = t.usualShape(), t.columns.Shape(input.MaxLength, 2*input.MaxNumber)
	until := t.spent() + t.work
	t.tryNextNumbers(t.spent() + t.work/3)
	t.trySmallSets(t.spent() + t.work/2)
	var stages []*stage
	for _, r := range directions {
		t.advance(r)
		stages = append(stages, r.stages...)
	}
	// What that has left, and a third at least, is shared evenly.
	until = max(until, t.spent()+t.work/3)
	const triesInAll = 5000 // a fault of one input in a thousand shows in these
	for try := 0; try < triesInAll && len(stages) > 0 && t.going() && t.spent() < until; try++ {
		t.visit(slices.MinFunc(stages, func(a, b *stage) int { return a.work - b.work }))
	}
	return directions
}

// usualShape returns the shape that nine tenths of the cases keep within, column by column.
func (t *trial) usualShape() input.Shape {
	shape := make(input.Shape, len(t.columns))
	for i, c := range t.columns {
		var lengths, widths []int
		for j := range t.cases.Len() {
			largest, longest := t.columns[i : i+1].Extent(t.cases.At(j)[i : i+1])
			lengths, widths = append(lengths, longest), append(widths, largest-max(c.Values.Lo, 0)+1)
		}
		slices.Sort(lengths)
		slices.Sort(widths)
		shape[i] = input.Size{Length: lengths[len(lengths)*9/10], Width: max(widths[len(widths)*9/10], 2)}
	}
	return shape
}

// tryNextNumbers gives every number just past a sequence its turn, as a game may change at a single one.
func (t *trial) tryNextNumbers(until int) {
	from, terms := t.cases.Run()
	const times = 4 // the length of the sequence
	for n := from + len(terms); n < from+times*len(terms) && t.going() && t.spent() < until; n++ {
		outcome := t.try(input.Numbers(n), t.workOfOne)
		if outcome == tooCostly {
			break
		}
	}
}

// trySmallSets goes on from the small sets that the table has.
func (t *trial) trySmallSets(until int) {
	const tried = 400
	for _, in := range t.columns.SmallSets(tried) {
		if t.going() && t.spent() < until {
			t.try(in, t.workOfOne)
		}
	}
}

// firstTries is how many inputs show whether a stage is affordable. They are as large as it allows.
const firstTries = 3

// advance goes along a direction for as long as the calls stay cheap.
func (t *trial) advance(r *direction) {
	const mostCostly = 3
	longest := longestForBrute
	if t.game != nil {
		longest = LongestUnderRules
	}
	var size, last input.Size
	for i, c := range t.columns {
		if slices.Contains(r.numbers, i) {
			size.Width, last.Width = max(size.Width, t.small[i].Width), max(last.Width, t.ceilings[i].Width)
		}
		if r.lengths && c.Kind.HasLength {
			size.Length = max(size.Length, t.small[i].Length)
			last.Length = max(last.Length, min(t.ceilings[i].Length, max(longest, 2*t.small[i].Length)))
		}
	}
	first, costly, retries := size, 0, 2*mostCostly
	for isLast := false; !isLast && t.going(); {
		size = grown(size, first, last)
		isLast = size == last
		s, before := &stage{direction: r, Size: size}, costly
		for try := 0; try < firstTries && costly < mostCostly; try++ {
			outcome := t.visit(s)
			if outcome == tooCostly {
				costly++
			}
		}
		if costly == before || s.tries > 2*(costly-before) || len(r.stages) == 0 {
			r.stages = append(r.stages, s)
		}
		if costly == mostCostly {
			t.end(r)
			return
		}
		// A few odd inputs are no reason to stop, as where x/k moves are few unless k is small.
		if costly == before && costly > 0 && retries > 0 {
			costly, retries = costly-1, retries-1
		}
	}
}

// grown returns the next size on a direction. Numbers leap once they are far beyond the cases, where few games change.
func grown(size, first, last input.Size) input.Size {
	const near, leap = 100, 8
	size.Length = min(last.Length, size.Length+1+size.Length/12)
	switch {
	case size.Width > last.Width/leap && size.Width > near*first.Width:
		size.Width = last.Width
	case size.Width > near*first.Width:
		size.Width *= leap
	default:
		size.Width = min(last.Width, size.Width+1+size.Width/2)
	}
	return size
}

// end notes that a direction has become too costly.
// Far beyond its reach a brute force may overflow, and be quick and wrong.
func (t *trial) end(r *direction) {
	r.wasCostly = true
	what := "Longer inputs"
	switch {
	case r.isShort:
		return
	case len(r.numbers) == 1 && !r.lengths && len(t.dimensions(true)) > 1:
		what = "Larger values of " + t.columns[r.numbers[0]].Name
	case len(r.numbers) == 1 && !r.lengths:
		what = "Larger numbers"
	case len(r.numbers) > 0:
		return // what was reached together is stated anyway
	}
	t.Stops = append(t.Stops, fmt.Sprintf("%s are unchecked, since %s.", what, t.obstacle))
	for i := 0; i < len(t.columns) && t.game == nil; i++ {
		if r.lengths {
			t.ceilings[i].Length = r.reach().Length
		} else if i == r.numbers[0] {
			t.ceilings[i].Width = r.reach().Width
		}
	}
}

// visit tries one input of a stage.
func (t *trial) visit(s *stage) outcome {
	const candidates = 6 // of which the one whose answer has been checked least is tried
	before := t.spent()
	var best input.Input
	fewest := -1
	for range candidates {
		in := t.drawer.Draw(t.shapeAt(s))
		answer, err := t.at(in)
		if best == nil || err == nil && t.answers[answer] < fewest && !t.tried[t.columns.Key(in)] {
			best, fewest = in, t.answers[answer]
		}
		if err != nil || !t.hasFewAnswers() {
			break
		}
	}
	outcome := t.try(best, t.workOfOne)
	s.tries++
	s.work += t.spent() - before + source.CallWork
	return outcome
}

func (t *trial) hasFewAnswers() bool { return t.about.Sense != input.Number }

// shapeAt returns a random shape at a stage: the columns that do not grow are as in the cases.
func (t *trial) shapeAt(s *stage) input.Shape {
	random := t.drawer.Random
	shape := t.drawer.Within(s.Length, s.Width)
	lengths, isFull := t.dimensions(false), s.tries < firstTries || random.Intn(2) == 0
	for i := range shape {
		switch {
		case !slices.Contains(s.numbers, i):
			shape[i].Width = 2 + random.Intn(t.small[i].Width-1)
		case isFull:
			shape[i].Width = s.Width
		}
		switch {
		case s.isShort:
			shape[i].Length = 2 + random.Intn(2)
			continue // the ceilings are those of longer lists
		case !s.lengths:
			shape[i].Length = 1 + random.Intn(max(t.small[i].Length, 1))
		case len(lengths) == 1:
			shape[i].Length = s.Length - random.Intn(2)*min(1, s.Length/12)
		}
		shape[i] = input.Size{
			Length: min(shape[i].Length, t.ceilings[i].Length),
			Width:  min(shape[i].Width, t.ceilings[i].Width),
		}
	}
	return t.columns.Fit(shape)
}
