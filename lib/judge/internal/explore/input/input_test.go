package input

import (
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func everyKind() Columns {
	some := Range{Lo: 1, Hi: 30}
	columns := Columns{
		{Kind: Tree, Lengths: some, Group: 1}, {Kind: List, Values: Range{Lo: -5, Hi: 1e9}, Lengths: some, Group: 1},
		{Kind: Vertex, Values: Range{Hi: MaxLength}}, {Kind: Word, Letters: `a ("`, Lengths: Range{Hi: 9}}, {Kind: Flag, Values: Range{Hi: 1}},
		{Kind: List, Values: Range{Hi: MaxNumber}, Lengths: Range{Hi: 5}, Sorted: true, Distinct: true}, {Kind: Integer, Values: Range{Lo: 7, Hi: MaxNumber}},
	}
	columns.Name()
	return columns
}

func TestDrawnInputsAreValidAndSurviveTheirText(t *testing.T) {
	columns := everyKind()
	drawer := NewDrawer(columns)
	drawer.Constants = []int{3, 1000}
	for i := range 400 {
		in := drawer.Draw(drawer.Within(i%40, []int{1, 5, 1e6, 1e17}[i%4]))
		if column, way := columns.Outside(in); column >= 0 {
			t.Fatalf("%s: %s %s", columns.Format(in), columns[column].Name, way)
		}
		parsed, err := columns.Parse(columns.Format(in), strconv.Atoi)
		if diff := cmp.Diff([]Input{in, in}, []Input{parsed, columns.FromKey(columns.Key(in))}, cmpopts.EquateEmpty()); diff != "" || err != nil {
			t.Fatalf("%s: %v\n%s", columns.Format(in), err, diff)
		}
		before := in.Clone()
		if near := drawer.Near(in); len(near[0]) != len(near[1]) || !cmp.Equal(in, before) {
			t.Fatalf("near %s is %s", columns.Format(before), columns.Format(near))
		}
	}
}

func TestAllGivesWhatCountSays(t *testing.T) {
	list := Column{Kind: List, Values: Range{Lo: 1, Hi: 99}, Lengths: Range{Hi: 9}}
	multiset, set := list, list
	multiset.Sorted, set.Sorted, set.Distinct = true, true, true
	for want, columns := range map[int]Columns{81: {list}, 15: {multiset}, 15 * 3: {set, everyKind()[6]}, 5 * 4: {everyKind()[0], everyKind()[2]}, 81 * 2: everyKind()[3:5]} {
		for i := range columns {
			columns[i].Group = 0
		}
		shape, keys := columns.Shape(4, 3), map[string]bool{}
		for in := range columns.All(shape) {
			keys[columns.Key(in)] = columns.Has(in)
		}
		for key, isValid := range keys {
			if !isValid {
				t.Errorf("%v is not valid", columns.FromKey(key))
			}
		}
		if len(keys) != want || int(columns.Count(shape)+0.5) != want {
			t.Errorf("listed %d and counted %v, want %d", len(keys), columns.Count(shape), want)
		}
	}
}

func TestOnlyTreesAreTrees(t *testing.T) {
	columns := everyKind()[:1]
	for text, want := range map[string]bool{
		"[-1]": true, "[-1 2 0]": true, "[-1 0 0 1]": true, "[0]": false, "[-1 -1]": false, "[-1 1]": false, "[-1 2 1]": false, "[-1 0 3]": false, "[]": false,
	} {
		if in, err := columns.Parse(text, strconv.Atoi); err != nil || columns.Has(in) != want {
			t.Errorf("%s: %v, want %t", text, err, want)
		}
	}
}

func TestParseRefusesOtherShapes(t *testing.T) {
	columns := everyKind()[5:]
	for _, text := range []string{"", "[1 2]", "1 2", "[1 2 3", "[1] 2 3", "[1] [2]", "[x] 2"} {
		if in, err := columns.Parse(text, strconv.Atoi); err == nil {
			t.Errorf("%q is read as %v", text, in)
		}
	}
	if in, err := columns.Parse(" ({1, 2}, 8) ", strconv.Atoi); err != nil || !slices.Equal(slices.Concat(in...), []int{1, 2, 8}) {
		t.Errorf("got %v, %v", in, err)
	}
}

func TestSmallSetsHaveEverySetOfASmallSum(t *testing.T) {
	columns := Columns{{Name: "a", Kind: List, Values: Range{Lo: 1, Hi: 1e9}, Lengths: Range{Lo: 1, Hi: 100}}}
	isListed := map[string]bool{}
	for _, in := range columns.SmallSets(400) {
		isListed[columns.Format(in)] = true
	}
	for _, set := range []string{"[7]", "[1 2 3]", "[2 3 4 5]", "[1 3 4 6]", "[1 2 3 4 5]"} {
		if !isListed[set] {
			t.Errorf("%s is missing", set)
		}
	}
	if isListed["[1 1]"] || isListed["[2 1]"] {
		t.Error("a list is no set, or is out of order")
	}
}
