// Package report has all of explore's prose. Beneath it, chart draws.
package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/check"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/source"
	"grundy/lib/judge/internal/explore/source/table"
)

// A Finding is all that the exploring of a source gave.
type Finding struct {
	About     *source.About
	Cases     *input.Cases
	Valid     guess.Guess // true where a program does not skip the input, if that has a formula
	DigitBase int

	Best        *Candidate // confirmed, or nil
	Unconfirmed *Candidate
	Refuted     []Candidate
	CasesWanted int
	Leads       []solve.Lead

	// Finish sets these.
	Text    string   // the report
	Remarks []string // end the comment of the function
}

// A Candidate is an offer with the outcome of its check.
type Candidate struct {
	solve.Offer
	check.Evidence
	Proof string // why it is certain, if it is

	Rival      guess.Guess // another that has passed the check too
	Decider    input.Input // where they differ
	IsTied     bool        // nothing prefers it to the rival
	FallsShort bool        // its function does not cover the ranges that the user has declared
}

// AddLeads adds leads. Each takes the place of an earlier one that begins alike, since a later search has
// looked further.
func (f *Finding) AddLeads(leads []solve.Lead) {
	const alike = 16 // bytes, which come before any figure
	for _, lead := range leads {
		start := lead.Heading[:min(len(lead.Heading), alike)]
		f.Leads = slices.DeleteFunc(f.Leads, func(old solve.Lead) bool { return strings.HasPrefix(old.Heading, start) })
	}
	f.Leads = append(f.Leads, leads...)
}

// Finish puts the finding into words.
func (f *Finding) Finish() {
	var text strings.Builder
	write(&text, f)
	f.Text = text.String()
	if c := cmp.Or(f.Best, f.Unconfirmed); c != nil {
		f.Remarks = remarks(f, c)
	}
}

func write(w io.Writer, f *Finding) {
	showCases(w, f)
	sentences(w, f.About.Notes...)
	if !f.About.IsTable() {
		sentences(w, validity(f)...)
	}
	const shown = 3
	for _, c := range f.Refuted[max(0, len(f.Refuted)-shown):] {
		if f.Best == nil {
			showRefuted(w, f, c)
		}
	}
	switch {
	case f.Best == nil:
		showFailure(w, f)
	case f.Best.Proof != "":
		state(w, "proved", f.Best)
		sentences(w, f.Best.Proof)
	default:
		state(w, "guess", f.Best)
		showEvidence(w, f, f.Best)
		if c := f.Best; c.Rival != nil {
			fmt.Fprintf(w, "Beware: this fits too, and the position %s would decide between them:\n",
				f.About.Columns.Brief(c.Decider))
			indent(w, c.Rival.Statement())
		}
	}
}

func sentences(w io.Writer, all ...string) {
	for _, sentence := range all {
		fmt.Fprintln(w, sentence)
	}
}

func indent(w io.Writer, lines []string) {
	for _, line := range lines {
		fmt.Fprintf(w, "  %s\n", line)
	}
}

// state gives a guess. A false one is cut short, if it goes on to list many terms.
func state(w io.Writer, status string, g guess.Guess) {
	const mostLines = 7
	lines := g.Statement()
	if status == "false" && len(lines) > mostLines {
		lines = append(slices.Clip(lines[:2]), "...")
	}
	fmt.Fprintf(w, "\n%s: %s\n", status, g.Name())
	indent(w, lines)
}

func showRefuted(w io.Writer, f *Finding, c Candidate) {
	state(w, "false", c)
	r, q := c.Refutation, f.About.Question
	truth := "the answer is"
	if r.IsImplied {
		truth = "its own answers a move later imply"
	}
	fmt.Fprintf(w, "It fails against %s at %s: it gives %s, but %s %s.\n", f.About.Kind, q.Columns.Brief(r.Input),
		q.Say(r.Guessed), truth, q.Say(r.Right))
	if largest, _ := q.Columns.Extent(r.Input); largest > 1<<31 { // a product of two such numbers overflows
		fmt.Fprintln(w,
			"If your code overflows at that size, the fault may be its own; ExploreRange keeps the check below it.")
	}
}

func showFailure(w io.Writer, f *Finding) {
	c := f.Unconfirmed
	if c != nil {
		defer fmt.Fprintln(w, "To use it even so, add --unconfirmed.")
	}
	if c == nil || !f.About.Columns.IsOneNumber() {
		showSmallest(w, f)
	}
	switch {
	case c == nil:
		for _, lead := range f.Leads {
			fmt.Fprintf(w, "\n%s\n", lead.Heading)
			indent(w, lead.Lines)
		}
		fmt.Fprintf(w, "\nno pattern found: %s\n", advice(f))
	case c.FallsShort:
		state(w, "unconfirmed", c)
		showEvidence(w, f, c)
		fmt.Fprintf(w, "\nnot confirmed: it fits so far, but its function does not reach the end of your ranges%s\n",
			needsModulus(f))
	case c.IsTied:
		state(w, "unconfirmed", c)
		state(w, "unconfirmed, and as good", c.Rival)
		fmt.Fprintf(w, "\nnot confirmed: both fit the whole table; the position %s would decide between them\n",
			f.About.Columns.Brief(c.Decider))
	case c.MayBeChance:
		state(w, "unconfirmed", c)
		if !f.About.IsTable() {
			showEvidence(w, f, c)
		}
		fmt.Fprintf(w, "\nnot confirmed: it fits so far, but it could be chance; %s\n", moreCases(f))
	default:
		state(w, "unconfirmed", c)
		showEvidence(w, f, c)
		sentences(w, c.Doubts...)
		fmt.Fprintf(w,
			"\nnot confirmed: it fits so far, but the check has missed too much; try smaller constants, or a faster program\n")
	}
}

func moreCases(f *Finding) string {
	switch {
	case !f.About.IsTable():
		return "a faster program would reach further"
	case f.CasesWanted > table.MaxTerms:
		return "no table can be long enough to tell"
	case f.CasesWanted > 0:
		return fmt.Sprintf("try at least %d terms", f.CasesWanted)
	case f.About.Columns.IsOneNumber():
		return "try more terms"
	}
	return "try a larger table"
}

// advice says what to do when no guess fits.
func advice(f *Finding) string {
	switch {
	case f.About.IsTable() && f.CasesWanted > 0:
		return "one fits so far, but it could be chance; " + moreCases(f)
	case f.About.IsTable() && f.About.Columns.IsOneNumber():
		return "try more terms, or another --base"
	case f.About.IsTable():
		return "a column of your own, such as a sum or a count that seems to matter, may help"
	}
	signature := guess.Signature(input.Question{Columns: f.About.Columns})
	return fmt.Sprintf(
		"if a sum, a count or a list seems to matter, add the setting ExploreHint(hint), and\n  func hint%s { ... } // or []int",
		signature,
	)
}

// Unproved writes the report on a game whose heaps prove no period. It says whether the user's limit was the reason.
func Unproved(w io.Writer, f *Finding, isAtLimit bool) {
	showCases(w, f)
	remedy := "no more fit in memory"
	if isAtLimit {
		remedy = "--limit raises that"
	}
	fmt.Fprintf(w, "\nno pattern found: the heaps up to %d are too few to prove a period; %s\n", f.Cases.Len()-1,
		remedy)
}

func needsModulus(f *Finding) string {
	if f.About.Sense == input.Number {
		return "; if the answers outgrow 64 bits, add --mod M"
	}
	return ""
}
