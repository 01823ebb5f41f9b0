// Package check gathers all the evidence for and against a guess that fits its cases. Beneath it, evidence weighs
// the cases themselves.
//
// Under rules, a guess is tried at one huge position by one call: its answer there must follow from its own answers
// a move later (turn.go). A brute force is asked at inputs that were kept out of the cases. Either way the inputs are
// those that the ranges allow if they are few, or else ever larger ones (walk.go), and those that the constants in the
// user's code point at (constants.go), and those where the guess is weakest (weak.go).
// What was missed becomes a doubt (doubts.go).
package check

import (
	"cmp"
	"errors"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// Evidence is the outcome of a check. A table gives none.
type Evidence struct {
	Refutation *Refutation // if set, nothing else counts

	Checked   int  // inputs beyond the cases at which the guess held
	Unchecked int  // positions from which play leaves the guess's reach for too long
	IsWhole   bool // every input that the ranges allow was checked
	Reach     Reach
	Stops     []string           // sentences on why it went no further
	Unrun     []source.Statement // of the functions that ran
	Doubts    []string           // sentences on why it does not confirm the guess
	IsTooFew  bool               // the only doubt is that few inputs could be checked
	Leaning   []Leaning
	HeldBack  int // the largest cases of the table, if they count as the check
	fewest    int // inputs that a check needs
}

// A Refutation is the smallest input found at which a guess fails.
type Refutation struct {
	Input          input.Input
	Guessed, Right int
	IsImplied      bool          // Right only follows from the guess's own answers a move later
	Cases          []input.Input // where the source knows that the guess is wrong
}

// A Checker checks the guesses for one source.
type Checker struct {
	Source   source.Source
	Mod      int          // the user's modulus, or 0
	Tally    *guess.Tally // that of the guesses
	Progress func(checked int) error

	leaning  []Leaning     // from an earlier run
	suspects []input.Input // where earlier guesses failed
	tooLarge []string      // the keys of the inputs that had to be tried, and could not be
}

// Test checks a guess that fits the cases, within about some work. It tries hardest at the given inputs.
func (c *Checker) Test(g guess.Guess, cases *input.Cases, work int, musts ...input.Input) (Evidence, error) {
	if c.Source.About().IsTable() {
		return Evidence{}, nil
	}
	t := c.newTrial(g, cases, work)
	t.run(musts, true)
	if t.wasMisled {
		t = c.newTrial(g, cases, work)
		t.run(musts, false)
	}
	if t.Refutation != nil {
		c.suspects = append(c.suspects, t.Refutation.Input)
	}
	for w, count := range t.agreeing {
		t.Leaning = append(t.Leaning, Leaning{Column: w.column, How: w.how, Count: count})
	}
	return t.Evidence, t.err
}

// Recheck takes up a guess, which may be nil, from the check of an earlier run. It reports whether the source still
// gives some of the cases, as it may read other files, and whether the guess holds at the given inputs.
func (c *Checker) Recheck(g guess.Guess, cases *input.Cases, leaning []Leaning, musts []input.Input) bool {
	const asked, work = 24, 3 * source.Millisecond
	for i := 0; i < cases.Len() && !c.Source.About().IsTable(); i += 1 + cases.Len()/asked {
		answer, err := c.Source.Answer(cases.At(i), work)
		if err != source.ErrTooCostly && (err != nil || answer != cases.Answers[i]) {
			return false
		}
	}
	c.leaning = leaning
	if g == nil || musts == nil || c.Source.About().IsTable() {
		return true
	}
	t := c.newTrial(g, cases, 0)
	t.compareKnown(true)
	t.tryMusts(musts, mustWork/2)
	if !t.going() {
		c.leaning = nil
	}
	return t.going()
}

// A trial is the check of one guess.
type trial struct {
	*Checker
	Evidence
	about   *source.About
	game    source.Game   // nil for a brute force
	columns input.Columns // within the guess's limits
	guess   guess.Guess
	cases   *input.Cases
	drawer  *input.Drawer

	work, workOfOne int // for the walk, and for an ordinary input
	ownWork         int // of evaluating the guess
	err             error
	tried           map[string]bool
	held            []source.Known // the inputs that count as Checked
	answers         map[int]int    // how many of those have each answer
	ran             source.Ran
	obstacle        string      // why the last input was too costly
	breakdown       string      // the first time that the program failed
	isFollowing     bool        // the input is one that a move of another has led to
	small, ceilings input.Shape // what the cases usually keep within, and what the walk does

	outside
}

func (c *Checker) newTrial(g guess.Guess, cases *input.Cases, work int) *trial {
	const fewestCalls, mostWork = 40, 5 * source.Second // for a program that is slow on every input
	about := c.Source.About()
	c.Tally = cmp.Or(c.Tally, guess.NewTally())
	t := &trial{
		Checker: c, about: about, columns: g.Limits().Narrow(about.Columns), guess: g, cases: cases,
		work: max(work, min(fewestCalls*about.LeastWork, mostWork)), tried: map[string]bool{}, answers: map[int]int{},
	}
	t.game, _ = c.Source.(source.Game)
	// That a brute force ignores a list's order is itself a guess.
	for i := range t.columns {
		t.columns[i].Sorted = t.columns[i].Sorted && t.game != nil
	}
	t.drawer = input.NewDrawer(t.columns)
	for _, constant := range about.Constants {
		t.drawer.Constants = append(t.drawer.Constants, constant.Value)
	}
	t.Reach.Columns = about.Columns
	for i := range cases.Len() {
		t.tried[t.columns.Key(cases.At(i))] = true
	}
	return t
}

// mustWork is what an input may take that the user asks about, or that decides between guesses.
const mustWork = source.Second

func (t *trial) run(musts []input.Input, mayLean bool) {
	t.compareKnown(mayLean)
	t.tryMusts(slices.Concat(t.suspects, musts), mustWork)
	t.IsWhole = t.tryAll()
	if !t.IsWhole {
		directions := t.walk()
		t.tryConstants(directions)
		t.tryWeakest(t.work / 2)
	}
	switch {
	case t.err != nil || t.wasMisled:
	case t.Refutation != nil:
		t.explainFailure()
	default:
		t.addDoubts()
	}
}

func (t *trial) tryMusts(musts []input.Input, work int) {
	for _, in := range musts {
		if t.isTooLarge(in) {
			continue
		}
		outcome := t.try(in, work)
		if outcome == tooCostly {
			t.tooLarge = append(t.tooLarge, t.columns.Key(in))
		}
	}
}

func (t *trial) isTooLarge(in input.Input) bool {
	return slices.Contains(t.tooLarge, t.columns.Key(in))
}

func (t *trial) spent() int { return t.Source.Spent() + t.ownWork }

func (t *trial) going() bool { return t.Refutation == nil && t.err == nil && !t.wasMisled }

// at returns the guess's answer, and counts the work.
func (t *trial) at(in input.Input) (int, error) {
	const workOfInput, workOfTerm, workOfStep = 300, 30, 300
	t.ownWork += workOfInput + len(t.about.Hints)*source.CallWork
	for _, terms := range in {
		t.ownWork += workOfTerm * len(terms)
	}
	before := t.Tally.Taken
	answer, err := t.guess.At(in)
	t.ownWork += workOfStep * (t.Tally.Taken - before)
	return answer, err
}

// compareKnown compares the guess with every answer that the source has worked out, for whatever reason.
func (t *trial) compareKnown(mayLean bool) {
	t.outside = outside{agreeing: map[way]int{}, searched: map[string]int{}}
	for _, l := range t.leaning {
		t.agreeing[way{column: l.Column, how: l.How}] = l.Count
	}
	var wrong []source.Known
	for known := range t.Source.Known() {
		t.hasNegative = t.hasNegative ||
			slices.ContainsFunc(known.Input, func(terms []int) bool { return len(terms) > 0 && slices.Min(terms) < 0 })
		answer, err := t.guess.At(known.Input)
		isRight := err == nil && answer == known.Answer
		switch w := t.wayOf(known.Input, known.IsSkipped); {
		case w != inside:
			t.noteOutside(w, isRight && mayLean)
		case !isRight && !errors.Is(err, guess.ErrTooSlow):
			wrong = append(wrong, known)
		case isRight && t.game == nil && !t.tried[t.columns.Key(known.Input)]:
			t.tried[t.columns.Key(known.Input)] = true
			t.hold(known.Input, answer)
		}
	}
	if len(wrong) > 0 {
		t.refuteBy(wrong)
	}
}

// refuteBy refutes the guess by the smallest of some inputs where it is known to be wrong.
func (t *trial) refuteBy(wrong []source.Known) {
	const mostCases = 24 // enough to steer the next search, while the rest stay kept back
	inputs, answers := make([]input.Input, len(wrong)), map[string]int{}
	for i, known := range wrong {
		inputs[i], answers[t.columns.Key(known.Input)] = known.Input, known.Answer
	}
	t.columns.Sort(inputs)
	guessed, _ := t.guess.At(inputs[0])
	t.Refutation = &Refutation{
		Input:   inputs[0],
		Guessed: guessed,
		Right:   answers[t.columns.Key(inputs[0])],
		Cases:   inputs[:min(len(inputs), mostCases)],
	}
}
