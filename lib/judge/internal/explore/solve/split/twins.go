package split

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/input"
)

// keyCost is the work of making an input's key and looking it up.
const keyCost = 3

// twins are cases that differ in one column only.
type twins struct {
	column int
	first  []int // for each case, the first of its twins, which may be itself
}

func isDroppable(columns input.Columns, i int) bool {
	return len(columns) > 1 && !columns[i].Kind.HasLength
}

func twinsOf(cases *input.Cases, column int) twins {
	t, firsts := twins{column: column}, map[string]int{}
	for i := range cases.Len() {
		key := cases.Columns.Key(cases.At(i).With(column, 0))
		if _, ok := firsts[key]; !ok {
			firsts[key] = i
		}
		t.first = append(t.first, firsts[key])
	}
	return t
}

// merge returns some cases without their later twins, if that shows that the column does not matter among them:
// it has one value, or twins agree, and enough of them have an answer other than the commonest.
func (t twins) merge(columns input.Columns, answers, members []int) (firsts []int, ok bool) {
	const leastWitnesses = 12 // each is at least a bit of evidence
	if values := columns[t.column].Values; values.Lo == values.Hi {
		return members, true
	}
	var repeated []int
	earlier := slices.Repeat([]int{-1}, len(answers))
	for _, i := range members {
		switch twin := earlier[t.first[i]]; {
		case twin < 0:
			earlier[t.first[i]], firsts = i, append(firsts, i)
		case answers[twin] != answers[i]:
			return nil, false
		default:
			repeated = append(repeated, answers[i])
		}
	}
	// Most cases should have a twin, or the column may matter just where they have none.
	if len(repeated) < max(len(firsts)/2, 1) {
		return nil, false
	}
	usual := piecewise.Commonest(repeated)
	return firsts, len(slices.DeleteFunc(repeated, func(answer int) bool { return answer == usual })) >= leastWitnesses
}
