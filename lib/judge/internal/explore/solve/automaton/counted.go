package automaton

import (
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A counted is the guess that a formula in the counts gives the answer. It serves games that compare counts, as no automaton can.
type counted struct {
	alphabet
	formula guess.Guess
	counts  input.Question // the formula's: a column for each symbol, and one for the start if there are several
}

// formulas hands the counts to the solvers, as a problem in a few integers.
func (t *tally) formulas() solve.Result {
	const countsCost = 5 // bits to choose the alphabet
	p, shell := t.problem, counted{alphabet: t.alphabet, counts: t.countsQuestion()}
	cases := &input.Cases{Question: shell.counts}
	for _, v := range t.vectors {
		cases.Add(shell.input(v), t.answerOf[v])
	}
	part := solve.Problem{Cases: cases.Sorted(), Base: p.Base, Mod: p.Mod, Meter: p.Meter, Solve: p.Solve}
	for _, in := range p.Probes {
		counts, ok := shell.countsOf(in)
		if ok {
			part.Probes = append(part.Probes, counts)
		}
	}
	if p.Ask != nil {
		part.Ask = t.askCounts
	}
	found := p.Solve(part)
	var result solve.Result
	for i, offer := range found.Offers {
		shell.formula = offer.Guess
		offer.Guess, offer.Cost = shell, offer.Cost+countsCost
		if guess.FirstMiss(offer, p.Cases) < 0 {
			result.Offers, result.IsTie = append(result.Offers, offer), found.IsTie && i > 0
		}
	}
	_, definitions := t.countNames()
	result.Leads = []solve.Lead{{Heading: "Of " + t.Columns[t.column].Name + ", only these counts seem to matter", Lines: definitions}}
	return result
}

func (t *tally) countsQuestion() input.Question {
	q := input.Question{Sense: t.Sense, Words: t.Words}
	names, _ := t.countNames()
	for _, name := range names {
		q.Columns = append(q.Columns, input.Column{Name: name, Kind: input.Integer, Values: input.Range{Lo: 0, Hi: t.Columns[t.column].Lengths.Hi}})
	}
	if t.starts.size() > 1 {
		q.Columns = append(q.Columns, input.Column{Name: "start", Kind: input.Integer, Values: input.Range{Lo: 0, Hi: t.starts.size() - 1}})
	}
	return q
}

// askCounts is ask for an input of the formula.
func (t *tally) askCounts(in input.Input) (int, bool) {
	numbers := append(slices.Concat(in...), 0)
	counts, start := numbers[:t.size()], numbers[t.size()]
	if slices.Min(numbers) < 0 || slices.Max(counts) > 2*t.longest || start >= t.starts.size() {
		return 0, false
	}
	return t.ask(newVector(start, counts))
}

func (c counted) input(v vector) input.Input {
	return input.Numbers(append(v[:c.size():c.size()], v.start())[:len(c.counts.Columns)]...)
}

func (c counted) countsOf(in input.Input) (input.Input, bool) {
	start, symbols, ok := c.read(in)
	if !ok {
		return nil, false
	}
	return c.input(newVector(start, termTally(symbols, c.size()))), true
}

func (c counted) Name() string { return "a formula in counts" }

func (c counted) Statement() []string {
	_, definitions := c.countNames()
	for start := 0; start < c.starts.size() && c.starts.size() > 1; start++ {
		definitions = append(definitions, fmt.Sprintf("start = %d if %s", start, c.sayStart(start)))
	}
	return slices.Concat(c.formula.Statement(), definitions)
}

func (c counted) At(in input.Input) (int, error) {
	counts, ok := c.countsOf(in)
	if !ok {
		return 0, guess.ErrOutside
	}
	return c.formula.At(counts)
}

func (c counted) Limits() guess.Limits {
	return guess.NoLimits.And(guess.Limits{Largest: input.MaxNumber, Longest: c.formula.Limits().Largest})
}

func (c counted) Write(f *guess.Function) {
	start, symbols := c.write(f)
	counts := f.Local("counts")
	f.Linef("%s := termTally(%s, %d)", counts, symbols, c.size())
	var args []string
	for symbol := range c.size() {
		args = append(args, fmt.Sprintf("%s[%d]", counts, symbol))
	}
	args = append(args, start)[:len(c.counts.Columns)]
	call := f.Part("OfCounts", "returns the answer for these counts.", c.counts, c.formula) + "(" + strings.Join(args, ", ") + ")"
	if f.Sense == input.Number {
		f.Return(call)
	} else {
		f.Linef("return %s", call)
	}
}
