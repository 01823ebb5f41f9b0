package report

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/check"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
	"grundy/lib/judge/internal/explore/zeros"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/settings"
)

// This file answers what the options ask.

// Function prints Go source.
func Function(w io.Writer, text string) {
	fmt.Fprintf(w, "\n%s", text)
	if len(text) > settings.LeastSourceLimit {
		fmt.Fprintf(w, "// At %d KiB this may be too long to submit; OctalPeriod, SubtractionPeriod\n", len(text)>>10)
		fmt.Fprintln(w, "// or FindPeriod can work the table out when the solution runs.")
	}
}

// Written says that a solution has the function.
func Written(w io.Writer, path, name string, q input.Question, isChanged bool) {
	verb := "is already in"
	if isChanged {
		verb = "is now in"
	}
	fmt.Fprintf(w, "\nfunc %s%s %s %s.\n", name, guess.Signature(q), verb, path)
}

// OldTerm says that a solution keeps a function that this run has not found.
func OldTerm(w io.Writer, path, name string) {
	fmt.Fprintf(w, "\nNothing was written, so %s still has the %s of other rules.\n", path, name)
}

// FailedTrial returns the error that says why no function is given.
func FailedTrial(about *source.About, cause error) error {
	advice := ""
	if len(about.Hints) > 0 && !errors.As(cause, new(*program.CompileError)) {
		advice = "\nIn a solution, a hint runs without your main. If main fills a table for it, do that in func init."
	}
	return fmt.Errorf("the Go of this formula failed its test, so it is not printed or written: %w%s", cause, advice)
}

// Zeros states a count, last, after what it rests on.
func Zeros(w io.Writer, f *Finding, r zeros.Result, wantsGo bool) {
	if wantsGo && r.Go != "" {
		fmt.Fprintf(w, "\n%s", r.Go)
	}
	fmt.Fprintf(w, "\n%s\n", strings.Join(r.Method, "\n"))
	if wantsGo && r.Go == "" {
		fmt.Fprintln(w, "No function zeros is printed, since no small automaton reads them.")
	}
	if f.About.CanSkip {
		fmt.Fprintln(w, "Inputs that ExploreSkip rules out are not counted.")
	} else if len(f.About.Facts) > 0 {
		fmt.Fprintf(w, "As in the table, only inputs are counted where %s.\n", strings.Join(f.About.Facts, " and "))
	}
	if f.Best.Proof == "" {
		fmt.Fprintln(w, "The count rests on the guess, and is right only if that holds in the whole range.")
	}
	fmt.Fprintln(w, r)
}

// Basis says what the answer at an input rests on, and shows a best move.
// It is certain if the source has searched that input.
func Basis(w io.Writer, f *Finding, at input.Input, a check.Advice, isCertain bool) {
	if f.Best == f.Unconfirmed {
		fmt.Fprintln(w, "\nThe guess that gives this answer is not confirmed.")
	}
	if f.About.IsTable() {
		if f.Best.Proof == "" && !isListed(f.Cases, at) {
			fmt.Fprintln(w, "\nThis answer is the guess's, and is beyond the table, where nothing was checked.")
		}
		return
	}
	fmt.Fprintln(w)
	columns := f.About.Columns
	switch {
	case isCertain && f.About.CountsMoves:
		fmt.Fprintln(w, "Weighing each move from this position gives this answer too.")
	case isCertain:
		fmt.Fprintf(w, "A search by %s gives this answer too.\n", f.About.Kind)
	case a.IsListed:
		fmt.Fprintln(w, "This answer is the guess's. The moves from this very position bear it out.")
	case f.Best.Reach.Covers(at):
		fmt.Fprintln(w, "This answer is the guess's, and was not checked, though larger positions were.")
	default:
		fmt.Fprintf(w, "This answer is the guess's, and is beyond the check. That used inputs %s.\n",
			reach(columns, f.Best))
	}
	switch {
	case f.About.Play == source.Unsaid:
	case !a.IsListed:
		fmt.Fprintln(w, "No move is shown, since there are too many to weigh.")
	case !a.HasMoves:
		fmt.Fprintln(w, "There is no move.")
	case a.Best == nil:
		fmt.Fprintln(w, "Every move loses.")
	case f.About.Play == source.Scores:
		fmt.Fprintf(w, "A best move scores %d and leaves %s.\n", a.Best.Points, leaves(columns, a.Best))
	default:
		fmt.Fprintf(w, "A winning move leaves %s.\n", leaves(columns, a.Best))
	}
}

func isListed(cases *input.Cases, in input.Input) bool {
	in = cases.Columns.Normal(in)
	for i := range cases.Len() {
		if slices.EqualFunc(cases.At(i), in, slices.Equal) {
			return true
		}
	}
	return false
}

func leaves(columns input.Columns, move *check.Move) string {
	if len(move.Parts) == 0 {
		return "nothing"
	}
	var parts []string
	for _, part := range move.Parts {
		parts = append(parts, columns.Format(part))
	}
	return strings.Join(parts, " and ")
}

// Searched says that the answer that follows needs no formula.
func Searched(w io.Writer, about *source.About) {
	if about.CountsMoves {
		fmt.Fprintln(w, "\nThe moves from this position are few enough to weigh one by one.")
		return
	}
	fmt.Fprintf(w, "\nThis position is small enough to search by %s.\n", about.Kind)
}

// Answer puts the answer at an input alone on the last line. It is modulo mod unless that is 0.
func Answer(w io.Writer, q input.Question, at input.Input, answer, mod int) {
	label := "The answer at " + q.Columns.Brief(at)
	if q.Columns.IsOneNumber() {
		label = fmt.Sprintf("a(%d)", at[0][0])
	}
	if mod != 0 && q.Sense != input.Truth && q.Sense != input.Choice {
		label, answer = fmt.Sprintf("%s modulo %d", label, mod), (answer%mod+mod)%mod
	}
	fmt.Fprintf(w, "\n%s:\n%s\n", label, q.Say(answer))
}

// WhoWins returns the lines that say what a count of winning moves rests on.
func WhoWins(c *Candidate) []string {
	lines := []string{"In large positions each move is weighed by this guess, which has passed its check:"}
	for _, line := range c.Statement() {
		lines = append(lines, "  "+line)
	}
	return lines
}

// ListZeros states the counts of lists, last, after what they rest on.
func ListZeros(w io.Writer, r zeros.ListResult, wantsGo bool) {
	if wantsGo {
		fmt.Fprintf(w, "\n%s", r.Go)
	}
	fmt.Fprintln(w)
	sentences(w, r.Method...)
	fmt.Fprintln(w, "The count is right only if the game is such a sum in the whole range.")
	sentences(w, r.Counts...)
}
