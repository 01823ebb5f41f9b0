// Package pattern finds the rule behind a table of integers, and uses it: for a
// far term, for the zeros, or as Go source. Each kind of pattern has a file.
package pattern

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
)

// MaxIndex is the greatest n for which a pattern gives a term.
const MaxIndex = 1_000_000_000_000_000_000

// A Sequence holds the terms a(From), a(From+1) and so on.
type Sequence struct {
	From  int
	Terms []int
}

func (t Sequence) at(n int) int { return t.Terms[n-t.From] }
func (t Sequence) end() int     { return t.From + len(t.Terms) }

func (t Sequence) prefix(terms int) Sequence { return Sequence{t.From, t.Terms[:terms]} }

// A Pattern gives a(n) for every n from its table's first to MaxIndex.
type Pattern interface {
	// Name says in a phrase what kind of pattern it is.
	Name() string
	// Statement gives the pattern in full, as lines of text.
	Statement() []string
	// Numbers returns how many numbers it takes to state.
	Numbers() int

	// term returns a(n) if that fits an int, and otherwise some number that does not.
	term(n int) *big.Int
	// write adds the body of a Go function that returns a(n).
	write(s *source)
}

// A Guess is a pattern that its table's first terms gave and all the others bore out.
type Guess struct {
	Pattern
	Fitted, Confirmed int
}

// Options widen the search.
type Options struct {
	Base int // of the digits that automata and digit recurrences read; at least 2
	Mod  int // if a prime, the table may be a linear recurrence modulo it
}

// A Finding is the result of a search.
type Finding struct {
	Guesses []Guess // the simplest first; they agree with each other
	// TermsWanted, when there is no guess, is the length of table that could
	// confirm a pattern that fits so far, or 0 if none fits.
	TermsWanted int
	Unconfirmed Pattern // that pattern
}

// A guess must be confirmed on Evidence times as many terms as it has numbers,
// and on leastConfirmed in any case.
const (
	Evidence       = 8
	leastConfirmed = 16
)

// A fit is a pattern that holds on a whole table, which may be too short to trust it.
type fit struct {
	Pattern
	fitted int // how many terms gave it
	wanted int // how many terms the table needs
}

func newFit(p Pattern, fitted int) fit {
	return fit{p, fitted, fitted + max(Evidence*p.Numbers(), leastConfirmed)}
}

// Find returns the patterns that the table gives good reason to believe.
func Find(t Sequence, options Options) Finding {
	periods := fitPeriod(t)
	// Of two patterns with as many numbers, the one that comes first here wins.
	fits := slices.Concat(fitPolynomial(t), periods, fitRecurrence(t, options.Mod),
		fitAutomaton(t, options.Base), fitDigits(t, options.Base), fitFloor(t))
	for _, f := range periods {
		// A doubtful period is no better for being restated as another kind.
		period := f.Pattern.(period)
		if wanted := period.termsToClearDoubt(); wanted > len(t.Terms) {
			for i := range fits {
				if sameFarTerms(period, fits[i].Pattern) {
					fits[i].wanted = max(fits[i].wanted, wanted)
				}
			}
		}
	}
	if !slices.ContainsFunc(fits, func(f fit) bool { return f.wanted <= len(t.Terms) }) {
		fits = append(fits, fitPlaces(t)...)
	}
	return choose(t, fits)
}

// choose sorts the fits into guesses, and those that need a longer table.
func choose(t Sequence, fits []fit) Finding {
	var found Finding
	for _, f := range fits {
		if f.wanted <= len(t.Terms) {
			found.Guesses = append(found.Guesses, Guess{f.Pattern, f.fitted, len(t.Terms) - f.fitted})
		} else if found.TermsWanted == 0 || f.wanted < found.TermsWanted {
			found.TermsWanted, found.Unconfirmed = f.wanted, f.Pattern
		}
	}
	slices.SortStableFunc(found.Guesses, func(a, b Guess) int { return cmp.Compare(a.Numbers(), b.Numbers()) })
	for i, guess := range found.Guesses {
		found.TermsWanted, found.Unconfirmed = 0, nil
		if i > 0 && !sameFarTerms(found.Guesses[0].Pattern, guess.Pattern) {
			// One of them is false, however well it is confirmed.
			return Finding{TermsWanted: Evidence * len(t.Terms), Unconfirmed: found.Guesses[0].Pattern}
		}
	}
	return found
}

// sameFarTerms reports whether two patterns agree on some terms far beyond any table.
func sameFarTerms(a, b Pattern) bool {
	mod := primes[0]
	for _, p := range []Pattern{a, b} {
		if r, ok := p.(recurrence); ok && r.mod != 0 {
			mod = r.mod
		}
	}
	for i := range 8 {
		n := MaxIndex - i*i*12345678987654321
		if TermModulo(a, n, mod) != TermModulo(b, n, mod) {
			return false
		}
	}
	return true
}

// ErrOverflow means that a term does not fit 64 bits.
var ErrOverflow = errors.New("the term outgrows 64 bits")

// Term returns a(n), or ErrOverflow.
func Term(p Pattern, n int) (int, error) {
	term := p.term(n)
	if !term.IsInt64() {
		return 0, ErrOverflow
	}
	return int(term.Int64()), nil
}

// TermModulo returns a(n) modulo mod, which is from 1 to 2^62.
func TermModulo(p Pattern, n, mod int) int {
	if r, ok := p.(recurrence); ok {
		return r.termModulo(n, mod) // the only kind whose terms can be too long to write down
	}
	return int(new(big.Int).Mod(p.term(n), large(mod)).Int64())
}

// A ZeroCounter is a pattern that can count its zeros: a period or an automaton.
type ZeroCounter interface {
	// Zeros returns how many n up to last have a(n) = 0, and the sum of those n.
	Zeros(last int) (count, sum *big.Int)
}

// ReadsDigits reports whether p depends on the digits of n.
func ReadsDigits(p Pattern) bool {
	switch p.(type) {
	case automaton, digits:
		return true
	}
	return false
}

// prefixSizes returns growing numbers of terms to fit on, ending with most.
func prefixSizes(most int) []int {
	var sizes []int
	for size := 4; size < most; size *= 2 {
		sizes = append(sizes, size)
		if size*3/2 < most {
			sizes = append(sizes, size*3/2)
		}
	}
	if most >= 4 {
		sizes = append(sizes, most)
	}
	return sizes
}
