package check

import (
	"errors"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// This file works out the answer at a position from one call of the rule, and the guess's answers a move later.
//
// A move may lead outside the ranges, or to a position that is skipped, where the guess claims nothing. From there
// the search goes on by the rules. That is often too long, as when every heap can be emptied though the range starts
// at 1. So the check leans on the guess for one way of being outside if it is right at all the solved positions of
// that kind, and tries it there too. If that ever misleads, the check starts again without leaning.

// A way is one of being outside.
type way struct {
	column int
	how    string
}

var (
	inside  = way{column: -1}
	skipped = way{column: -1, how: "is skipped"}
)

// A Leaning says at how many solved positions a guess is right that are outside in one way; see outside.agreeing.
type Leaning struct {
	Column int
	How    string
	Count  int
}

// outside is what a trial knows of the positions for which its guess makes no claim.
type outside struct {
	agreeing    map[way]int    // at how many solved positions the guess is right, or a negative number if not at all of them
	searched    map[string]int // the answers found by searching on
	hasNegative bool           // a small position has a negative number
	isStrict    bool           // for now, there is no leaning
	wasMisled   bool

	hasLeftRanges bool
}

func (t *trial) wayOf(in input.Input, isSkipped bool) way {
	column, how := t.columns.Outside(in)
	t.hasLeftRanges = t.hasLeftRanges || column >= 0
	if column < 0 && isSkipped {
		return skipped
	}
	return way{column: column, how: how}
}

func (t *trial) noteOutside(w way, isRight bool) {
	t.agreeing[w]++
	if !isRight {
		t.agreeing[w] = math.MinInt
	}
}

func (t *trial) mayLeanOn(w way) bool {
	const fewest = 12 // so many right answers are no coincidence, and no mere list of ends
	return !t.isStrict && t.agreeing[w] >= fewest
}

var errUnsettled = errors.New("play leaves the guess's reach for too long")

type overflow struct{ to string }

func (o overflow) Error() string { return "the rule seems to overflow: it lists a move to " + o.to }

// A turn is the weighing of one position.
type turn struct {
	*trial
	verdict
	until      int // the work at which searching on stops
	deadline   int // the work at which the guess counts as too slow
	onLine     map[string]bool
	zeros      int // how many losing positions the moves reach
	leans      int
	isHuge     bool
	checksSkip bool // the rule is asked whether it skips each position
}

func (t *trial) turn(position input.Input, isStart bool, work int) (verdict, error) {
	reply, err := t.game.Turn(position, isStart, work)
	if err != nil {
		return verdict{}, err
	}
	u := t.newTurn(position, reply, work)
	u.right, err = u.answerFrom(reply)
	return u.verdict, err
}

func (t *trial) newTurn(position input.Input, reply source.Reply, work int) *turn {
	const fewMoves = 200 // bytes: so few positions can be asked about one by one
	const timesCall = 7  // weighing the moves takes a few times as long as listing them
	largest, _ := t.columns.Extent(position)
	// An ordinary position may search on for some dozens of calls, and one that is worth more work for longer.
	searchWork := source.Millisecond + timesCall*reply.Work + max(0, work-t.workOfOne)
	u := &turn{
		trial:    t,
		verdict:  verdict{isImplied: true},
		until:    t.spent() + searchWork,
		deadline: t.spent() + searchWork + t.workOfOne + source.Millisecond,
		isHuge:   largest > math.MaxInt32,
	}
	u.checksSkip = t.about.CanSkip && !t.mayLeanOn(skipped) &&
		(t.agreeing[skipped] != 0 || t.isStrict || len(reply.Moves) < fewMoves)
	return u
}

// A move is kept for later if the guess does not give its outcome.
type move struct {
	points int
	parts  []string
}

// answerFrom returns the answer at a position with these moves.
func (u *turn) answerFrom(reply source.Reply) (answer int, err error) {
	play := u.about.Play
	var outcomes []int
	var later []move
	weigh := func(points int, parts []string, maySearch bool) {
		if err != nil {
			return
		}
		var value int
		value, err = u.valueOf(parts, maySearch)
		if err == errUnsettled && !maySearch {
			later, err = append(later, move{points: points, parts: slices.Clone(parts)}), nil
		} else if err == nil {
			outcomes = append(outcomes, play.Outcome(points, len(parts), value))
		}
	}
	var last []string
	reply.EachMove(u.columns, func(points int, parts []string) {
		// A loop over divisors lists the same move many times in a row.
		if play == source.Scores || last == nil || !slices.Equal(parts, last) {
			last = append(last[:0], parts...)
			weigh(points, parts, false)
		}
	})
	// One move to a loss settles who wins.
	isWon := u.about.Sense == input.Winner && slices.Contains(outcomes, 0)
	for i := 0; i < len(later) && !isWon; i++ {
		weigh(later[i].points, later[i].parts, true)
		isWon = u.about.Sense == input.Winner && slices.Contains(outcomes[max(0, len(outcomes)-1):], 0)
	}
	u.verdict.ran.Add(reply.Ran)
	return play.Answer(play.Value(outcomes)), err
}

// valueOf returns the xor of the values of some parts. If only the winner is asked, it is right only in being 0 or not.
func (u *turn) valueOf(parts []string, maySearch bool) (value int, err error) {
	if len(parts) > 1 && !u.about.Play.IsNormal() {
		return 0, source.ErrSplit(u.about.Play)
	}
	var winning []string
	for _, part := range parts {
		answer, err := u.answerAt(part, maySearch)
		if err != nil {
			return 0, err
		}
		value ^= answer
		if len(parts) > 1 && answer != 0 {
			winning = append(winning, part)
		}
	}
	if u.about.Play != source.Winners || len(winning) < 2 || len(winning) == 2 && winning[0] == winning[1] {
		return value, nil
	}
	// Who wins a sum of winning parts takes their Grundy values, which the guess does not give.
	value = 0
	for _, part := range winning {
		exact, isSolved := u.game.Solved(part)
		if !isSolved && maySearch && u.spent() < u.until {
			exact, err = u.game.Search(u.columns.FromKey(part), u.until-u.spent())
			isSolved = err == nil
		}
		if source.IsFatal(err) {
			return 0, err
		} else if !isSolved {
			return 0, errUnsettled
		}
		value ^= exact
	}
	return value, nil
}

// answerAt returns the answer at a position that a move has led to.
func (u *turn) answerAt(key string, maySearch bool) (int, error) {
	if value, ok := u.game.Solved(key); ok {
		return u.about.Play.Answer(value), nil
	} else if answer, ok := u.searched[key]; ok {
		return answer, nil
	}
	position := u.columns.FromKey(key)
	w := u.wayOf(position, false)
	if w == inside && u.checksSkip {
		if u.spent() > u.until {
			return 0, errUnsettled
		} else if !u.Source.Valid(position) {
			w = skipped
		}
	}
	if w == inside || u.mayLeanOn(w) {
		answer, err := u.at(position)
		if u.spent() > u.deadline && u.onLine == nil {
			return 0, guess.ErrTooSlow
		} else if err == nil {
			u.note(position, answer, w != inside || u.about.CanSkip && !u.checksSkip)
			return answer, nil
		} else if errors.Is(err, guess.ErrTooSlow) {
			return 0, err
		}
	}
	if u.isHuge && !u.hasNegative && slices.Min(append(slices.Concat(position...), 0)) < math.MinInt32 {
		return 0, overflow{to: u.columns.Brief(position)}
	} else if !maySearch {
		return 0, errUnsettled
	}
	return u.searchOn(key, position)
}

// note keeps one of the losing positions that the moves reach, and one of those where it leans, each at random.
func (u *turn) note(position input.Input, answer int, leans bool) {
	if answer == 0 {
		u.zeros++
		if u.drawer.Random.Intn(u.zeros) == 0 {
			u.losing = position
		}
	}
	if leans {
		u.leans++
		if u.leans&(u.leans-1) == 0 &&
			(u.leaned == nil || u.drawer.Random.Intn(2) == 0) { // few draws, however many moves
			u.leaned = position
		}
	}
}

func (u *turn) searchOn(key string, position input.Input) (int, error) {
	if u.spent() > u.until || u.onLine[key] {
		return 0, errUnsettled
	}
	reply, err := u.game.Turn(position, false, u.until-u.spent()+source.Millisecond)
	if source.IsFatal(err) {
		return 0, err
	} else if err != nil {
		return 0, errUnsettled
	}
	if u.onLine == nil {
		u.onLine = map[string]bool{}
	}
	u.onLine[key] = true
	defer delete(u.onLine, key)
	leans := u.leans
	answer, err := u.answerFrom(reply)
	if err == nil && u.leans == leans {
		u.searched[key] = answer
	}
	return answer, err
}

// followOn tries the guess at a losing position that a move reaches, since those are rare, and at one
// where it was leaned on.
func (t *trial) followOn(v verdict, work int) {
	const everyFew = 4 // positions that lean, so that most of the work stays within the ranges
	if t.isFollowing {
		return
	}
	t.isFollowing = true
	defer func() { t.isFollowing = false }()
	if v.losing != nil {
		t.try(v.losing, work)
	}
	if v.leaned != nil && t.Checked%everyFew == 0 && !t.Source.Valid(v.leaned) {
		guessed, _ := t.at(v.leaned)
		there, err := t.turn(v.leaned, false, work)
		t.wasMisled = t.wasMisled || t.outcomeOf(err) == holds && there.right != guessed
	}
}
