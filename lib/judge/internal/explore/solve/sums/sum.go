package sums

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

//go:embed helpers.go
var helperFiles embed.FS

var helpers = guess.NewLibrary(helperFiles)

// A sum is the guess that the answer follows from the xor of the parts' values.
type sum struct {
	question  input.Question
	cut       *cut
	reading   reading
	formulas  []formula
	formulaOf []int // by kind
}

// A formula gives the values of some kinds of part.
type formula struct {
	guess.Guess
	name     string
	question input.Question
}

// call writes the formula's name with these first arguments, and the names of its columns for the rest.
func (f formula) call(first ...string) string {
	return f.name + "(" + strings.Join(slices.Concat(first, f.question.Columns.Names()[len(first):]), ", ") + ")"
}

func (s *sum) Name() string { return "a sum of games" }

// outline states all but the formulas.
func (s *sum) outline() (lines []string) {
	xor := "the xor of " + s.formulas[0].call() + " over " + s.cut.over
	var kinds []string
	switch {
	case s.cut.over == "": // each kind is a column
		var calls []string
		for kind, name := range s.cut.kinds {
			calls = append(calls, s.formulas[s.formulaOf[kind]].call(name))
		}
		xor = strings.Join(calls, " ^ ")
	case len(s.formulas) > 1:
		xor = "the xor, over " + s.cut.over + ", of"
		for kind, which := range s.cut.kinds {
			kinds = append(kinds, "  "+s.formulas[s.formulaOf[kind]].call()+" for one "+which)
		}
	}
	if s.reading.isValue {
		return append([]string{"the answer is " + xor}, kinds...)
	}
	verdict := guess.VerdictWhen(s.question, s.reading.lose, s.reading.win, "G = 0")
	return append([]string{verdict, "G = " + xor}, kinds...)
}

func (s *sum) Statement() []string {
	lines := s.outline()
	for _, f := range s.formulas {
		lines = append(lines, "where "+f.call()+" is given by")
		for _, line := range f.Statement() {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

func (s *sum) At(in input.Input) (int, error) {
	xor := 0
	for _, p := range s.cut.parts(in) {
		if p.kind < 0 {
			return 0, guess.ErrOutside
		}
		value, err := s.formulas[s.formulaOf[p.kind]].At(s.cut.input(p))
		if err != nil {
			return 0, err
		}
		xor ^= value
	}
	return s.reading.answer(xor), nil
}

func (s *sum) Limits() guess.Limits {
	limits := guess.NoLimits
	for _, f := range s.formulas {
		limits.Largest = min(limits.Largest, f.Limits().Largest)
	}
	limits.Longest = min(limits.Longest, limits.Largest) // a part's numbers may be lengths and places
	return limits
}

func (s *sum) Write(f *guess.Function) {
	f.Use(helpers)
	if s.cut.over != "" {
		f.Takes("a call of a part's function for each part")
	}
	names := make([]string, len(s.formulas))
	for i, formula := range s.formulas {
		names[i] = f.Part(strings.ToUpper(formula.name), "returns "+formula.call()+", the Grundy value of one part.", formula.question, formula.Guess)
	}
	xor := f.Local("xor")
	f.Linef("%s := 0", xor)
	s.cut.loop(f, func(kind int, args ...string) string {
		for _, column := range s.cut.shared {
			args = append(args, f.Columns[column].Name)
		}
		return fmt.Sprintf("%s ^= %s(%s)", xor, names[s.formulaOf[kind]], strings.Join(args, ", "))
	})
	switch {
	case s.reading.isValue:
		f.Return(xor)
	case s.reading == reading{lose: 0, win: 1}:
		f.ReturnTruth(xor + " != 0")
	default:
		f.Linef("if %s == 0 {", xor)
		f.ReturnAnswer(s.reading.lose)
		f.Linef("}")
		f.ReturnAnswer(s.reading.win)
	}
}
