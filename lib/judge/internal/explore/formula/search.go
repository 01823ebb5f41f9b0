// Package formula finds the formula behind a table of cases.
//
// It builds expressions in order of cost on a sample of the table (pool.go), joins them into formulas that give the
// sample's answers (fit.go, branch.go), tests those on every case (task.go), and weighs the evidence for the ones
// that hold (evidence.go). A case that refutes a formula joins the next sample. Work is counted, never timed,
// so the result is the same on every machine.
package formula

import (
	"cmp"
	"math/rand"
	"runtime/debug"
	"slices"

	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/table"
)

// MostCases is how many cases of a table the search uses. A formula is then tested on the others too.
const MostCases = 25_000

// A Result is what a search found.
type Result struct {
	Domain Domain
	// Guesses give every answer, and the table bears them out. The cheapest is first; the others cost
	// little more, and differ from it and from each other beyond the table.
	Guesses []Guess
	IsTie   bool // the first two are too near in cost to prefer one
	// Unconfirmed, if there is no guess, gives every answer of a table that is too small to tell that from chance.
	Unconfirmed *expr.Formula
	Miss        Miss // if there is neither
}

// A Guess is a formula, and for all but the first, the smallest position known at which it differs from the first.
type Guess struct {
	expr.Formula
	Cost    int
	Decider table.Position
}

// Options steer a search.
type Options struct {
	// Effort, from 0 to 1, is the share of the full work to spend at most. 0 means 1.
	Effort float64
	// Progress, if set, is told the share of the work that is done. An error from it ends the search.
	Progress func(done float64) error
}

// A round is one pool and what is made of it.
type round struct {
	work    int
	peels   int     // how many to search the rest for
	forRest []round // how
}

const thousand = 1000

var (
	glance  = []round{{work: 200 * thousand}, {work: 600 * thousand}}
	look    = []round{{work: 200 * thousand}, {1500 * thousand, 1, glance}}
	stare   = []round{{work: 300 * thousand}, {3000 * thousand, 1, look}}
	retrial = []round{{work: 500 * thousand}, {work: 4000 * thousand}}
	rounds  = []round{{work: 500 * thousand}, {work: 2500 * thousand}, {8000 * thousand, 3, look}, {36_000 * thousand, 2, stare}}
)

// fullWork is the work of a search that finds nothing. A unit is about 100 ns on the machine of the manual's figures.
const fullWork = 64_000 * thousand

// dearest is the cost of the dearest formula that is sought.
const dearest = 70

// A meter counts work down, and that of the meter it is part of.
type meter struct {
	given, left int
	whole       *meter
	report      func() // called now and then
}

func (m *meter) part(work int) *meter { return &meter{given: work, left: work, whole: m} }

func (m *meter) going() bool { return m.left > 0 && (m.whole == nil || m.whole.going()) }

func (m *meter) spend(work int) {
	const reportEvery = 1 << 19
	before := m.left
	if m.left -= work; m.whole != nil {
		m.whole.spend(work)
	} else if before/reportEvery != m.left/reportEvery {
		m.report()
	}
}

// A searcher holds what all the tasks on one table share.
type searcher struct {
	table  *table.Cases
	domain Domain
	play   expr.Play
	total  *meter
	store  store
	random *rand.Rand

	env          expr.Env
	index        map[[table.MaxInts]int]int
	lookUpFailed bool
}

// Find searches a table that is not empty. Its only error is that of Options.Progress.
func Find(cases *table.Cases, options Options) (Result, error) {
	const probes, memory = 1500, 700 << 20
	// The pools are most of the heap, and the collector would let garbage double it.
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(memory + 200*int64(cases.Len())))
	s := &searcher{domain: DomainOf(cases), play: playOf(cases), random: rand.New(rand.NewSource(1))}
	all := s.prepared(cases)
	s.table = thinned(all)
	s.env.Self = s.call
	var stopped error
	work := int(fullWork * cmp.Or(options.Effort, 1))
	s.total = &meter{given: work, left: work}
	s.total.report = func() {
		if options.Progress != nil && stopped == nil {
			if stopped = options.Progress(1 - float64(s.total.left)/float64(work)); stopped != nil {
				s.total.left = 0
			}
		}
	}
	numbers := make([]int, s.table.Len())
	for i := range numbers {
		numbers[i] = i
	}
	// The table must hold twice the bits of a formula that it confirms. One that it only fits may be of interest too.
	t := s.newTask(numbers, s.domain.probes(probes), min(dearest, max(2*plainCost, int(information(slices.Clone(s.table.Answers))/1.5))))
	t.seeds = s.symmetricSeeds()
	t.run(rounds)
	return t.result(all), stopped
}

func playOf(cases *table.Cases) expr.Play {
	switch {
	case cases.Winners:
		return expr.Winners
	case slices.Min(cases.Answers) == 0 && slices.Max(cases.Answers) == 1:
		return expr.Flags
	}
	return expr.Numbers
}

// prepared returns the cases, the smallest first, and with lists that were in falling order put in rising order.
func (s *searcher) prepared(cases *table.Cases) *table.Cases {
	order, sizes := make([]int, cases.Len()), make([]float64, cases.Len())
	for i := range order {
		order[i], sizes[i] = i, cases.At(i).Size()
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(sizes[i], sizes[j]) })
	sorted := &table.Cases{Columns: cases.Columns, Winners: cases.Winners}
	for _, i := range order {
		p := cases.At(i)
		if s.domain.Sorted && !slices.IsSorted(p.List) {
			p.List = slices.Sorted(slices.Values(p.List))
		}
		sorted.Add(p, cases.Answers[i])
	}
	return sorted
}

// thinned returns at most MostCases: the smallest, where a formula that calls itself finds its answers, and a spread of the others.
func thinned(cases *table.Cases) *table.Cases {
	if cases.Len() <= MostCases {
		return cases
	}
	const smallest = MostCases * 4 / 5
	few, random := &table.Cases{Columns: cases.Columns, Winners: cases.Winners}, rand.New(rand.NewSource(1))
	for i := range cases.Len() {
		if i < smallest || random.Intn(cases.Len()-i) < MostCases-few.Len() {
			few.Add(cases.At(i), cases.Answers[i])
		}
	}
	return few
}

// run searches round after round, until it has a formula with no equal rival. For a dear one it
// takes a round more, as a cheaper may lie just beyond what has been built.
func (t *task) run(rounds []round) {
	for i, r := range rounds {
		isExtra := len(t.found) > 0 && !t.isTie()
		if isExtra {
			r = round{work: min(r.work, rounds[min(2, len(rounds)-1)].work)}
		}
		p := t.newPool(r.work * 7 / 10)
		p.meter, t.refuted = t.total.part(r.work*3/10), 0
		t.meter, t.lastPool = p.meter, p
		peels := t.fit(p)
		t.hunches = t.hunchesOf(p, peels)
		if t.meter = t.total; r.peels > 0 && (len(t.found) == 0 || t.isTie()) {
			t.peelOff(p, peels, r)
		}
		if t.offerNeighbours(); len(t.cases) == t.table.Len() {
			t.distrustGrowth()
		}
		if len(t.found) > 0 {
			t.hunches = seedsOf(nil, t.found[0].body)
		}
		if !t.total.going() || len(t.found) > 0 && !t.isTie() && (isExtra || t.found[0].cost <= settledCost[min(i, len(settledCost)-1)]) {
			return
		}
	}
}

// settledCost is, for each round, the cost up to which a formula needs no further round.
var settledCost = []int{plainCost, 20, 24, dearest}

// newPool builds a pool on a new sample.
func (t *task) newPool(work int) *pool {
	p := &pool{sample: t.newSample(t.random), Domain: t.domain, store: &t.store, recipes: new(cookbook), numeric: t.play == expr.Numbers}
	p.pickRankedLanes()
	p.tests, p.ranked = make([]test, 0, work/60), make([]ranked, 0, min(work/100, mostRanked))
	grammars := grammarsForInts
	if t.domain.Columns.List() >= 0 {
		grammars = grammarsForLists
	}
	pass := func(g grammar, seeds []*expr.Expr) {
		p.meter, p.seeds = t.total.part(work*g.share/100), seeds
		p.grow(g, max(t.dearest, plainCost))
		if g.family&expr.Division != 0 {
			p.meter = t.total.part(work / 40)
			t.addCalls(p)
		}
	}
	for _, g := range grammars {
		pass(g, t.seeds)
	}
	if len(t.hunches) > 0 {
		pass(grammarForHunches, t.hunches)
	}
	p.addAnswers()
	p.sort()
	return p
}

// result reports on a task for the whole table, of which all is the full form.
func (t *task) result(all *table.Cases) Result {
	r := Result{Domain: t.domain}
	var first finding
	for _, f := range t.found {
		guess := Guess{Formula: t.domain.Formula(f.body, t.play), Cost: f.cost}
		if all.Len() > t.table.Len() && !gives(guess.Formula, all) {
			continue
		}
		if len(r.Guesses) == 0 {
			first = f
		} else {
			guess.Decider = t.probes[max(0, firstDifference(first.far, f.far))]
		}
		r.Guesses = append(r.Guesses, guess)
	}
	if r.IsTie = len(r.Guesses) > 1 && r.Guesses[1].Cost-r.Guesses[0].Cost < margin(r.Guesses[0].Cost); len(r.Guesses) > 0 {
		return r
	}
	if t.unconfirmed != nil {
		if f := t.domain.Formula(t.unconfirmed, t.play); gives(f, all) {
			r.Unconfirmed = &f
			return r
		}
	}
	r.Miss = t.miss()
	return r
}

// gives reports whether a formula gives every answer of a table.
func gives(f expr.Formula, cases *table.Cases) bool {
	v := f.Evaluator(1000 * cases.Len())
	for i, answer := range cases.Answers {
		if value, err := v.At(cases.At(i)); err != nil || value != answer {
			return false
		}
	}
	return true
}
