package enumerate

import (
	"maps"
	"math"
	"math/bits"
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
)

// The search knows an expression by its values at a few inputs, its lanes. Most are cases, and make up
// the table. The last are probes, and keep apart expressions that only the cases cannot.
const (
	tableWords = 2
	tableLanes = 64 * tableWords
	farLanes   = 16
	lanes      = tableLanes + farLanes
)

// A laneSet is a set of the table's lanes. It is a struct so that it stays in registers.
type laneSet struct{ low, high uint64 }

var allLanes = laneSet{}.not()

func (s laneSet) not() laneSet              { return laneSet{low: ^s.low, high: ^s.high} }
func (s laneSet) and(t laneSet) laneSet     { return laneSet{low: s.low & t.low, high: s.high & t.high} }
func (s laneSet) xor(t laneSet) laneSet     { return laneSet{low: s.low ^ t.low, high: s.high ^ t.high} }
func (s laneSet) without(t laneSet) laneSet { return s.and(t.not()) }
func (s laneSet) isEmpty() bool             { return s.low|s.high == 0 }
func (s laneSet) covers(t laneSet) bool     { return t.without(s).isEmpty() }
func (s laneSet) count() int                { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }
func (s laneSet) has(lane int) bool         { return !s.and(onlyLane(lane)).isEmpty() }
func (s *laneSet) add(lane int)             { *s = s.xor(onlyLane(lane).without(*s)) }

func onlyLane(lane int) laneSet { return laneSet{low: 1 << uint(lane), high: 1 << uint(lane-64)} }

// A sample holds the lanes of one round of the search.
type sample struct {
	envs    [lanes]*expr.Env
	answers vector // 0 on the far lanes
	cases   [tableLanes]int
	loss    int     // the answer 0, or if no lane has that, any one answer
	wins    laneSet // where the answer is another
	classes []class // the different answers, if they are few

	byOutcome     [2][]int // the lanes that lose, and those that win
	rankedAnswers [2][rankedLanes]int
}

// A class is an answer and its lanes.
type class struct {
	answer *expr.Expr
	lanes  laneSet
}

func (t *verifier) newSample(probes []*expr.Env) *sample {
	s, chosen := new(sample), t.chooseCases()
	for lane := range lanes {
		i := chosen[lane%len(chosen)]
		s.envs[lane] = &t.Envs[i]
		if lane < tableLanes {
			s.cases[lane], s.answers[lane] = i, t.wanted(i)
		} else if len(probes) > 0 {
			s.envs[lane] = probes[t.random.Intn(len(probes))]
		}
	}
	if t.outcomes == nil && s.lanesOf(0).isEmpty() {
		s.loss = s.answers[0]
	}
	s.wins = s.lanesOf(s.loss).not()
	if answers := s.distinctAnswers(); t.outcomes == nil && len(answers) <= fewAnswers {
		for _, answer := range answers {
			s.classes = append(s.classes, class{answer: t.constant(answer), lanes: s.lanesOf(answer)})
		}
	}
	s.pickRankedLanes()
	return s
}

// chooseCases picks the cases that have refuted a candidate, then others.
// Two in three are drawn by their answer, as rare answers say the most; and one in three by the logarithm of its rank,
// as small cases are the likeliest exceptions.
func (t *verifier) chooseCases() []int {
	const mostCounterexamples, mostByAnswer = tableLanes / 3, 4 * tableLanes
	chosen := slices.Clone(t.counterexamples[max(0, len(t.counterexamples)-mostCounterexamples):])
	byAnswer := map[int][]int{}
	for _, i := range t.cases {
		byAnswer[t.Answers[i]] = append(byAnswer[t.Answers[i]], i)
	}
	answers := slices.Sorted(maps.Keys(byAnswer))
	for try := 0; len(chosen) < min(tableLanes, len(t.cases)); try++ {
		among := t.cases
		if try%3 != 0 && try < mostByAnswer {
			among = byAnswer[answers[t.random.Intn(len(answers))]]
		}
		rank := t.random.Intn(len(among))
		if t.random.Intn(3) == 0 {
			rank = int(math.Pow(float64(len(among)), t.random.Float64())) - 1
		}
		if !slices.Contains(chosen, among[rank]) {
			chosen = append(chosen, among[rank])
		}
	}
	t.random.Shuffle(len(chosen), func(i, j int) { chosen[i], chosen[j] = chosen[j], chosen[i] })
	return chosen
}

func (s *sample) distinctAnswers() []int {
	return slices.Compact(slices.Sorted(slices.Values(s.answers[:tableLanes])))
}

func (s *sample) lanesOf(answer int) laneSet {
	return lanesWhere(func(lane int) bool { return s.answers[lane] == answer })
}

func lanesWhere(holds func(lane int) bool) (on laneSet) {
	for lane := range tableLanes {
		if holds(lane) {
			on.add(lane)
		}
	}
	return on
}

// information returns about how many bits it takes to list the answers on some lanes.
func (s *sample) information(on laneSet) float64 {
	var answers []int
	for lane, answer := range s.answers[:tableLanes] {
		if on.has(lane) {
			answers = append(answers, answer)
		}
	}
	return evidence.Information(answers)
}
