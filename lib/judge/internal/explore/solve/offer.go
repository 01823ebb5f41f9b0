package solve

import (
	"cmp"
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
)

// This file makes offers of expressions, and smaller problems of a problem.

// Formula returns the guess that an expression gives the answer. Unless kind is "", that is its name.
func (p Problem) Formula(kind string, body *expr.Expr) *expr.Formula {
	const looked = 500 // cases, which show the conventions that it needs
	f := expr.NewFormula(p.Question, body.Plain(p.Columns))
	sample, all := evidence.NewSample(p.Cases, looked)
	f.Kind, f.Tally, f.Conventions = kind, p.Meter.Tally, sample.Conventions(f.Body, all)
	return f
}

// Offer returns an expression as the result, weighed by the rule of evidence.
// There is none unless it gives every answer.
func (p Problem) Offer(kind string, body *expr.Expr) Result {
	const fewestWeighed, weighedPerBit = 4000, 50 // cases: enough even if only one in fifty has the rarer answer
	if guess.FirstMiss(expr.NewFormula(p.Question, body), p.Cases) >= 0 {
		return Result{}
	}
	body = p.pruned(body)
	sample, all := evidence.NewSample(p.Cases, max(fewestWeighed, weighedPerBit*body.Cost()))
	p.Meter.Spend(2*p.Len() + len(all)*len(body.Parts()))
	offer := Offer{Guess: p.Formula(kind, body), Cost: body.Cost(), MayBeChance: !sample.BearOut(body, all)}
	return Result{Offers: []Offer{offer}}
}

// Offers is Offer for the cheapest of some expressions, and for those that differ from the cheaper ones at a probe.
func (p Problem) Offers(kind string, bodies []*expr.Expr) (result Result) {
	const mostOffers, mostProbes = 4, 150
	const closeCost = 1 // a rival that costs so much more still makes a tie
	slices.SortStableFunc(bodies, func(a, b *expr.Expr) int { return a.Cost() - b.Cost() })
	var seen [][]int
	for _, body := range bodies {
		f, answers := expr.NewFormula(p.Question, body), []int{}
		for i := 0; i < len(p.Probes); i += 1 + len(p.Probes)/mostProbes {
			answer, _ := f.At(p.Probes[i])
			answers = append(answers, answer)
			p.Meter.Spend(1 + len(slices.Concat(p.Probes[i]...)))
		}
		if !slices.ContainsFunc(seen, func(other []int) bool { return slices.Equal(other, answers) }) {
			if offers := p.Offer(kind, body).Offers; offers != nil {
				seen, result.Offers = append(seen, answers), append(result.Offers, offers...)
			}
		}
		if len(seen) == mostOffers || len(seen) > 0 && !p.Meter.Going() {
			break
		}
	}
	result.IsTie = len(result.Offers) > 1 && result.Offers[1].Cost <= result.Offers[0].Cost+closeCost
	return result
}

// pruned returns an expression without the clauses and cases that change no answer, at the cases or the probes.
func (p Problem) pruned(body *expr.Expr) *expr.Expr {
	whole := expr.NewFormula(p.Question, body)
	return body.Pruned(func(shorter *expr.Expr) bool {
		f := expr.NewFormula(p.Question, shorter)
		return guess.FirstMiss(f, p.Cases) < 0 && !slices.ContainsFunc(p.Probes, func(in input.Input) bool {
			x, errX := whole.At(in)
			y, errY := f.At(in)
			return errX == nil && (errY != nil || x != y)
		})
	})
}

// A Part is a smaller problem with its result, and the arguments that its guess takes in the whole.
type Part struct {
	input.Question
	Result
	Where string // says, for a sentence of support, which part it is
}

// Join returns a formula of the first offer of each part, and then the formulas with one part's rival.
// Given each part as a function, build returns the whole. The whole costs so much more than its parts.
func (p Problem) Join(kind string, cost int, parts []Part, build func([]*expr.Callee) *expr.Expr) (joined Result) {
	if slices.ContainsFunc(parts, func(part Part) bool { return len(part.Offers) == 0 }) {
		return joined
	}
	add := func(changed, rank int) (fits bool) {
		offer, callees := Offer{Cost: cost}, make([]*expr.Callee, len(parts))
		for i, part := range parts {
			chosen := part.Offers[rank*expr.Indicator(i == changed)]
			callees[i] = expr.NewCallee(cmp.Or(part.Name, "g"), part.Question, chosen.Guess)
			offer.Cost += chosen.Cost
			offer.MayBeChance = offer.MayBeChance || chosen.MayBeChance
			for _, sentence := range chosen.Support {
				offer.Support = append(offer.Support, part.Where+sentence)
			}
		}
		offer.Guess = p.Formula(kind, build(callees))
		p.Meter.Spend(2 * p.Len())
		fits = guess.FirstMiss(offer, p.Cases) < 0
		if fits {
			joined.Offers = append(joined.Offers, offer)
		}
		return fits
	}
	if fits := add(0, 0); !fits {
		return joined
	}
	for i, part := range parts {
		if len(part.Offers) > 1 {
			fits := add(i, 1)
			joined.IsTie = joined.IsTie || fits && part.IsTie
		}
	}
	return joined
}

// Restricted returns the problem of the inputs that pass a test. Rules are for a whole game, so it has none.
func (p Problem) Restricted(test *expr.Expr) Problem {
	has := func(in input.Input) bool { return test.Holds(&expr.Env{Input: in}) }
	part := p
	part.Cases = p.Where(func(in input.Input, _ int) bool { return has(in) })
	part.Probes = slices.DeleteFunc(slices.Clone(p.Probes), func(in input.Input) bool { return !has(in) })
	part.Rules = nil
	if p.Ask != nil {
		part.Ask = func(in input.Input) (int, bool) {
			if !has(in) {
				return 0, false
			}
			return p.Ask(in)
		}
	}
	return part
}

// Over returns the problem whose columns are some columns and numbers of this one, or false if those do not
// decide the answer. It has no Ask. A new column takes the next of some names.
func (p Problem) Over(args []*expr.Expr, names ...string) (Problem, bool) {
	over := Problem{Cases: &input.Cases{Question: p.Question}, Base: p.Base, Mod: p.Mod, Meter: p.Meter, Solve: p.Solve}
	over.Columns = nil
	for _, arg := range args {
		if arg.Op == expr.Column {
			over.Columns = append(over.Columns, p.Columns[arg.Value])
		} else {
			column := input.Column{Name: names[0], Kind: input.Integer, Values: arg.Values(p.Columns)}
			over.Columns = append(over.Columns, column)
			names = names[1:]
		}
	}
	over.Columns.Name()
	answerOf := map[string]int{}
	for i, answer := range p.Answers {
		in := expr.Arguments(args, &expr.Env{Input: p.At(i)})
		p.Meter.Spend(4 + len(args))
		key := over.Columns.Key(in)
		if known, isKnown := answerOf[key]; !isKnown {
			answerOf[key] = answer
			over.Add(in, answer)
		} else if known != answer {
			return over, false
		}
	}
	over.Cases = over.Sorted()
	for _, probe := range p.Probes {
		over.Probes = append(over.Probes, expr.Arguments(args, &expr.Env{Input: probe}))
	}
	return over, true
}

// Better returns the first result, unless it has no offer or only the second is settled.
func Better(first, second Result) Result {
	if len(first.Offers) == 0 || !first.IsSettled() && second.IsSettled() {
		return second
	}
	return first
}

// Answering returns the problem with other answers, which follow from each input and its answer.
func (p Problem) Answering(sense input.Sense, of func(in input.Input, answer int) int) Problem {
	other := p
	other.Cases, other.Rules, other.Mod = &input.Cases{
		Question: input.Question{Columns: p.Columns, Sense: sense},
	}, nil, 0
	for i, answer := range p.Answers {
		other.Add(p.At(i), of(p.At(i), answer))
	}
	if p.Ask != nil {
		other.Ask = func(in input.Input) (int, bool) {
			answer, ok := p.Ask(in)
			if !ok {
				return 0, false
			}
			return of(in, answer), true
		}
	}
	return other
}

// Arguments returns all the columns as expressions.
func (p Problem) Arguments() (columns []*expr.Expr) {
	for i := range p.Columns {
		columns = append(columns, expr.OfColumn(p.Columns, i))
	}
	return columns
}
