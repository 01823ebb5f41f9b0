package pattern

import (
	"fmt"
	"math"
	"math/big"

	"grundy/lib/game"
)

// A period repeats after a preperiod, perhaps adding a constant each time round.
type period struct {
	game.Period
	from int // the n of Table[0]
}

// FromPeriod returns the pattern of a period that is already known.
func FromPeriod(p game.Period) Pattern { return period{Period: p} }

// PeriodOf returns the period that a pattern is, if it is one.
func PeriodOf(p Pattern) (game.Period, bool) {
	found, ok := p.(period)
	return found.Period, ok
}

func fitPeriod(t Sequence) []fit {
	found, ok := game.FindPeriod(t.Terms)
	if !ok {
		return nil
	}
	p := period{found, t.From}
	return []fit{newFit(p, p.Numbers())}
}

func (p period) Name() string {
	name := fmt.Sprintf("a period of %d from n = %d", p.Length, p.from+p.Start)
	if p.Gain != 0 {
		name += fmt.Sprintf(" that adds %d each time round", p.Gain)
	}
	return name
}

func (p period) Statement() []string {
	var next formula
	next.add(1, "a(n)")
	next.add(p.Gain, "")
	lines := []string{fmt.Sprintf("a(n+%d) = %v for n >= %d (preperiod %d)", p.Length, next, p.from+p.Start, p.Start)}
	lines = append(lines, listTerms(p.from, p.Table[:p.Start])...)
	return append(lines, listTerms(p.from+p.Start, p.Table[p.Start:p.Start+p.Length])...)
}

func (p period) Numbers() int {
	if p.Gain != 0 {
		return p.Start + p.Length + 1
	}
	return p.Start + p.Length
}

func (p period) term(n int) *big.Int {
	i := n - p.from - p.Start
	if i < 0 {
		return large(p.Table[max(n-p.from, 0)])
	}
	return addProduct(large(p.Table[p.Start+i%p.Length]), p.Gain, large(i/p.Length))
}

func (p period) Zeros(last int) (count, sum *big.Int) {
	count, sum = new(big.Int), new(big.Int)
	for i, value := range p.Table[:p.Start+p.Length] {
		n := p.from + i
		if n > last {
			break
		}
		more := 0 // how many times this place comes round again
		if i >= p.Start {
			more = (last - n) / p.Length
		}
		switch {
		case value == 0 && p.Gain == 0:
			// The more+1 zeros rise evenly, so they average the first and the last.
			twice := addProduct(new(big.Int), more+1, large(2*n+more*p.Length))
			count.Add(count, large(more+1))
			sum.Add(sum, twice.Rsh(twice, 1))
		case p.Gain != 0 && value%p.Gain == 0:
			if rounds := -(value / p.Gain); rounds >= 0 && rounds <= more {
				count.Add(count, large(1))
				sum.Add(sum, large(n+rounds*p.Length))
			}
		}
	}
	return count, sum
}

func (p period) write(s *source) {
	s.line("const start, length = %d, %d", p.Start, p.Length)
	s.list("table", p.Table[:p.Start+p.Length])
	if p.from != 0 {
		s.line("n -= %d", p.from)
	}
	s.line("if n < start {\nreturn table[n]\n}")
	if p.Gain == 0 {
		s.line("return table[start+(n-start)%%length]")
		return
	}
	s.mulAdd()
	s.line("return mulAdd(table[start+(n-start)%%length], %d, (n-start)/length)", s.reduce(p.Gain))
}

// termsToClearDoubt returns how long a table must be before this period is
// believed, if it has one of the shapes that false periods have.
func (p period) termsToClearDoubt() int {
	wanted := max(p.termsPastNextBreak(), p.termsPastNextStage(), p.termsPastNextRun())
	power := 2.0
	if p.Start > 0 && p.Gain != 0 {
		power = 4 // floor(n*x) has a preperiod only if x is not quite the fraction
	}
	if terms := math.Min(4*math.Pow(float64(p.Length), power), MaxIndex); int(terms) > len(p.Table) && p.resemblesFloor() {
		wanted = max(wanted, int(terms))
	}
	return wanted
}

// Caution returns a warning if p, however well confirmed, has a twin that parts from it only later.
func Caution(p Pattern) string {
	if p, ok := p.(period); ok && p.Gain != 0 && p.Length > 1 && p.resemblesFloor() {
		return fmt.Sprintf("floor(n * x) can look like this for as long, if x is very near %d/%d", p.Gain, p.Length)
	}
	return ""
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
	return int(math.Min(2*float64(p.Start+1)*growth, MaxIndex))
}

// termsPastNextRun looks at a sequence that seems to have settled on one value. If its
// runs of equal values grew longer and longer before that, this may be only the longest yet.
func (p period) termsPastNextRun() int {
	const growth, shortest = 2, 8
	starts := RunStarts(p.Table[:p.Start+1], math.MaxInt)
	if p.Length > 1 || p.Gain != 0 || len(starts) < 3 {
		return 0
	}
	last := starts[len(starts)-3:]
	if before, latest := last[1]-last[0], last[2]-last[1]; latest < shortest || latest < growth*before && 4*(before+latest) < 3*p.Start {
		return 0
	}
	// Roots of n give runs that each last to about the square of their start.
	return int(math.Min(2*float64(p.Start)*float64(p.Start), MaxIndex))
}

// RunStarts returns where each run of equal terms begins, or nil if there are more than most.
func RunStarts(terms []int, most int) (starts []int) {
	for i, term := range terms {
		if i == 0 || term != terms[i-1] {
			if starts = append(starts, i); len(starts) > most {
				return nil
			}
		}
	}
	return starts
}

// termsPastNextStage looks for an earlier stage with a short period of its own,
// which began late and lasted until this one. Rules that read the length of n, or
// its square root, go through such stages for ever, each far longer than the last.
func (p period) termsPastNextStage() int {
	const longest, rounds, earliest, mostGrowth = 32, 8, 4, 100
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

// resemblesFloor reports whether the period could be floor(n*x), or something
// read off it, for an irrational x near a fraction with this denominator. Such
// a period tends to last for about its length squared. It gives itself away by
// matching a shift of itself in all but a few places.
func (p period) resemblesFloor() bool {
	const few, shortestLoose = 4, 16
	cycle := make([]int, p.Length)
	for i := range cycle {
		cycle[i] = p.Table[p.Start+i]
		if p.Gain != 0 {
			cycle[i] = p.Table[p.Start+i+1] - cycle[i]
		}
	}
	budget := 50_000_000
	misfits := func(shift int) (places []int) {
		for i := 0; i < len(cycle) && len(places) <= few; i, budget = i+1, budget-1 {
			if cycle[i] != cycle[(i+shift)%len(cycle)] {
				places = append(places, i)
			}
		}
		return places
	}
	swapped := func(places []int) bool { // two neighbours trade places
		return len(places) == 2 && (places[1]-places[0] == 1 || places[1]-places[0] == len(cycle)-1)
	}
	if places := misfits(1); len(places) <= few {
		// A few plain runs, as in "n is a multiple of 20", are what games usually give.
		if p.Gain == 0 && p.Start == 0 && len(places) <= 2 {
			return false
		}
		if p.Length >= shortestLoose && !swapped(places) {
			return false
		}
	}
	for shift := 1; shift <= len(cycle)/2; shift++ {
		places := misfits(shift)
		if swapped(places) || len(places) <= few && p.Length >= shortestLoose || budget < 0 {
			return true
		}
	}
	return false
}
