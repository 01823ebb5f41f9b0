// Package explore reports on a table or a game: what its pattern is, how far
// that can be trusted, and the answers that follow from it.
package explore

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"grundy/lib/judge/internal/explore/chart"
	"grundy/lib/judge/internal/explore/pattern"
)

// NotAsked is the value of Questions.At and Questions.Zeros that asks nothing.
const NotAsked = -1

// longestSource is the size in bytes of a solution that any judge takes.
const longestSource = 48 << 10

// Questions are what the user wants to know besides the pattern.
type Questions struct {
	At    int  // the n of a term to print
	Zeros int  // the last n of a range whose zeros to count
	Go    bool // print a Go function
	Mod   int  // the modulus of terms, or 0 for none
	Base  int  // of the digits that patterns read
}

// ErrNoPattern means that the report ended with "no pattern found".
var ErrNoPattern = errors.New("no pattern found")

// Table reports the simplest pattern that a table bears out.
func Table(w io.Writer, t pattern.Table, q Questions) error {
	found := pattern.Find(t, pattern.Options{Base: q.Base, Mod: q.Mod})
	digitBase := q.Base
	if len(found.Guesses) > 0 && !pattern.ReadsDigits(found.Guesses[0].Pattern) {
		digitBase = 0
	}
	chart.Start(w, t.From, t.Terms)
	chart.Zeros(w, t.From, t.Terms, digitBase)
	if len(found.Guesses) == 0 {
		if found.TermsWanted > 0 {
			fmt.Fprintf(w, "\nno pattern found: one fits so far, but it could be chance; try at least %d terms\n", found.TermsWanted)
		} else if p, ok := outcomePattern(t, q.Base); ok {
			fmt.Fprintf(w, "\nno pattern found in the values, but their zeros seem to follow %s.\n", p.Name())
			fmt.Fprintln(w, "If the game is not a sum, that is enough: print whether each value is not 0.")
		} else {
			fmt.Fprintln(w, "\nno pattern found: try more terms, or another --base")
		}
		return ErrNoPattern
	}
	best := found.Guesses[0]
	state(w, "guess", best.Pattern)
	fmt.Fprintf(w, "It was fitted on the first %d and confirmed on the other %d terms.\n", best.Fitted, best.Confirmed)
	if caution := pattern.Caution(best.Pattern); caution != "" {
		fmt.Fprintf(w, "Beware: %s.\n", caution)
	}
	var counter pattern.ZeroCounter
	for i, guess := range found.Guesses {
		if i > 0 {
			fmt.Fprintf(w, "Also fits: %s (%d numbers to state, against %d).\n", guess.Name(), guess.Numbers(), best.Numbers())
		}
		if counter == nil {
			counter, _ = guess.Pattern.(pattern.ZeroCounter)
		}
	}
	remark := fmt.Sprintf("This is a guess, confirmed on %d terms.", best.Confirmed)
	return answer(w, best.Pattern, counter, t.From, remark, q)
}

// outcomePattern returns the pattern of who wins, for a table of Grundy values with more than a few zeros.
func outcomePattern(t pattern.Table, base int) (pattern.Pattern, bool) {
	const fewestZeros = 4
	if len(t.Terms) == 0 || slices.Min(t.Terms) < 0 || slices.Max(t.Terms) < 2 {
		return nil, false
	}
	wins := pattern.Table{From: t.From, Terms: make([]int, len(t.Terms))}
	zeros := 0
	for i, value := range t.Terms {
		if wins.Terms[i] = min(value, 1); value == 0 {
			zeros++
		}
	}
	if zeros < fewestZeros {
		return nil, false
	}
	found := pattern.Find(wins, pattern.Options{Base: base})
	if len(found.Guesses) == 0 {
		return nil, false
	}
	return found.Guesses[0].Pattern, true
}

func state(w io.Writer, status string, p pattern.Pattern) {
	fmt.Fprintf(w, "\n%s: %s\n", status, p.Name())
	for _, line := range p.Statement() {
		fmt.Fprintf(w, "  %s\n", line)
	}
}

// answer answers the questions, the term last. The counter is nil if no pattern that fits can count zeros.
func answer(w io.Writer, p pattern.Pattern, counter pattern.ZeroCounter, from int, remark string, q Questions) error {
	if q.Go {
		source := pattern.Go(p, from, q.Mod, remark)
		fmt.Fprintf(w, "\n%s", source)
		if len(source) > longestSource {
			fmt.Fprintf(w, "// At %d KiB this may be too long to submit; OctalPeriod, SubtractionPeriod\n", len(source)>>10)
			fmt.Fprintln(w, "// or FindPeriod can work the table out when the solution runs.")
		}
	}
	if q.Zeros != NotAsked {
		if counter == nil {
			return fmt.Errorf("--zeros needs a period or an automaton, and this is %s", p.Name())
		}
		count, sum := counter.Zeros(q.Zeros)
		fmt.Fprintf(w, "\nZeros in %d..%d: count %v, sum %v\n", from, q.Zeros, count, sum)
	}
	if q.At == NotAsked {
		return nil
	}
	if q.Mod != 0 {
		printTerm(w, pattern.TermModulo(p, q.At, q.Mod), q)
		return nil
	}
	term, err := pattern.Term(p, q.At)
	if err != nil {
		return fmt.Errorf("a(%d): %w; add --mod M to get it modulo M", q.At, err)
	}
	printTerm(w, term, q)
	return nil
}

// printTerm puts the term alone on the last line.
func printTerm(w io.Writer, term int, q Questions) {
	if q.Mod != 0 {
		fmt.Fprintf(w, "\na(%d) modulo %d:\n%d\n", q.At, q.Mod, term%q.Mod)
	} else {
		fmt.Fprintf(w, "\na(%d):\n%d\n", q.At, term)
	}
}

// Game reports the period of a game, if the heaps up to limit prove one. It
// makes no guess, as a period can hold for long and then fail. It calls goOn
// now and then with the heap reached, and gives up with the error that returns.
func Game(w io.Writer, g Rules, limit int, goOn func(heap int) error, q Questions) error {
	values, proved, err := g.prove(limit, goOn)
	if err != nil {
		return err
	}
	// A short proof leaves too few values to look at.
	shown := slices.Clip(values.Table)
	for proved && len(shown) < 64 {
		shown = append(shown, values.At(len(shown)))
	}
	chart.Start(w, 0, shown)
	if !proved {
		chart.Zeros(w, 0, shown, q.Base)
		fmt.Fprintf(w, "\nno pattern found: the heaps up to %d are too few to prove a period; --limit raises that\n", limit)
		if q.At != NotAsked && q.At <= limit {
			printTerm(w, values.At(q.At), q)
		}
		return ErrNoPattern
	}
	chart.Zeros(w, 0, shown, 0)
	p := pattern.FromPeriod(values)
	state(w, "proved", p)
	fmt.Fprintf(w, "%s\n", g.reason(values))
	return answer(w, p, p.(pattern.ZeroCounter), 0, "This is proved.", q)
}
