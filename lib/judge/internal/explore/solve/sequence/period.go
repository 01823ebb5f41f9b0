package sequence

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

func fitPeriod(t table) []fit {
	found, ok := game.FindPeriod(t.terms)
	if !ok {
		return nil
	}
	p := period{Period: found, from: t.from}
	return []fit{newFit(p, p.numbers())}
}

// start returns the first n that repeats.
func (p period) start() int { return p.from + p.Start }

func (p period) cycle() []int { return p.Table[p.Start : p.Start+p.Length] }

func (p period) name(say notation) string {
	name := fmt.Sprintf("a period of %d from %s = %d", p.Length, say.index, p.start())
	if p.Gain != 0 {
		name += fmt.Sprintf(" that adds %d each time round", p.Gain)
	}
	return name
}

func (p period) statement(say notation) []string {
	var next formula
	next.add(1, say.shifted(0))
	next.add(p.Gain, "")
	lines := []string{
		fmt.Sprintf("%s = %v for %s >= %d (preperiod %d)", say.shifted(p.Length), next, say.index, p.start(), p.Start),
	}
	lines = append(lines, say.list(table{from: p.from, terms: p.Table[:p.Start]})...)
	return append(lines, say.list(table{from: p.start(), terms: p.cycle()})...)
}

func (p period) numbers() int {
	if p.Gain != 0 {
		return p.Start + p.Length + 1
	}
	return p.Start + p.Length
}

// split returns the term of the table from which a(n) comes, and after how many rounds.
func (p period) split(n int) (first, rounds int) {
	i := n - p.start()
	if i < 0 {
		return p.Table[n-p.from], 0
	}
	return p.cycle()[i%p.Length], i / p.Length
}

func (p period) at(n int) (int, bool) {
	first, rounds := p.split(n)
	var sum checkedSum
	sum.add(first, 1)
	sum.add(rounds, p.Gain)
	return sum.wrapped, sum.fits()
}

func (p period) atModulo(n, mod int) int {
	first, rounds := p.split(n)
	return mulAdd(first, rounds, p.Gain, mod)
}

func (p period) reach() (exact, modular int) {
	exact = maxIndex
	if p.Gain == 0 {
		return exact, maxIndex
	}
	for i, term := range p.cycle() {
		// These differences may need all 64 bits.
		room, step := uint(math.MaxInt-term), uint(p.Gain)
		if p.Gain < 0 {
			room, step = uint(term-math.MinInt), uint(-p.Gain)
		}
		if rounds := room / step; rounds < uint(maxIndex/p.Length) {
			exact = min(exact, p.start()+i+int(rounds+1)*p.Length-1)
		}
	}
	return exact, maxIndex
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

func (p period) write(w writer) order {
	terms := w.array("Table", p.Table[:p.Start+p.Length])
	since := w.less(p.start())
	place := fmt.Sprintf("%s%%%d", since, p.Length)
	if p.Start > 0 {
		w.Linef("if %s < %d {", w.n, p.start())
		w.result(fmt.Sprintf("%s[%s]", terms, plus(w.n, -p.from)))
		w.Linef("}")
		place = fmt.Sprintf("%d+%s", p.Start, place)
	}
	term := fmt.Sprintf("%s[%s]", terms, place)
	if p.Gain != 0 {
		term = w.sum(term, product{w.reduced(fmt.Sprintf("%s/%d", since, p.Length)), w.constant(p.Gain)})
	}
	w.result(term)
	return constantTime
}
