package sequence

import (
	"fmt"
	"math"
)

// This file knows the shapes that false periods have.

// termsToClearDoubt returns how long a table must be before this period is believed, if it has one of those shapes.
func (p period) termsToClearDoubt() int {
	return max(p.termsPastNextBreak(), p.termsPastNextStage(), p.termsPastNextRun(), p.termsPastFloor())
}

// asTerms rounds a number of terms that may be huge.
func asTerms(terms float64) int { return int(min(terms, maxIndex)) }

// caution returns a warning if p, however well confirmed, has a twin that parts from it only later.
func (p period) caution(say notation) []string {
	if p.Gain == 0 || p.Length == 1 || !p.resemblesFloor() {
		return nil
	}
	x := say.letter("x", "r")
	return []string{
		fmt.Sprintf("Beware: floor(%s * %s) can look like this for as long, if %[2]s is very near %d/%d.", say.index, x,
			p.Gain, p.Length),
	}
}

// termsPastNextBreak looks at where the period fails before it starts. Failures
// ever further apart, as at the powers of ten, promise another, and the table
// must reach well past where that would be.
func (p period) termsPastNextBreak() int {
	growth, previous := 1.0, -1
	for i := range p.Start {
		if p.Table[i+p.Length]-p.Table[i] == p.Gain {
			continue
		}
		if 2*(i+2) > p.Start { // only the last gaps count
			ratio := float64(i+2) / float64(max(previous, 0)+2)
			if previous >= 0 {
				ratio *= ratio // the gaps may be growing faster than geometrically
			}
			growth = max(growth, ratio)
		}
		previous = i
	}
	return asTerms(2 * float64(p.Start+1) * growth)
}

// termsPastNextRun looks at a sequence that seems to have settled on one value. If its
// runs of equal values grew longer and longer before that, this may be only the longest yet.
func (p period) termsPastNextRun() int {
	const shortest = 8 // runs shorter than this come by chance
	if p.Length > 1 || p.Gain != 0 {
		return 0
	}
	starts := RunStarts(p.Table[:p.Start+1], math.MaxInt)
	if len(starts) < 3 {
		return 0
	}
	last := starts[len(starts)-3:]
	before, latest := last[1]-last[0], last[2]-last[1]
	hasDoubled, fillMost := latest >= 2*before, 4*(before+latest) >= 3*p.Start
	if latest < shortest || !hasDoubled && !fillMost {
		return 0
	}
	// Roots of n give runs that each last to about the square of their start.
	return asTerms(2 * float64(p.Start) * float64(p.Start))
}

// RunStarts returns where each run of equal terms begins, or nil if there are more than most.
func RunStarts(terms []int, most int) (starts []int) {
	for i, term := range terms {
		if i > 0 && term == terms[i-1] {
			continue
		}
		if len(starts) == most {
			return nil
		}
		starts = append(starts, i)
	}
	return starts
}

// termsPastNextStage looks for an earlier stage with a short period of its own,
// which began late and lasted until this one. Rules that read the length of n, or
// its square root, go through such stages for ever, each far longer than the last.
func (p period) termsPastNextStage() int {
	const (
		longest    = 32  // of a stage's period: such rules allow few moves in their early stages
		rounds     = 8   // of it, which chance does not give
		earliest   = 4   // a stage from the very start is only a preperiod
		mostGrowth = 100 // from stage to stage; the decimal length gives 10
	)
	for length := 1; length <= longest && rounds*length <= p.Start; length++ {
		// The stage need only reach to within a round of this one, as the change takes a few terms.
		end := p.Start - length
		start := end - length
		for start > 0 && p.Table[start-1] == p.Table[start-1+length] {
			start--
		}
		if start >= earliest && 4*start <= p.Start && end-start >= rounds*length {
			return 2 * p.Start * min(p.Start, mostGrowth)
		}
	}
	return 0
}

// termsPastFloor looks for the false period of a floor, which tends to last for about its length squared.
func (p period) termsPastFloor() int {
	const margin = 4 // most last no longer than this many times that
	power := 2.0
	if p.Start > 0 && p.Gain != 0 {
		power = 4 // floor(n*x) has a preperiod only if x is not quite the fraction
	}
	terms := asTerms(margin * math.Pow(float64(p.Length), power))
	if terms <= len(p.Table) || !p.resemblesFloor() {
		return 0
	}
	return terms
}

// resemblesFloor reports whether the period could be floor(n*x), or something
// read off it, for an irrational x near a fraction with this denominator.
// It gives itself away by matching a shift of itself in all but a few places.
func (p period) resemblesFloor() bool {
	const (
		few           = 4          // a floor's steps differ from such a shift in 2 places, and its parity in 4
		shortestLoose = 16         // any shorter cycle is within a few places of some shift
		mostCompared  = 50_000_000 // a cycle that takes more is very like its shifts
	)
	cycle := make([]int, p.Length)
	for i := range cycle {
		cycle[i] = p.Table[p.Start+i]
		if p.Gain != 0 {
			cycle[i] = p.Table[p.Start+i+1] - cycle[i]
		}
	}
	compared := 0
	misfits := func(shift int) (places []int) {
		for i := 0; i < len(cycle) && len(places) <= few; i++ {
			compared++
			if cycle[i] != cycle[(i+shift)%len(cycle)] {
				places = append(places, i)
			}
		}
		return places
	}
	swapped := func(places []int) bool { // two neighbours trade places
		return len(places) == 2 && (places[1]-places[0] == 1 || places[1]-places[0] == len(cycle)-1)
	}
	// A few plain runs, as in "n is a multiple of 20", are what games usually give.
	changes := misfits(1)
	if len(changes) <= 2 && p.Gain == 0 && p.Start == 0 ||
		len(changes) <= few && p.Length >= shortestLoose && !swapped(changes) {
		return false
	}
	for shift := 1; shift <= len(cycle)/2; shift++ {
		places := misfits(shift)
		if swapped(places) || len(places) <= few && p.Length >= shortestLoose || compared > mostCompared {
			return true
		}
	}
	return false
}
