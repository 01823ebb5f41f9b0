package source

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// findBounds narrows the range of a number that a skip keeps below another column, whose range is small: k, where
// k <= n <= 8. Such a game may have so few inputs that all can be checked, and no larger ones to confirm a guess by.
func (t *tabulator) findBounds() {
	const mostBound = 100 // a larger range leaves inputs enough beyond the table
	about := t.source.About()
	if !about.CanSkip || !about.Columns.AreNumbers() {
		return
	}
	bound := 0
	for _, c := range about.Columns {
		if c.Kind == input.Integer && c.Values.Hi <= mostBound {
			bound = max(bound, c.Values.Hi)
		}
	}
	for i, c := range about.Columns {
		if bound == 0 || !c.Values.Has(bound) || c.Values.Hi == bound {
			continue
		}
		// That valid inputs come up to the bound shows that it is this one which stops them.
		atBound := input.Range{Lo: max(c.Values.Lo, bound-1), Hi: bound}
		beyond := input.Range{Lo: bound + 1, Hi: c.Values.Hi}
		if !t.hasValid(i, beyond) && t.hasValid(i, atBound) {
			about.Columns[i].Values.Hi = bound
			const note = "Every input that was tried with %s > %d is skipped, so its range ends there."
			about.Notes = append(about.Notes, fmt.Sprintf(note, c.Name, bound))
		}
	}
}

// hasValid reports whether it finds a valid input with one column in a range, among the smallest and at random.
func (t *tabulator) hasValid(column int, values input.Range) bool {
	const smallest, draws, doublings = 2000, 1000, 60
	columns := slices.Clone(t.source.About().Columns)
	columns[column].Values = values
	drawer := input.NewDrawer(columns)
	for _, constant := range t.source.About().Constants {
		drawer.Constants = append(drawer.Constants, constant.Value)
	}
	// The draws come first, as most games have a valid one among the first few.
	for i := range draws {
		if t.source.Valid(drawer.Draw(drawer.Within(1, 2<<(i%doublings)))) {
			return true
		}
	}
	return slices.ContainsFunc(columns.Smallest(smallest), t.source.Valid)
}
