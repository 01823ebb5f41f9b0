package explore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/formula"
	"grundy/lib/judge/internal/explore/pattern"
	"grundy/lib/judge/internal/explore/rules"
	"grundy/lib/judge/internal/explore/table"
	"grundy/lib/judge/internal/judging/settings"
)

// A guess is a sequence's pattern or a table's formula, in the form that reports need.
type guess struct {
	rules.Guess
	name      string
	statement []string
	support   []string // sentences on what the table says for it and against it
	rival     string   // a sentence on another guess that the table allows
	remark    string   // one for its function's comment

	source  func(remarks ...string) string
	answer  func() error        // prints the answer that --at asks for
	counter pattern.ZeroCounter // nil if it cannot count zeros
	from    int                 // of a sequence
	digits  bool                // it reads the digits of n
}

// A finding is all that the search of one table gave.
type finding struct {
	guesses []guess // the best first
	isTie   bool    // nothing in the table prefers the first to the second

	unconfirmed *guess
	termsWanted int // to confirm it, if that is known

	result formula.Result // the search for a formula, if there was one
}

func (e *Explorer) patternGuess(p pattern.Pattern, from int) guess {
	counter, _ := p.(pattern.ZeroCounter)
	g := guess{name: p.Name(), statement: p.Statement(), counter: counter, from: from, digits: pattern.ReadsDigits(p)}
	g.Largest = pattern.MaxIndex
	g.At = func(at table.Position) (int, error) {
		if n := at.Ints[0]; n < from || n > pattern.MaxIndex {
			return 0, fmt.Errorf("there is no term %d", n)
		}
		return pattern.Term(p, at.Ints[0])
	}
	g.source = func(remarks ...string) string { return pattern.Go(p, from, e.Mod, strings.Join(remarks, "\n// ")) }
	g.answer = func() error {
		n, err := e.termAsked(from)
		if err != nil {
			return err
		} else if e.Mod != 0 {
			e.printAnswer(fmt.Sprintf("a(%d)", n), pattern.TermModulo(p, n, e.Mod))
			return nil
		}
		term, err := pattern.Term(p, n)
		if err != nil {
			return fmt.Errorf("a(%d): %w; add --mod M to get it modulo M", n, err)
		}
		e.printAnswer(fmt.Sprintf("a(%d)", n), term)
		return nil
	}
	return g
}

// termAsked returns the n that --at gives, for a sequence that starts with term from.
func (e *Explorer) termAsked(from int) (int, error) {
	n, err := cli.ParseNumber(strings.TrimSpace(e.At), 0, pattern.MaxIndex)
	if err != nil {
		return 0, cli.Usagef("--at: %w", err)
	} else if n < from {
		return 0, cli.Usagef("there is no term %d: the table starts with term %d", n, from)
	}
	return n, nil
}

// positionAsked returns the position that --at gives.
func (e *Explorer) positionAsked(columns table.Columns) (table.Position, error) {
	p, err := columns.Parse(e.At, func(text string) (int, error) {
		size, negative := strings.CutPrefix(text, "-")
		n, err := cli.ParseNumber(size, 0, pattern.MaxIndex)
		return n * (1 - 2*expr.Indicator(negative)), err
	})
	if err != nil {
		return p, cli.Usagef("--at: %w", err)
	}
	return p, nil
}

// How often a formula may call itself: for one answer, and for all those of a check against the rules.
const (
	stepsForAnswer = 30_000_000
	stepsForCheck  = 5_000_000
)

func (e *Explorer) formulaGuess(f expr.Formula, d formula.Domain) guess {
	v := f.Evaluator(stepsForCheck)
	g := guess{Guess: rules.Guess{At: v.At, Largest: v.Largest()}, name: "a formula in " + strings.ReplaceAll(f.Columns.String(), " ", ", "), statement: f.Statement()}
	var facts []string
	if held := d.Describe(); len(held) > 0 {
		facts = []string{"In every line of the table, " + strings.Join(held, "; ") + "."}
	}
	g.support = facts
	g.source = func(remarks ...string) string { return f.Go(e.Mod, slices.Concat(facts, remarks)...) }
	g.answer = func() error {
		p, err := e.positionAsked(f.Columns)
		if err != nil {
			return err
		}
		value, err := f.Evaluator(stepsForAnswer).At(p)
		if sorted := (table.Position{Ints: p.Ints, List: slices.Sorted(slices.Values(p.List))}); err == nil && !d.Has(p) && !(d.Sorted && d.Has(sorted)) {
			err = fmt.Errorf("the table has no position of this kind. %s", strings.Join(facts, ""))
		}
		if err != nil {
			return fmt.Errorf("--at %s: %w", f.Columns.Format(p), err)
		}
		e.printAnswer("The answer at "+f.Columns.Format(p), value)
		return nil
	}
	return g
}

// printAnswer puts the answer alone on the last line.
func (e *Explorer) printAnswer(label string, answer int) {
	if e.Mod != 0 {
		label, answer = fmt.Sprintf("%s modulo %d", label, e.Mod), (answer%e.Mod+e.Mod)%e.Mod
	}
	e.printf("\n%s:\n%d\n", label, answer)
}

// answerQuestions answers what the options ask of a guess, the position last.
func (e *Explorer) answerQuestions(g guess, remarks ...string) error {
	if e.Go {
		source := g.source(remarks...)
		e.printf("\n%s", source)
		if len(source) > settings.LeastSourceLimit {
			e.printf("// At %d KiB this may be too long to submit; OctalPeriod, SubtractionPeriod\n", len(source)>>10)
			e.printf("// or FindPeriod can work the table out when the solution runs.\n")
		}
	}
	if e.Zeros != NotAsked {
		if g.counter == nil {
			return fmt.Errorf("--zeros needs a period or an automaton, and this is %s", g.name)
		}
		count, sum := g.counter.Zeros(e.Zeros)
		e.printf("\nZeros in %d..%d: count %v, sum %v\n", g.from, e.Zeros, count, sum)
	}
	if e.At == "" {
		return nil
	}
	return g.answer()
}

// findInSequence tries the patterns of sequences, and if none is confirmed, formulas.
func (e *Explorer) findInSequence(t pattern.Sequence, winners bool) (finding, error) {
	found := pattern.Find(t, pattern.Options{Base: e.Base, Mod: e.Mod})
	if len(found.Guesses) > 0 {
		best := found.Guesses[0]
		g := e.patternGuess(best.Pattern, t.From)
		g.remark = fmt.Sprintf("This is a guess, confirmed on %d terms.", best.Confirmed)
		g.support = []string{fmt.Sprintf("It was fitted on the first %d and confirmed on the other %d terms.", best.Fitted, best.Confirmed)}
		if caution := pattern.Caution(best.Pattern); caution != "" {
			g.support = append(g.support, "Beware: "+caution+".")
		}
		for _, other := range found.Guesses[1:] {
			g.support = append(g.support, fmt.Sprintf("Also fits: %s (%d numbers to state, against %d).", other.Name(), other.Numbers(), best.Numbers()))
			if g.counter == nil {
				g.counter, _ = other.Pattern.(pattern.ZeroCounter)
			}
		}
		return finding{guesses: []guess{g}}, nil
	}
	f, err := e.findFormula(table.Sequence(t.From, t.Terms[:min(len(t.Terms), table.MaxCases)], winners))
	f.guesses = slices.DeleteFunc(f.guesses, func(g guess) bool { return !givesTerms(g, t, table.MaxCases) })
	if f.isTie = f.isTie && len(f.guesses) > 1; found.Unconfirmed == nil {
		return f, err
	}
	// A pattern that the table is too short for is no better for being restated as a formula.
	doubted := e.patternGuess(found.Unconfirmed, t.From)
	if len(f.guesses) > 0 && agreeFarOn(f.guesses[0], doubted, t.From+len(t.Terms)) {
		f.guesses, f.isTie = nil, false
	}
	if len(f.guesses) == 0 && (f.unconfirmed == nil || 2*found.Unconfirmed.Numbers() <= len(t.Terms)) {
		if f.termsWanted = found.TermsWanted; 2*found.Unconfirmed.Numbers() <= len(t.Terms) {
			f.unconfirmed = &doubted
		}
	}
	return f, err
}

// givesTerms reports whether a guess gives the terms of a sequence from some offset on.
func givesTerms(g guess, t pattern.Sequence, offset int) bool {
	for i := offset; i < len(t.Terms); i++ {
		if term, err := g.At(table.Position{Ints: []int{t.From + i}}); err != nil || term != t.Terms[i] {
			return false
		}
	}
	return true
}

// agreeFarOn reports whether two guesses give the same terms at many n after a table's end.
func agreeFarOn(a, b guess, end int) bool {
	for n := end; n < end+50*min(end, 1e6); n += 1 + (n-end)/100 {
		at := table.Position{Ints: []int{n}}
		x, errA := a.At(at)
		if y, errB := b.At(at); cmp.Or(errA, errB) == nil && x != y {
			return false
		}
	}
	return true
}

func (e *Explorer) findFormula(cases *table.Cases) (finding, error) {
	result, err := formula.Find(cases, formula.Options{Effort: e.Effort, Progress: func(done float64) error {
		return e.progress("seeking a formula: %.0f%% of the search", 100*min(done, 1))
	}})
	f := finding{result: result, isTie: result.IsTie}
	for i, found := range result.Guesses {
		g := e.formulaGuess(found.Formula, result.Domain)
		g.remark = fmt.Sprintf("This is a guess, which holds in all %d cases of the table.", cases.Len())
		g.support = append([]string{fmt.Sprintf("It holds in all %d cases of the table.", cases.Len())}, g.support...)
		if f.guesses = append(f.guesses, g); i == 1 {
			f.guesses[0].rival = fmt.Sprintf("Beware: this fits too, and the position %s would decide between them:\n  %s\n",
				cases.Columns.Format(found.Decider), strings.Join(g.statement, "\n  "))
		}
	}
	if result.Unconfirmed != nil {
		g := e.formulaGuess(*result.Unconfirmed, result.Domain)
		f.unconfirmed = &g
	}
	return f, err
}
