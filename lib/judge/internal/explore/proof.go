package explore

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"grundy/lib/game"
	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/explore/chart"
	"grundy/lib/judge/internal/explore/pattern"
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
		return nil, fmt.Errorf("%q is no octal code: want a point and digits from 0 to 7, such as .77, 0.137 or 4.7", code)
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
		return game.Period{}, false, fmt.Errorf("a take of %d needs a table of several times as many heaps, and at most %d fit in memory", largest, mostTabulated)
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

// Prove reports the period of a game, if the heaps up to the limit prove one. It makes no guess, as a period can hold for long and then fail.
func (e *Explorer) Prove(g Provable) error {
	defer e.screen.Clear()
	if err := e.checkSequenceQuestions(0); err != nil {
		return err
	}
	// A terminal gets one line that keeps changing, and a log a new line ever less often.
	logAt := e.due
	values, proved, err := g.prove(e.Limit, func(heap int) error {
		const format = "seeking the period: heap %d of at most %d"
		if elapsed := time.Since(e.began); elapsed >= logAt && !term.IsTerminal(e.env.Stderr) {
			e.env.Notef(format, heap, e.Limit)
			logAt = elapsed * 3 / 2
		}
		return e.progress(format, heap, e.Limit)
	})
	if err != nil {
		return err
	}
	// A short proof leaves too few values to look at.
	shown := slices.Clip(values.Table)
	for proved && len(shown) < 64 {
		shown = append(shown, values.At(len(shown)))
	}
	chart.Start(e, 0, shown)
	if !proved {
		chart.Zeros(e, 0, shown, e.Base)
		remedy := "--limit raises that"
		if len(shown) <= e.Limit {
			remedy = "no more fit in memory"
		}
		e.printf("\nno pattern found: the heaps up to %d are too few to prove a period; %s\n", len(shown)-1, remedy)
		if n, err := e.termAsked(0); err == nil && n < len(shown) {
			e.printAnswer(fmt.Sprintf("a(%d)", n), shown[n])
		}
		return ErrNoPattern
	}
	chart.Zeros(e, 0, shown, 0)
	period := e.patternGuess(pattern.FromPeriod(values), 0)
	e.state("proved", period.name, period.statement)
	e.printf("%s\n", g.reason(values))
	return e.answerQuestions(period, "This is proved.")
}
