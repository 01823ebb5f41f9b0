package source

import (
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// tableWidths are those of a table's random inputs: small terms repeat, and larger ones expose a coincidence.
var tableWidths = []int{2, 3, 4, 6, 9, 14, 24, 48}

// fillLists tabulates length after length: all the inputs with few values, and random ones with more.
// Short lists get large terms and long lists small ones, as a formula must be seen on both.
func (t *tabulator) fillLists() error {
	columns := t.source.About().Columns
	// Words and trees have few inputs of a length, and say more the longer they are.
	longest := 14
	if columns.Index(input.List) >= 0 || columns.HasGrid() {
		longest = 9
	}
	lengths := columns.Lengths(longest)
	if err := t.addSmallSets(); err != nil {
		return err
	}
	drawer := input.NewDrawer(columns)
	var tooCostly []input.Shape
	for i, length := range lengths {
		// One share is kept for the rare answers.
		shares := len(lengths) - i + 1
		cases, until := (t.plan.cases-t.table.Len())/shares, t.source.Spent()+2*(t.until-t.source.Spent())/(shares+1)
		before := t.table.Len()
		var tidy []input.Input
		if shape := columns.Widest(length, cases*2/3); columns.Count(shape) <= float64(cases) {
			tidy = slices.Collect(columns.All(shape))
			columns.Sort(tidy)
		}
		isShort := i < 3       // where even the random inputs are too small to be slow
		const triesForEach = 8 // some are skipped, and some have been listed
		for try := 0; try < triesForEach*cases && t.table.Len() < before+cases && t.source.Spent() < until; try++ {
			var in input.Input
			shape := t.randomShape(drawer, length)
			isTidy := try%3 != 2 && len(tidy) > 0
			switch {
			case isTidy:
				in, tidy = tidy[0], tidy[1:]
			case isBeyond(shape, tooCostly) && !columns.HasGrid(): // grids of one shape differ widely in size
				continue
			default:
				in = drawer.Draw(shape)
			}
			err := t.add(in, isTidy && isShort)
			switch {
			case IsFatal(err):
				return err
			case err == ErrTooCostly && isTidy:
				tidy = nil
			case err == ErrTooCostly:
				tooCostly = append(tooCostly, shape)
			}
		}
		if t.table.Len() == before && len(tooCostly) > 0 {
			break
		}
	}
	return t.addRare(drawer, lengths[len(lengths)-1])
}

// addSmallSets adds small sets to the table. It leaves t.dearest alone, so a slow set cannot hide a later hang.
func (t *tabulator) addSmallSets() error {
	const casesForEach, share = 25, 5 // they get a fifth of the work at most
	defer func(dearest int) { t.dearest = dearest }(t.dearest)
	until := t.source.Spent() + t.plan.work/share
	for _, in := range t.source.About().Columns.SmallSets(t.plan.cases / casesForEach) {
		if t.source.Spent() >= until {
			break
		} else if err := t.add(in, false); IsFatal(err) {
			return err
		}
	}
	return nil
}

// add lists an input if it is new and valid.
func (t *tabulator) add(in input.Input, isTidy bool) error {
	columns := t.source.About().Columns
	if !columns.Has(in) || t.listed[columns.Key(in)] {
		return nil
	}
	answer, err := t.ask(in, isTidy)
	if err == nil {
		t.list(in, answer)
	}
	return err
}

// randomShape returns a shape in which some column has the given length, and none a greater.
func (t *tabulator) randomShape(drawer *input.Drawer, length int) input.Shape {
	shape := make(input.Shape, len(drawer.Columns))
	common := tableWidths[drawer.Random.Intn(len(tableWidths))]
	for i := range shape {
		shape[i] = input.Size{Length: length, Width: common}
		if drawer.Random.Intn(2) == 0 {
			shape[i].Width = tableWidths[drawer.Random.Intn(len(tableWidths))]
		}
	}
	if i := drawer.Random.Intn(len(shape)); drawer.Columns[i].Group == 0 && hasOtherLength(drawer.Columns, i) {
		shape[i].Length = drawer.Random.Intn(length + 1)
	}
	return drawer.Columns.Fit(shape)
}

func hasOtherLength(columns input.Columns, column int) bool {
	return !slices.Delete(slices.Clone(columns), column, column+1).AreNumbers()
}

// isBeyond reports whether a shape is as large as two that were too costly. One alone may have been bad luck.
func isBeyond(shape input.Shape, tooCostly []input.Shape) bool {
	smaller := 0
	for _, other := range tooCostly {
		if slices.EqualFunc(shape, other,
			func(a, b input.Size) bool { return a.Length >= b.Length && a.Width >= b.Width }) {
			smaller++
		}
	}
	return smaller >= 2
}

// addRare adds neighbours of the cases whose answer is rare. They have it more often, and show where it ends.
func (t *tabulator) addRare(drawer *input.Drawer, longest int) error {
	const rareShare, mostAnswers = 8, 4
	times := map[int]int{}
	for _, answer := range t.table.Answers {
		times[answer]++
	}
	isRare := func(answer int) bool {
		return rareShare*times[answer] < t.table.Len() && (answer == 0 || len(times) <= mostAnswers)
	}
	var rare []input.Input
	for try, seen := 0, 0; try < t.plan.cases && t.table.Len() < t.plan.cases && t.source.Spent() < t.until; try++ {
		for ; seen < t.table.Len(); seen++ {
			if isRare(t.table.Answers[seen]) {
				rare = append(rare, t.table.At(seen))
			}
		}
		if len(rare) == 0 {
			break
		}
		in := drawer.Near(rare[drawer.Random.Intn(len(rare))])
		if _, length := drawer.Columns.Extent(in); length > longest {
			continue
		}
		if err := t.add(drawer.Columns.Normal(in), false); IsFatal(err) {
			return err
		}
	}
	return nil
}
