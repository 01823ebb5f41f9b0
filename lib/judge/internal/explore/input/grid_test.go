package input

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
)

func TestDrawnGridsKeepToTheirSidesAndReadBack(t *testing.T) {
	for _, c := range []Column{{Name: "g", Kind: Grid, Values: Range{Lo: -3, Hi: 99}}, {Name: "g", Kind: Board, Letters: ".] "}} {
		c.SetSides(Range{Lo: 2, Hi: 4}, Range{Lo: 1, Hi: 6})
		columns := Columns{c, {Name: "k", Kind: Integer, Values: Range{Hi: 9}}}
		d, shapes := NewDrawer(columns), map[string]int{}
		for range 500 {
			in := d.Draw(d.Within(6, 9))
			rows := Rows(in[0])
			shapes[fmt.Sprint("ragged ", len(rows[0]) != len(rows[1]))]++
			if len(rows) < 2 || len(rows) > 4 || len(rows[0]) < 1 || len(rows[0]) > 6 || !columns.Has(in) {
				t.Fatalf("%s is outside", columns.Format(in))
			}
			back, err := columns.Parse(columns.Format(in), strconv.Atoi)
			if err != nil || !slices.EqualFunc(back, in, slices.Equal) {
				t.Fatalf("%s reads as %v (%v)", columns.Format(in), back, err)
			}
		}
		if len(shapes) != 2 {
			t.Errorf("the shapes are %v", shapes)
		}
		if _, way := columns.Outside(Input{FromRows(Bytes("..")), {1}}); way != "has too few or too many rows" {
			t.Errorf("one row %s", way)
		}
	}
}
