package source

import (
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// findSymmetries finds out from the answers whether the names of a word's letters matter, and if asked,
// the order of a list.
func (t *tabulator) findSymmetries(ofLists bool) error {
	columns := t.source.About().Columns
	for i := range columns {
		var err error
		switch c := &columns[i]; {
		case c.Kind == input.List && c.Group == 0 && !c.Sorted && ofLists:
			c.Sorted, err = t.ignores(i, func(_ *input.Drawer, terms []int) { slices.Sort(terms) })
		case c.Kind == input.Word && len(c.Letters) > 1:
			c.LettersAlike, err = t.ignores(i, func(drawer *input.Drawer, terms []int) {
				names, letters := drawer.Random.Perm(len(c.Letters)), input.Bytes(c.Letters)
				for at, letter := range terms {
					terms[at] = letters[names[slices.Index(letters, letter)]]
				}
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ignores reports whether a change to one column keeps small inputs valid, and keeps their answers.
func (t *tabulator) ignores(column int, change func(drawer *input.Drawer, terms []int)) (bool, error) {
	// A formula that minds the change nearly always shows it in these, and the check finds one that does not.
	const tries, fewest, longest, width = 200, 30, 6, 7
	columns := t.source.About().Columns
	drawer := input.NewDrawer(columns)
	work, until, same := max(Millisecond, 2*t.source.About().LeastWork), t.source.Spent()+t.plans[0].work/6, 0
	for try := 0; try < tries && t.source.Spent() < until; try++ {
		in := drawer.Draw(columns.Shape(2+try%(longest-1), 2+try%(width-1)))
		if !columns.Has(in) {
			continue
		}
		changed := in.Clone()
		change(drawer, changed[column])
		before, err := t.source.Answer(in, work)
		if IsFatal(err) {
			return false, err
		} else if err != nil {
			continue
		}
		after, err := t.source.Answer(changed, work)
		switch {
		case IsFatal(err):
			return false, err
		case err == ErrSkipped || err == nil && after != before:
			return false, nil
		case err == nil:
			same++
		}
	}
	return same >= fewest, nil
}

// dropFalseOrder takes back that a list's order does not matter, if some inputs show that it does.
// It reports whether they do.
func (t *tabulator) dropFalseOrder(inputs []input.Input) bool {
	columns := t.source.About().Columns
	for _, in := range inputs {
		answer, _ := t.source.Answer(in, patience)
		if sorted, err := t.source.Answer(columns.Normal(in), patience); err != nil || sorted != answer {
			for i := range columns {
				columns[i].Sorted = false
			}
			return true
		}
	}
	return false
}
