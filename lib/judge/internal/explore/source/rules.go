package source

import (
	"errors"
	"iter"
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

type rules struct {
	caller
	solved  map[string]solution
	order   []string // the keys of solved, in the order of their finding
	skipped map[string]bool

	assumesNoSplit bool // who wins is asked only because no small position splits

	outcomes []int // room for those of one position
}

type solution struct {
	value     int
	isSkipped bool
}

// ErrLateSplit means that a move splits the game after all, so the exploring must start again and ask for Values.
var ErrLateSplit = errors.New("a move splits the game, but only in a large position; add the setting ExploreValues")

// NewRules returns the source that searches a game's rules.
// The floating columns start from 1, or from 0 if the moves lead there.
func NewRules(about *About, program Program, floating []int) (Game, error) {
	about.Kind = "the rules"
	r := &rules{
		caller:  caller{about: about, program: program},
		solved:  map[string]solution{},
		skipped: map[string]bool{},
	}
	plans := gamePlans
	if about.Columns.IsOneNumber() {
		plans = heapPlans
	}
	r.tabulator = newTabulator(r, plans)
	err := r.survey(floating)
	if err == nil {
		err = r.findFirst()
	}
	if err == nil {
		r.findBounds()
		err = r.findSymmetries(false)
	}
	return r, err
}

// Positions share their search, so one may take much of a table's work.
// A heap's tables are long, as late periods are common.
var (
	gamePlans = []plan{
		{cases: 4000, work: 700 * Millisecond, workOfOne: 20 * Millisecond},
		{cases: 20_000, work: 2500 * Millisecond, workOfOne: 100 * Millisecond},
	}
	heapPlans = []plan{
		{cases: 5000, work: 700 * Millisecond, workOfOne: 300 * Millisecond},
		{cases: 40_000, work: 1500 * Millisecond, workOfOne: 300 * Millisecond},
		{cases: 300_000, work: 3 * Second, workOfOne: 300 * Millisecond},
	}
)

// survey looks at the moves of a few small positions, to settle what is asked and where the numbers start.
func (r *rules) survey(floating []int) error {
	const positions, work = 300, 100 * Millisecond
	columns := r.about.Columns
	splits, reachesZero := false, make([]bool, len(columns))
	look := func(in input.Input) (Reply, error) {
		reply, err := r.Turn(in, true, work)
		reply.EachMove(columns, func(_ int, parts []string) {
			splits = splits || len(parts) > 1
			for _, part := range parts {
				for i, terms := range columns.FromKey(part) {
					reachesZero[i] = reachesZero[i] || slices.Contains(terms, 0)
				}
			}
		})
		return reply, err
	}
	for _, in := range columns.Smallest(positions) {
		if _, err := look(in); IsFatal(err) {
			return err
		} else if r.spent > work {
			break
		}
	}
	// One heap starts from 0, as a sequence does, if the rule takes that.
	if columns.IsOneNumber() && len(floating) > 0 {
		wasReached := reachesZero[0]
		reply, err := look(input.Numbers(0))
		reachesZero[0] = err == nil && (wasReached || len(reply.Moves) == 0)
	}
	for _, i := range floating {
		if reachesZero[i] {
			columns[i].Values.Lo = 0
		}
	}
	if r.about.Play == Unsaid {
		r.about.Play, r.assumesNoSplit = Winners, !splits
		if splits {
			r.about.Play = Values
		}
	}
	r.about.Sense = r.about.Play.sense()
	return nil
}

func (r *rules) Turn(position input.Input, isStart bool, work int) (Reply, error) {
	reply, err := r.call(position, isStart, work)
	if r.assumesNoSplit {
		reply.EachMove(r.about.Columns, func(_ int, parts []string) {
			if len(parts) > 1 {
				err = ErrLateSplit
			}
		})
	}
	return reply, err
}

func (r *rules) Answer(in input.Input, work int) (int, error) {
	value, err := r.search(in, true, work)
	return r.about.Play.Answer(value), err
}

func (r *rules) Search(position input.Input, work int) (int, error) {
	return r.search(position, false, work)
}

func (r *rules) Solved(key string) (int, bool) {
	s, ok := r.solved[key]
	return s.value, ok
}

func (r *rules) Known() iter.Seq[Known] {
	return func(yield func(Known) bool) {
		for _, key := range r.order {
			s := r.solved[key]
			if !yield(Known{Input: r.about.Columns.FromKey(key), Answer: r.about.Play.Answer(s.value),
				IsSkipped: s.isSkipped}) {
				return
			}
		}
	}
}
