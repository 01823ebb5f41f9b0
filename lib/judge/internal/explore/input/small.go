package input

import "slices"

// Smallest returns about count of the smallest inputs, the smallest first.
func (c Columns) Smallest(count int) (inputs []Input) {
	const longest = 6 // lists this long have shown every kind of move
	seen := map[string]bool{}
	lengths := c.Lengths(longest)
	for _, length := range lengths {
		shape := c.Widest(length, count/len(lengths))
		if c.Count(shape) > float64(count) {
			continue
		}
		for in := range c.All(shape) {
			if key := c.Key(in); !seen[key] {
				seen[key] = true
				inputs = append(inputs, in)
			}
		}
	}
	drawer := NewDrawer(c)
	for i := 0; i < count && len(inputs) < count/2; i++ {
		if in := drawer.Draw(c.Shape(lengths[0], 2+i)); c.Has(in) {
			inputs = append(inputs, in)
		}
	}
	c.Sort(inputs)
	return inputs
}

// Widest returns the shape of a length with as many values as keep it to count inputs.
func (c Columns) Widest(length, count int) Shape {
	// A list of one term would take thousands of values, and longer lists would have none to compare with.
	const mostBesideLists = 64
	most := count
	if !c.AreNumbers() {
		most = mostBesideLists
	}
	width := 1
	for width < most && c.Count(c.Shape(length, width+1)) <= float64(count) {
		width++
	}
	return c.Shape(length, width)
}

// Lengths returns the lengths that a table has, from the least that the ranges allow up to about longest.
func (c Columns) Lengths(longest int) (lengths []int) {
	const fewest = 4 // so that a formula shows on even and odd lengths twice
	all := Range{Lo: MaxLength}
	for _, column := range c {
		if column.Kind.HasLength {
			all = Range{Lo: min(all.Lo, column.Lengths.Lo), Hi: max(all.Hi, column.Lengths.Hi)}
		}
	}
	if c.AreNumbers() {
		return []int{1}
	}
	for length := all.Lo; length <= min(all.Hi, max(longest, all.Lo+fewest-1)); length++ {
		lengths = append(lengths, length)
	}
	return lengths
}

// SmallSets returns so many of the smallest inputs whose lists have no term twice, if there are lists.
// Equal terms often cancel in a game, so these say the most. Random inputs hold few of them.
func (c Columns) SmallSets(count int) []Input {
	if c.Index(List) < 0 {
		return nil
	}
	sets := slices.Clone(c)
	for i := range sets {
		if sets[i].Kind == List {
			sets[i].Sorted, sets[i].Distinct = true, true
		}
	}
	const choice = 4 // so that short and long lists of one size are all there
	inputs := sets.Smallest(choice * count)
	return inputs[:min(len(inputs), count)]
}
