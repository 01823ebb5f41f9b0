package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/report/chart"
	"grundy/lib/judge/internal/explore/solve/sequence"
	"grundy/lib/judge/internal/explore/source"
)

// This file shows the cases, and says which inputs are valid.

func showCases(w io.Writer, f *Finding) {
	switch play := f.About.Play; {
	case f.About.CountsMoves:
		fmt.Fprintln(w, "From the rules: how many moves win")
	case play == source.Winners && f.About.HasPoints:
		fmt.Fprintf(w, "From the rules: %v, by making the last move; points do not count\n", play)
	case play != source.Unsaid:
		fmt.Fprintf(w, "From the rules: %v\n", play)
	case !f.About.IsTable():
		fmt.Fprintf(w, "From the brute force: func%s\n", guess.Signature(f.About.Question))
	}
	if isSequence(f.Cases) {
		showSequence(w, f)
		return
	}
	cases := f.Cases
	var shares []string
	for _, answer := range shownAnswers(cases) {
		shares = append(shares, fmt.Sprintf("%d of them %s", count(cases, answer), having(cases.Question, answer)))
	}
	fmt.Fprintf(w, "Table: %s of %q, %s\n", term.Count(cases.Len(), "case"), cases.Columns.String(),
		strings.Join(shares, ", "))
	if len(cases.Columns) == 2 && cases.Columns.AreNumbers() && cases.Sense != input.Choice {
		chart.Cases(w, cases, zeroMeans(f))
	}
}

// zeroMeans says what the answer 0 stands for, or returns "" if it is only a number.
func zeroMeans(f *Finding) string {
	if f.Cases.Sense == input.Winner || f.About.Play == source.Values {
		return "a losing position"
	} else if f.Cases.Sense == input.Truth {
		return "false"
	}
	return ""
}

// isSequence reports whether most of the cases run up by 1, with answers that read as numbers.
func isSequence(cases *input.Cases) bool {
	_, terms := cases.Run()
	return 2*len(terms) > cases.Len() && cases.Sense != input.Choice
}

func showSequence(w io.Writer, f *Finding) {
	const mostRuns, shortestMean = 24, 8 // so few runs fit two lines, and so long ones do not show in the first terms
	from, terms := f.Cases.Run()
	base := f.DigitBase
	if f.Best != nil && !sequence.ReadsDigits(f.Best.Guess) {
		base = 0
	}
	chart.Start(w, from, terms)
	chart.Zeros(w, from, terms, base, zeroMeans(f))
	if starts := sequence.RunStarts(terms, mostRuns); len(starts) > 1 && len(terms) >= shortestMean*len(starts) &&
		f.Best == nil {
		chart.Runs(w, from, terms, starts)
	}
}

// shownAnswers returns those that a contestant would look at: each word, or else 0.
func shownAnswers(cases *input.Cases) []int {
	if cases.Sense == input.Choice {
		return slices.Compact(slices.Sorted(slices.Values(cases.Answers)))
	}
	return []int{0}
}

func count(cases *input.Cases, answer int) int {
	return len(slices.DeleteFunc(slices.Clone(cases.Answers), func(other int) bool { return other != answer }))
}

func having(q input.Question, answer int) string {
	if q.Sense == input.Winner {
		return "lost by the player to move"
	}
	return "with the answer " + q.Say(answer)
}

// showSmallest lists the smallest inputs with each answer that is shown, and where the answers are numbers, those.
func showSmallest(w io.Writer, f *Finding) {
	const shown = 32
	cases := f.Cases
	if isSequence(cases) {
		return
	}
	list := func(heading string, some *input.Cases, withAnswers bool) {
		var words []string
		for i := range min(some.Len(), shown) {
			words = append(words, some.Columns.Brief(some.At(i)))
			if withAnswers {
				words[i] += " : " + some.Say(some.Answers[i])
			}
		}
		fmt.Fprintf(w, "\nThe smallest %s:\n", heading)
		chart.Wrap(w, " ", strings.Split(strings.Join(words, ";\n"), "\n"))
	}
	isNumber := cases.Sense == input.Number && len(library.Distinct(cases.Answers)) > 2
	for _, answer := range shownAnswers(cases) {
		switch some := cases.Where(func(_ input.Input, other int) bool { return other == answer }); {
		case some.Len() == 0:
			isNumber = true
		case zeroMeans(f) == "a losing position":
			list("losing positions", some, false)
		case !isNumber:
			list("inputs "+having(cases.Question, answer), some, false)
		}
	}
	if isNumber && !(len(cases.Columns) == 2 && cases.Columns.AreNumbers()) { // those have their picture
		list("cases, each with its answer", cases, true)
	}
}

// validity says which inputs a program takes, and what it was found to ignore.
func validity(f *Finding) []string {
	all := []string{"The ranges: " + f.About.Columns.RangeText() + "."}
	for _, c := range f.About.Columns {
		if c.Sorted && f.About.Play == source.Unsaid && !f.About.CountsMoves {
			all = append(all, fmt.Sprintf("The order of %s has changed no answer.", c.Name))
		} else if c.LettersAlike {
			all = append(all, fmt.Sprintf("Renaming the letters of %s has changed no answer.", c.Name))
		}
	}
	return append(all, conditions(f)...)
}

// conditions says what a valid input must meet beyond the ranges.
func conditions(f *Finding) (all []string) {
	about := f.About
	for _, c := range about.Columns {
		if c.Distinct && !about.IsTable() {
			all = append(all, fmt.Sprintf("The values of %s must be distinct.", c.Name))
		}
	}
	if len(about.Facts) > 0 {
		all = append(all, "In every line of the table, "+strings.Join(about.Facts, "; ")+".")
	}
	if len(about.Skipped) > 0 {
		sentence := fmt.Sprintf("Some inputs are skipped, such as %s.", about.Columns.Brief(about.Skipped[0]))
		if f.Valid != nil {
			truth := input.Question{Sense: input.Truth}
			asValidity := strings.NewReplacer(guess.Verdict(truth, 1), "an input is valid", guess.Verdict(truth, 0),
				"an input is skipped")
			sentence += " As far as was tried, " + strings.TrimSuffix(
				asValidity.Replace(strings.Join(f.Valid.Statement(), "; ")), ".") + "."
		}
		all = append(all, sentence)
	}
	if about.Reached != nil {
		all = append(
			all,
			fmt.Sprintf(
				"Moves lead to positions that are skipped, such as %s, and play goes on there; leave out a move that is not allowed.",
				about.Columns.Brief(about.Reached)),
		)
	}
	return all
}

// WhyInvalid says why a source does not take an input.
func WhyInvalid(about *source.About, in input.Input) string {
	i, way := about.Columns.Outside(in)
	switch {
	case i < 0 && about.IsTable():
		return "the table has no position of this kind. In every line of it, " + strings.Join(about.Facts, "; ")
	case i < 0:
		return "it is skipped, so it is no valid input"
	}
	c := about.Columns[i]
	if about.IsTable() && strings.HasSuffix(way, "too small") {
		return fmt.Sprintf("the table has no %s below %d", c.Name, c.Values.Lo)
	}
	return fmt.Sprintf("%s %s; nothing was checked unless %s", c.Name, way, about.Columns.RangeText())
}
