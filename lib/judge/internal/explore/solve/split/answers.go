package split

import (
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// byAnswer solves a problem with three answers as two with two: where one answer holds, and which holds elsewhere.
func byAnswer(p solve.Problem) solve.Result {
	answers := slices.Compact(slices.Sorted(slices.Values(p.Answers)))
	if len(answers) != 3 {
		return solve.Result{}
	}
	// The rarest answer is tried first, as a draw is mostly the simplest to tell.
	count := func(answer int) int { return p.Where(func(_ input.Input, a int) bool { return a == answer }).Len() }
	slices.SortStableFunc(answers, func(a, b int) int { return count(a) - count(b) })
	for _, answer := range answers {
		if !p.Meter.Going() {
			break
		}
		whether := whether(p, answer)
		whether.Meter = p.Meter.Part(p.Meter.Left / 4)
		first := p.Solve(whether)
		if len(first.Offers) == 0 {
			continue
		}
		g := &either{answer: answer, question: whether.Question, whether: first.Offers[0].Guess}
		rest := restrict(p, func(in input.Input) bool {
			holds, err := g.whether.At(in)
			return err == nil && holds == 0
		})
		rest.Meter = p.Meter.Part(p.Meter.Left * 2 / 3)
		second := p.Solve(rest)
		if len(second.Offers) == 0 {
			continue
		}
		g.rest = second.Offers[0].Guess
		offer := solve.Offer{Guess: g, Cost: first.Offers[0].Cost + second.Offers[0].Cost, Doubt: !first.IsSettled() || !second.IsSettled()}
		return solve.Result{Offers: []solve.Offer{offer}}
	}
	return solve.Result{}
}

// whether returns the problem of telling one answer from the rest. Its answers are words, so that a statement names them.
func whether(p solve.Problem, answer int) solve.Problem {
	is := func(other int) int {
		if other == answer {
			return 1
		}
		return 0
	}
	part := p
	part.Cases = &input.Cases{Question: input.Question{Columns: p.Columns, Sense: input.Choice, Words: []string{"not " + p.Say(answer), p.Say(answer)}}}
	for i, other := range p.Answers {
		part.Add(p.At(i), is(other))
	}
	part.Rules, part.Mod = nil, 0
	if p.Ask != nil {
		part.Ask = func(in input.Input) (int, bool) {
			other, ok := p.Ask(in)
			return is(other), ok
		}
	}
	return part
}

// either is the guess that gives one answer where a first guess says so, and otherwise that of a second.
type either struct {
	answer        int
	question      input.Question // the first guess's
	whether, rest guess.Guess
}

func (e *either) Name() string { return "cases" }

func (e *either) Statement() []string {
	return append(slices.Clone(e.whether.Statement()), piecewise.Under("where it is "+e.question.Words[0]+":", e.rest.Statement())...)
}

func (e *either) At(in input.Input) (int, error) {
	holds, err := e.whether.At(in)
	if err != nil || holds == 1 {
		return e.answer, err
	}
	return e.rest.At(in)
}

func (e *either) Limits() guess.Limits { return e.whether.Limits().And(e.rest.Limits()) }

func (e *either) Write(f *guess.Function) {
	q := e.question
	q.Columns = f.Columns
	name := f.Part("Whether", fmt.Sprintf("tells the answer %s from the others.", q.Words[1]), q, e.whether)
	f.Linef("if %s(%s) == %q {", name, strings.Join(f.Columns.Names(), ", "), q.Words[1])
	f.ReturnAnswer(e.answer)
	f.Linef("}")
	e.rest.Write(f)
}
