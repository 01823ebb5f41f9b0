package source

import (
	"errors"
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// A plan says how large one round's table may get.
type plan struct{ cases, work, workOfOne int }

// patience is the work that one tiny input may take. Beyond it, the program is taken never to return.
const patience = 2 * Second

// A tabulator makes the tables of a program.
type tabulator struct {
	source Source
	plans  []plan

	round   int
	table   *input.Cases
	listed  map[string]bool
	plan    plan
	until   int // the source's work at which the table ends
	dearest int // the most work that an input of the table has taken
}

func newTabulator(source Source, plans []plan) tabulator {
	source.About().Rounds = len(plans)
	return tabulator{source: source, plans: plans}
}

// findFirst answers the smallest valid input, which shows what any call costs.
func (t *tabulator) findFirst() error {
	const tries = 20_000 // a condition that fewer inputs meet needs other columns
	about := t.source.About()
	inputs := about.Columns.Smallest(200)
	drawer := input.NewDrawer(about.Columns)
	for i := 0; i < tries && t.source.Spent() < patience; i++ {
		if i >= len(inputs) {
			inputs = append(inputs, drawer.Draw(drawer.Within(2+i/1000, 2+i/100)))
		}
		if !about.Columns.Has(inputs[i]) {
			continue
		}
		before := t.source.Spent()
		_, err := t.source.Answer(inputs[i], patience)
		about.LeastWork = t.source.Spent() - before
		if err != ErrSkipped {
			return t.explain(inputs[i], err)
		}
	}
	if len(about.Skipped) == 0 {
		return errors.New("the ranges leave no input")
	}
	return fmt.Errorf(
		"it skips every input that was tried, from %s to %s; ExploreRange and ExploreSameLength say where the valid ones are",
		about.Columns.Brief(about.Skipped[0]), about.Columns.Brief(about.Skipped[len(about.Skipped)-1]))
}

// explain returns the error that ends the exploring, for one at a small input.
func (t *tabulator) explain(in input.Input, err error) error {
	at := t.source.About().Columns.Brief(in)
	_, isGame := t.source.(Game)
	switch fault := new(Fault); {
	case errors.As(err, &fault) && isGame:
		return fmt.Errorf(
			"at the position %s the rule fails: %s; if that is no position of the game, ExploreRange or ExploreSkip keeps it out",
			fault.At, fault.Cause)
	case errors.As(err, &fault):
		return fmt.Errorf(
			"at the input %s the brute force fails: %s; if that input is not valid, ExploreRange or ExploreSkip keeps it out",
			fault.At, fault.Cause)
	case err == ErrTooCostly && isGame:
		return fmt.Errorf("from the position %s the rule did not return, or play does not end", at)
	case err == ErrTooCostly:
		return fmt.Errorf("at the input %s the brute force did not return", at)
	}
	return err
}

func (t *tabulator) Cases(round int, extra []input.Input) (*input.Cases, error) {
	about := t.source.About()
	wasSorted := t.dropFalseOrder(extra)
	if t.table == nil || round != t.round || wasSorted {
		t.round, t.plan = round, t.plans[round]
		t.plan.workOfOne = max(t.plan.workOfOne, 2*about.LeastWork)
		t.table, t.listed, t.until = new(input.Cases), map[string]bool{}, t.source.Spent()+t.plan.work
		fill := t.fillLists
		if about.Columns.AreNumbers() {
			fill = t.fillBox
		}
		if err := fill(); err != nil {
			return nil, err
		}
	}
	for _, in := range extra {
		if answer, err := t.source.Answer(in, t.plan.workOfOne); err == nil {
			t.list(in, answer)
		}
	}
	if t.table.Len() == 0 {
		return nil, errors.New("the ranges leave no input that is small enough to search")
	}
	t.table.Question = about.Question
	return t.table.Sorted(), nil
}

func (t *tabulator) list(in input.Input, answer int) {
	columns := t.source.About().Columns
	in = columns.Normal(in)
	if key := columns.Key(in); !t.listed[key] {
		t.listed[key] = true
		t.table.Add(in, answer)
	}
}

// ask returns the answer at an input of the table, or ErrSkipped, or ErrTooCostly, or an error that ends the exploring.
// A tidy input is one step larger than those before it, so a leap in its work means that something is wrong.
func (t *tabulator) ask(in input.Input, isTidy bool) (int, error) {
	const leap = 10_000 // a step makes even a search of all orders only some dozens of times slower
	before := t.source.Spent()
	answer, err := t.source.Answer(in, t.plan.workOfOne)
	if err == ErrTooCostly && isTidy && t.round == 0 && t.dearest*leap < patience {
		answer, err = t.source.Answer(in, patience)
		err = t.explain(in, err)
	}
	t.dearest = max(t.dearest, t.source.Spent()-before)
	switch {
	case !errors.As(err, new(*Fault)):
		return answer, err
	case t.round == 0 && isTidy:
		return 0, t.explain(in, err)
	}
	return 0, ErrTooCostly // the program has an array for small inputs, say
}

// fillBox tabulates a box of numbers. It grows a side at a time, and least where that makes the calls slower.
func (t *tabulator) fillBox() error {
	columns := t.source.About().Columns
	shape := columns.Shape(1, 1)
	layerWork := slices.Repeat([]float64{CallWork}, len(columns)) // of one input, on each side's last layer
	isClosed := make([]bool, len(columns))
	_, _, err := t.addLayer(columns, shape)
	for err == nil {
		side := -1
		for i, c := range columns {
			isOpen := !isClosed[i] && shape[i].Width <= c.Values.Hi-c.Values.Lo
			if isOpen &&
				(side < 0 || float64(shape[i].Width)*layerWork[i] < float64(shape[side].Width)*layerWork[side]) {
				side = i
			}
		}
		if side < 0 {
			break
		}
		old, wider := columns[side].Values.Window(shape[side].Width), columns[side].Values.Window(shape[side].Width+1)
		layer := slices.Clone(columns)
		layer[side].Values = input.Range{Lo: wider.Hi, Hi: wider.Hi}
		if wider.Hi == old.Hi {
			layer[side].Values = input.Range{Lo: wider.Lo, Hi: wider.Lo}
		}
		var isAdded bool
		layerWork[side], isAdded, err = t.addLayer(layer, layer.Fit(shape))
		isClosed[side] = !isAdded
		if isAdded {
			shape[side].Width++
		}
	}
	return err
}

// addLayer lists all the inputs of a shape, or none if they are too many or too slow.
// It returns the mean work of a valid one.
func (t *tabulator) addLayer(columns input.Columns, shape input.Shape) (work float64, isAdded bool, err error) {
	var layer []Known
	before := t.source.Spent()
	for in := range columns.All(shape) {
		if t.source.Spent() > t.until && t.table.Len() > 0 {
			return 0, false, nil
		}
		answer, err := t.ask(in, true)
		if err == nil {
			layer = append(layer, Known{Input: in, Answer: answer})
		}
		if IsFatal(err) {
			return 0, false, err
		} else if err == ErrTooCostly || t.table.Len()+len(layer) > t.plan.cases {
			return 0, false, nil
		}
	}
	for _, k := range layer {
		t.list(k.Input, k.Answer)
	}
	// Below this the cost of the pipe hides any growth, and every side counts as equally cheap.
	const cheap = 3 * CallWork
	return max(cheap, float64(t.source.Spent()-before)/columns.Count(shape)), true, nil
}
