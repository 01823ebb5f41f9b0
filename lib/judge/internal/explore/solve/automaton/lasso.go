package automaton

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/input"
)

// A lasso sorts numbers into classes: one for each of the first few, and then one for each residue.
type lasso struct {
	from  int // the number of the first class, which has any smaller ones too
	tail  int
	cycle int
}

// lassos returns those up to a size, the smallest first.
func lassos(from, mostTail, mostCycle int) (all []lasso) {
	for tail := range mostTail + 1 {
		for cycle := 1; cycle <= mostCycle; cycle++ {
			all = append(all, lasso{from: from, tail: tail, cycle: cycle})
		}
	}
	slices.SortStableFunc(all, func(a, b lasso) int { return cmp.Compare(a.size(), b.size()) })
	return all
}

func (l lasso) size() int { return l.tail + l.cycle }

func (l lasso) class(x int) int { return termClassOf(x, l.from, l.tail, l.cycle) }

func (l lasso) code(x string) string {
	return fmt.Sprintf("termClassOf(%s, %d, %d, %d)", x, l.from, l.tail, l.cycle)
}

// member returns a number of a class: the least from l.from on, or a later one if the class has more.
func (l lasso) member(class, later int) int {
	x := l.from
	for l.class(x) != class {
		x++
	}
	if class >= l.tail {
		x += later * l.cycle
	}
	return x
}

// say returns the condition that a number of a range is in a class, or "" if all are.
func (l lasso) say(x string, values input.Range, class int) string {
	least := l.member(class, 0)
	switch {
	case class == 0 && l.tail > 0 && values.Lo < l.from:
		return fmt.Sprintf("%s <= %d", x, least)
	case class < l.tail || least+l.cycle > values.Hi && values.Lo >= l.from:
		return fmt.Sprintf("%s = %d", x, least)
	}
	var conditions []string
	if l.cycle > 1 {
		conditions = append(conditions, fmt.Sprintf("%s mod %d = %d", x, l.cycle, class-l.tail))
	}
	if l.tail > 0 {
		conditions = append(conditions, fmt.Sprintf("%s >= %d", x, l.from+l.tail))
	}
	return strings.Join(conditions, " and ")
}
