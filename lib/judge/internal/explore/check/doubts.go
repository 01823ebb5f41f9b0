package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/source"
)

// unrun returns the statements that never ran where the guess was checked, in the functions that did.
func (t *trial) unrun() (statements []source.Statement) {
	t.ran.Add(t.about.Ran)
	for i, s := range t.about.Statements {
		if t.ran.Has(s.Function) && !t.ran.Has(i+1) && (s.Limit == 0 || t.matters(s)) {
			statements = append(statements, s)
		}
	}
	return statements
}

// matters reports whether a statement that never ran leaves the guess in doubt.
// A limit that no range goes beyond does not, and nor does what cannot run.
func (t *trial) matters(s source.Statement) bool {
	isBeyond := func(c input.Column) bool {
		return c.Kind.HasValues && max(c.Values.Hi, -c.Values.Lo) > s.Limit ||
			c.Kind.HasLength && c.Lengths.Hi > s.Limit
	}
	return s.Matters && (s.Limit == 0 || s.Limit != t.Mod && slices.ContainsFunc(t.columns, isBeyond)) &&
		(s.Guard == nil || s.Guard.MayHold(t.rangesOfPlay()))
}

// rangesOfPlay returns those that the numbers keep within, unless a move has been seen to leave them.
func (t *trial) rangesOfPlay() (ranges []input.Range) {
	for _, c := range t.about.Columns {
		if c.Kind == input.Integer && !t.hasLeftRanges {
			ranges = append(ranges, c.Values)
		} else {
			ranges = append(ranges, input.Range{Lo: math.MinInt, Hi: math.MaxInt})
		}
	}
	return ranges
}

// addDoubts says what keeps a guess that never failed from being confirmed.
func (t *trial) addDoubts() {
	t.Unrun = t.unrun()
	if t.breakdown != "" && !strings.Contains(strings.Join(t.Stops, ""), t.breakdown) {
		t.Stops = append(t.Stops, fmt.Sprintf("Some inputs are unchecked, since %s.", t.breakdown))
	}
	if t.IsWhole {
		return
	}
	for _, s := range t.Unrun {
		switch {
		case !t.matters(s):
		case s.Limit != 0:
			t.doubt(fmt.Sprintf("No input that was checked reaches the %s on line %d, where the game may change.",
				input.Power(s.Limit), s.Line))
		default:
			t.doubt(fmt.Sprintf("Line %d never ran, and may change the game.", s.Line))
		}
	}
	// A search may be quick just where the game is trivial. The inputs that end are then no fair sample.
	const manyTrivial = 30 // with fewer, the brute force is slow everywhere, and Checked says how slow
	isUneven := library.Greatest(t.about.Ended) >= manyTrivial
	for i, ended := range t.about.Ended {
		if s := t.about.Statements[i]; isUneven && ended < 0 && t.ran.Has(i+1) && s.Limit == 0 && t.matters(s) {
			const text = "Most calls that reached line %d were too slow to finish. That line may change the game."
			t.doubt(fmt.Sprintf(text, s.Line))
			break
		}
	}
	// A slow brute force of one number has only a few inputs to give, but each doubles the work of the last.
	t.fewest = 30
	if t.columns.IsOneNumber() && t.game == nil {
		t.fewest = 8
	}
	t.IsTooFew = t.Checked < t.fewest && t.Doubts == nil
	if t.Checked < t.fewest {
		t.doubt(fmt.Sprintf("It could be checked at only %s beyond the table.", term.Count(t.Checked, "input")))
		return
	}
	for _, answer := range t.answersToShow() {
		// An answer that thins out, as at the powers of 2, is checked as often as it comes.
		const fewestOfEach, usualShare = 3, 20
		inCases := len(slices.DeleteFunc(slices.Clone(t.cases.Answers[t.cases.Len()/2:]),
			func(other int) bool { return other != answer }))
		if t.answers[answer] < fewestOfEach &&
			(usualShare*2*inCases > t.cases.Len() || t.Unchecked > t.Checked/usualShare) {
			t.doubt(fmt.Sprintf("Beyond the table it could be checked at only %s where %s.",
				term.Count(t.answers[answer], "input"), guess.Verdict(t.about.Question, answer)))
		}
	}
}

// doubt adds a doubt, unless there are enough to show.
func (t *trial) doubt(sentence string) {
	const most = 4
	if len(t.Doubts) < most && !slices.Contains(t.Doubts, sentence) {
		t.Doubts = append(t.Doubts, sentence)
	}
}

// answersToShow returns the answers that a check must meet: those of the larger half of the cases, or of
// numbers just 0.
func (t *trial) answersToShow() []int {
	answers := slices.Compact(slices.Sorted(slices.Values(t.cases.Answers[t.cases.Len()/2:])))
	if !t.hasFewAnswers() {
		return slices.DeleteFunc(answers, func(answer int) bool { return answer != 0 })
	}
	return answers
}

// HoldBack counts as checked so many cases of the table, which the guess was found without.
func (e *Evidence) HoldBack(cases int) {
	if e.IsTooFew && e.Checked+cases >= e.fewest {
		e.HeldBack, e.IsTooFew, e.Doubts = cases, false, nil
	}
}
