package formula

import (
	"maps"
	"math"
	"math/bits"
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/table"
)

// The search knows an expression by its values at a few positions, its lanes. Most are cases of
// the table. The last lie beyond it, and keep apart expressions that only the table cannot.
const (
	tableWords = 2
	tableLanes = 64 * tableWords
	farLanes   = 16
	lanes      = tableLanes + farLanes
)

// A laneSet is a set of the table's lanes. It is a struct so that it stays in registers.
type laneSet struct{ low, high uint64 }

var allLanes = laneSet{}.not()

func (s laneSet) not() laneSet              { return laneSet{^s.low, ^s.high} }
func (s laneSet) and(t laneSet) laneSet     { return laneSet{s.low & t.low, s.high & t.high} }
func (s laneSet) xor(t laneSet) laneSet     { return laneSet{s.low ^ t.low, s.high ^ t.high} }
func (s laneSet) without(t laneSet) laneSet { return s.and(t.not()) }
func (s laneSet) isEmpty() bool             { return s.low|s.high == 0 }
func (s laneSet) covers(t laneSet) bool     { return t.without(s).isEmpty() }
func (s laneSet) count() int                { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }
func (s laneSet) has(lane int) bool         { return !s.and(onlyLane(lane)).isEmpty() }
func (s *laneSet) add(lane int)             { *s = s.xor(onlyLane(lane).without(*s)) }

func onlyLane(lane int) laneSet { return laneSet{1 << uint(lane), 1 << uint(lane-64)} }

// A sample holds the lanes of one round of the search.
type sample struct {
	positions [lanes]table.Position
	answers   vector // 0 on the far lanes
	cases     [tableLanes]int
	wins      laneSet // where the answer is not 0
}

// newSample picks lanes for a task: the cases that have refuted a candidate, then others. It
// favours rare answers, which say the most, and small cases, which are the likeliest exceptions.
func (t *task) newSample(random *rand.Rand) *sample {
	const mostWitnesses = tableLanes / 3
	chosen := slices.Clone(t.witnesses[max(0, len(t.witnesses)-mostWitnesses):])
	byAnswer := map[int][]int{}
	for _, i := range t.cases {
		byAnswer[t.table.Answers[i]] = append(byAnswer[t.table.Answers[i]], i)
	}
	answers := slices.Sorted(maps.Keys(byAnswer))
	for try := 0; len(chosen) < min(tableLanes, len(t.cases)); try++ {
		among := t.cases
		if try%3 != 0 && try < 4*tableLanes {
			among = byAnswer[answers[random.Intn(len(answers))]]
		}
		rank := random.Intn(len(among))
		if random.Intn(3) == 0 {
			rank = int(math.Pow(float64(len(among)), random.Float64())) - 1
		}
		if !slices.Contains(chosen, among[rank]) {
			chosen = append(chosen, among[rank])
		}
	}
	random.Shuffle(len(chosen), func(i, j int) { chosen[i], chosen[j] = chosen[j], chosen[i] })
	s := new(sample)
	for lane := range lanes {
		i := chosen[lane%len(chosen)]
		if s.positions[lane] = t.table.At(i); lane < tableLanes {
			if s.cases[lane], s.answers[lane] = i, t.table.Answers[i]; s.answers[lane] != 0 {
				s.wins.add(lane)
			}
		} else if len(t.probes) > 0 {
			s.positions[lane] = t.probes[random.Intn(len(t.probes))]
		}
	}
	return s
}

// information returns about how many bits it takes to list the answers on some lanes.
func (s *sample) information(on laneSet) float64 {
	var answers []int
	for lane, answer := range s.answers[:tableLanes] {
		if on.has(lane) {
			answers = append(answers, answer)
		}
	}
	return information(answers)
}

// information returns about how many bits it takes to list values, given how often each occurs. It sorts them.
func information(values []int) (sum float64) {
	slices.Sort(values)
	for start, end := 0, 0; start < len(values); start = end {
		for end < len(values) && values[end] == values[start] {
			end++
		}
		sum += float64(end-start) * math.Log2(float64(len(values))/float64(end-start))
	}
	return sum
}
