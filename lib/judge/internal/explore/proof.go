package explore

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/report"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/sequence"
	"grundy/lib/judge/internal/explore/source"
	"grundy/lib/judge/internal/explore/source/table"
)

// A Provable is a one-heap game for which a theorem can prove a period.
type Provable interface {
	prove(limit int, goOn func(heap int) error) (values game.Period, proved bool, err error)
	// reason says why a proved period goes on for ever.
	reason(values game.Period) string
}

type octal string

var octalCode = regexp.MustCompile(`^[04]?\.[0-7]+$|^4\.$`)

// ParseOctal returns the rules of the octal game with a code such as .77.
func ParseOctal(code string) (Provable, error) {
	if !octalCode.MatchString(code) {
		return nil, fmt.Errorf("%q is no octal code: want a point and digits from 0 to 7, such as .77, 0.137 or 4.7",
			code)
	}
	return octal(code), nil
}

func (code octal) prove(limit int, goOn func(heap int) error) (values game.Period, proved bool, err error) {
	values, proved = game.OctalPeriodWhile(string(code), func(heap int) bool {
		if heap%256 == 0 {
			err = goOn(heap)
		}
		return heap <= limit && err == nil
	})
	return values, proved, err
}

func (octal) reason(values game.Period) string {
	return fmt.Sprintf("It holds on the first %d heaps, and so for ever by the Guy-Smith theorem.", len(values.Table))
}

type subtraction []int

const (
	maxTakes      = 1_000_000
	mostTabulated = 1 << 25 // heaps
)

// ParseSubtraction returns the rules of the subtraction game with takes such as "1,3,4" or "2..7,10".
func ParseSubtraction(list string) (Provable, error) {
	var takes subtraction
	for _, item := range strings.FieldsFunc(list, func(c rune) bool { return strings.ContainsRune(", {}[]", c) }) {
		lowText, highText, isRange := strings.Cut(item, "..")
		if !isRange {
			highText = lowText
		}
		low, lowErr := strconv.Atoi(lowText)
		high, highErr := strconv.Atoi(highText)
		if lowErr != nil || highErr != nil || low < 1 || high < low {
			return nil, fmt.Errorf("%q is no take: want a positive number, or a range such as 2..7", item)
		}
		if high-low >= maxTakes-len(takes) {
			return nil, fmt.Errorf("there are more than %d takes", maxTakes)
		}
		for i := range high - low + 1 {
			takes = append(takes, low+i)
		}
	}
	if len(takes) == 0 {
		return nil, fmt.Errorf("%q has no takes: want a list such as 1,3,4", list)
	}
	return takes, nil
}

func (takes subtraction) prove(limit int, goOn func(heap int) error) (game.Period, bool, error) {
	if largest := slices.Max(takes); limit > mostTabulated && largest > mostTabulated/4 {
		return game.Period{}, false, fmt.Errorf(
			"a take of %d needs a table of several times as many heaps, and at most %d fit in memory", largest,
			mostTabulated)
	}
	limit = min(limit, mostTabulated)
	// Starting again with twice the heaps at most doubles the work.
	for heaps := min(1024, limit); ; heaps = min(2*heaps, limit) {
		values, proved := game.SubtractionPeriod(heaps, takes)
		if proved || heaps == limit {
			return values, proved, nil
		}
		if err := goOn(heaps); err != nil {
			return values, false, err
		}
	}
}

func (takes subtraction) reason(game.Period) string {
	return fmt.Sprintf("A value depends only on the %d before it, and a run of that many repeats.", slices.Max(takes))
}

// Prove reports the period of a game, if the heaps up to the limit prove one.
// It makes no guess, as a period can hold for long and then fail.
func (e *Explorer) Prove(g Provable) error {
	defer e.screen.Clear()
	heap := input.Column{Name: "n", Kind: input.Integer, Values: input.Range{Lo: 0, Hi: input.MaxNumber}}
	heaps := &table.Table{Cases: input.Sequence(input.Question{Columns: input.Columns{heap}}, 0, nil)}
	q, err := e.questions(source.NewTable("the game", heaps))
	if err != nil {
		return err
	}
	values, proved, err := g.prove(e.Limit, func(heap int) error {
		return e.progress("seeking the period: heap %d of at most %d", heap, e.Limit)
	})
	if err != nil {
		return err
	}
	const fewestShown = 64 // a short proof leaves too few values to look at
	shown := slices.Clip(values.Table)
	for proved && len(shown) < fewestShown {
		shown = append(shown, values.At(len(shown)))
	}
	heaps.Cases.Answers = shown
	f := &report.Finding{About: q.about, Cases: heaps.Cases, DigitBase: e.Base}
	if proved {
		f.Best = &report.Candidate{Offer: solve.Offer{Guess: sequence.FromPeriod(values)}, Proof: g.reason(values)}
		f.Finish()
		fmt.Fprint(stdout{e}, f.Text)
		return q.answer(f)
	}
	report.Unproved(stdout{e}, f, len(shown) > e.Limit)
	if q.at != nil && q.at[0][0] < len(shown) {
		report.Answer(stdout{e}, q.about.Question, q.at, shown[q.at[0][0]], e.Mod)
	}
	return ErrNoPattern
}
