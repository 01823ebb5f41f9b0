package program

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

var plays = map[string]source.Play{
	"winners": source.Winners,
	"misere":  source.MisereWinners,
	"values":  source.Values,
	"scores":  source.Scores,
}

// apply takes in the words of a setting.
func (d *description) apply(words []string) error {
	switch name := words[0]; {
	case name == "heap" && d.Play == source.Unsaid:
		d.Play = source.Values
	case name == "heap":
	case name == "moves" && d.isBrute:
		return errors.New("ExploreWinningMoves needs rules; under ExploreAnswer, return the count yourself")
	case name == "moves":
		d.CountsMoves = true
	case plays[name] != source.Unsaid:
		return d.setPlay(plays[name])
	case name == "range" && len(words) == 4:
		lo, _ := strconv.Atoi(words[2])
		hi, _ := strconv.Atoi(words[3])
		return d.setRange(words[1], input.Range{Lo: max(lo, -input.MaxNumber), Hi: min(hi, input.MaxNumber)})
	case name == "letters" && len(words) == 3:
		return d.setLetters(words[1], words[2])
	case name == "same":
		return d.setSameLength(words[1:])
	case name == "vertices":
		return d.setVertices(words[1:])
	case name == "hint" && len(words) == 6:
		number, _ := strconv.Atoi(words[5])
		return d.addHint(functionOf(words), number)
	default:
		return fmt.Errorf("%q is no setting", strings.Join(words, " "))
	}
	return nil
}

func (d *description) setPlay(play source.Play) error {
	switch {
	case d.isBrute:
		return fmt.Errorf(
			"a setting asks for %v, but only rules have that; under ExploreAnswer the function says what is asked",
			play)
	case d.Play == source.MisereWinners && play == source.Values:
		return errors.New("misère play has no Grundy values; leave out ExploreValues")
	case d.Play != source.MisereWinners:
		d.Play = play
	}
	return nil
}

// column returns the number of the column with a name: that in the report, or the one that it was given.
// A setting may need it to be of certain kinds.
func (d *description) column(setting, name string, kinds ...*input.Kind) (int, error) {
	i := max(slices.Index(d.Columns.Names(), name), slices.Index(d.givenNames, name))
	switch {
	case (i < 0 || name == "") && d.isBrute:
		return 0, fmt.Errorf("%s: the function has no parameter %q, only %q", setting, name, d.Columns.String())
	case i < 0 || name == "":
		return 0, fmt.Errorf("%s: the position has no %q, only %q", setting, name, d.Columns.String())
	case !slices.Contains(kinds, d.Columns[i].Kind):
		return 0, fmt.Errorf("%s does not go with %s, whose type is %s", setting, name, d.Columns[i].Kind.Go.Type)
	}
	return i, nil
}

func (d *description) setRange(name string, r input.Range) error {
	if r.Lo > r.Hi {
		return fmt.Errorf("ExploreRange(%q) must not be empty", name)
	}
	inner, isOneLength := strings.CutPrefix(name, "len(")
	switch {
	case isOneLength:
		inner, index, isRow := strings.Cut(strings.TrimSuffix(inner, ")"), "[")
		i, err := d.column("ExploreRange", inner, input.List, input.Word, input.Tree, input.Grid, input.Board)
		if err != nil {
			return err
		} else if isRow && (d.Columns[i].Kind.Row == nil || index != "i]" && index != "0]") {
			return fmt.Errorf(`ExploreRange(%q): a grid g has the lengths "len(g)" and "len(g[i])"`, name)
		}
		own := side{column: i, isRow: isRow}
		d.hasOwnLengths = append(d.hasOwnLengths, own)
		d.setLengths(own, r)
	case name == "len" && !d.Columns.AreNumbers() && !slices.Contains(d.givenNames, name):
		for i := range d.Columns {
			for _, s := range []side{{column: i}, {column: i, isRow: true}} {
				if !slices.Contains(d.hasOwnLengths, s) {
					d.setLengths(s, r)
				}
			}
		}
	default:
		i, err := d.column("ExploreRange", name, input.Integer, input.Flag, input.Vertex, input.List, input.Grid)
		if err != nil {
			return err
		}
		if d.Columns[i].Kind == input.Flag {
			r = input.Range{Lo: d.Columns[i].Values.Clamp(r.Lo), Hi: d.Columns[i].Values.Clamp(r.Hi)}
		} else if strings.HasPrefix(d.kinds[i], "uint") {
			r.Lo = max(r.Lo, 0)
		}
		d.Columns[i].Values, d.Columns[i].DeclaresValues = r, d.Columns[i].Kind.HasValues
		d.floating = slices.DeleteFunc(d.floating, func(column int) bool { return column == i })
	}
	return nil
}

// A side is the length of a column, or that of its rows.
type side struct {
	column int
	isRow  bool
}

func (d *description) setLengths(s side, r input.Range) {
	c := &d.Columns[s.column]
	c.DeclaresLengths = c.Kind.HasLength
	r = input.Range{Lo: max(r.Lo, expr.Indicator(c.Kind == input.Tree)), Hi: min(r.Hi, input.MaxLength)}
	switch {
	case c.Kind.Row != nil && s.isRow:
		c.SetSides(c.Sides[0], r)
	case c.Kind.Row != nil:
		c.SetSides(r, c.Sides[1])
	case !s.isRow:
		c.Lengths = r
	}
}

func (d *description) setLetters(name, letters string) error {
	i, err := d.column("ExploreLetters", name, input.Word, input.Board)
	if err != nil {
		return err
	}
	if letters == "" || strings.ContainsFunc(letters, func(letter rune) bool { return letter > unicode.MaxASCII }) {
		return fmt.Errorf("ExploreLetters(%q) needs ASCII letters, one at least", name)
	}
	d.Columns[i].Letters = ""
	for _, letter := range letters {
		if !strings.ContainsRune(d.Columns[i].Letters, letter) {
			d.Columns[i].Letters += string(letter)
		}
	}
	return nil
}

func (d *description) setSameLength(names []string) error {
	if len(names) < 2 {
		return errors.New("ExploreSameLength needs two names or more")
	}
	d.groups++
	for _, name := range names {
		i, err := d.column("ExploreSameLength", name, input.List, input.Word, input.Tree)
		if err != nil {
			return err
		}
		old := d.Columns[i].Group
		for j := range d.Columns {
			if j == i || old != 0 && d.Columns[j].Group == old {
				d.Columns[j].Group = d.groups
			}
		}
	}
	return nil
}

func (d *description) setVertices(names []string) error {
	if d.Columns.Index(input.Tree) < 0 {
		return errors.New("ExploreVertices needs a parameter of the type *Forest")
	}
	for _, name := range names {
		i, err := d.column("ExploreVertices", name, input.Integer, input.Vertex)
		if err != nil {
			return err
		}
		d.Columns[i].Kind, d.Columns[i].Values = input.Vertex, input.Range{Lo: 0, Hi: input.MaxLength}
	}
	return nil
}

func (d *description) addHint(f function, number int) error {
	name := strings.TrimPrefix(f.name, "main.")
	var wanted, given []string
	for _, c := range d.Columns {
		wanted = append(wanted, c.Kind.Go.Type)
	}
	for kind := range strings.SplitSeq(strings.TrimSuffix(f.kinds, ";"), ";") {
		given = append(given, goType(kind))
	}
	switch {
	case !d.code.declares(name):
		return fmt.Errorf(
			"ExploreHint: the function on line %d needs a name and a declaration of its own, so that term can call it",
			f.line)
	case !slices.Equal(wanted, given) || f.result != "int" && f.result != "list":
		return fmt.Errorf("ExploreHint: %s must take (%s), as term does, and return int or []int", name,
			strings.Join(wanted, ", "))
	case slices.Contains(d.Columns.Names(), name) || name == "term":
		return fmt.Errorf("ExploreHint: the name %s is taken; rename the function", name)
	}
	d.hints = append(d.hints, hint{name: name, number: number, isList: f.result == "list"})
	return nil
}
