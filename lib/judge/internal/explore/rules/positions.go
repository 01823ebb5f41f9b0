package rules

import (
	"cmp"
	"slices"

	"grundy/lib/judge/internal/explore/table"
)

// This file chooses the positions of a table.

// longestList is the length of a table's longest lists, unless a setting asks for longer ones.
const longestList = 9

// smallest returns about count positions, the smallest first. Short lists get large terms and long
// lists small ones, as a formula must be seen on both.
func (g *Game) smallest(count int) (positions []table.Position) {
	lengths := []int{0}
	if g.Columns.List() >= 0 {
		lengths = nil
		for length := g.lengths.lo; length <= min(g.lengths.hi, max(longestList, g.lengths.lo+3)); length++ {
			lengths = append(lengths, length)
		}
	}
	for i, length := range lengths {
		share := (count - len(positions)) / (len(lengths) - i)
		// Each column gets its first width values. A list of one term would take them all, and have no others to compare with.
		const widest = 64
		width := 1
		for next := g.countOf(length, 2); next <= float64(share) && next > g.countOf(length, width) && (length == 0 || width < widest); {
			width++
			next = g.countOf(length, width+1)
		}
		if g.countOf(length, width) <= float64(count) {
			positions = append(positions, g.allOf(length, width)...)
		}
	}
	slices.SortStableFunc(positions, func(p, q table.Position) int { return cmp.Compare(p.Size(), q.Size()) })
	return positions
}

// last returns a column's last value in a table of this width. A set gets room for its terms to differ.
func (g *Game) last(column, length, width int) int {
	if g.Columns[column].IsList && g.distinct {
		width += length - 1
	}
	return min(g.ranges[column].hi, g.ranges[column].lo+width-1)
}

func (g *Game) countOf(length, width int) float64 {
	count := 1.0
	for column, values := range g.ranges {
		choices := float64(g.last(column, length, width) - values.lo + 1)
		if !g.Columns[column].IsList {
			count *= choices
			continue
		}
		for i := range length {
			switch {
			case g.distinct:
				count *= max(choices-float64(i), 0) / float64(i+1)
			case g.sorted:
				count *= (choices + float64(i)) / float64(i+1)
			default:
				count *= choices
			}
		}
	}
	return count
}

func (g *Game) allOf(length, width int) (positions []table.Position) {
	p := table.Position{Ints: make([]int, len(g.Columns))}
	var fill func(column int)
	fill = func(column int) {
		if column == len(g.Columns) {
			positions = append(positions, p.Clone())
			return
		}
		first, last := g.ranges[column].lo, g.last(column, length, width)
		switch terms := len(p.List); {
		case !g.Columns[column].IsList:
			for p.Ints[column] = first; p.Ints[column] <= last; p.Ints[column]++ {
				fill(column + 1)
			}
			return
		case terms == length:
			fill(column + 1)
			return
		case terms > 0 && g.distinct:
			first = p.List[terms-1] + 1
		case terms > 0 && g.sorted:
			first = p.List[terms-1]
		}
		for x := first; x <= last; x++ {
			p.List = append(p.List, x)
			fill(column)
			p.List = p.List[:len(p.List)-1]
		}
	}
	fill(0)
	return positions
}
