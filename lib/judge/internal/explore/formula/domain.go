package formula

import (
	"cmp"
	"fmt"
	"math"
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/table"
)

// A Domain is the kind of position that a table is about: what holds in its every line, apart from being small.
type Domain struct {
	Columns table.Columns
	expr.Limits
	Distinct bool         // no list has a value twice
	Facts    []*expr.Expr // other truths

	Most       []int // of each column, or of the list's terms, in the table
	MostLength int
	Caps       []int // what each column never exceeds, even beyond the table
	LengthCap  int
}

// DomainOf returns the domain of a table that is not empty.
func DomainOf(cases *table.Cases) Domain {
	width, list := len(cases.Columns), cases.Columns.List()
	d := Domain{Columns: cases.Columns, Distinct: list >= 0, Most: slices.Repeat([]int{math.MinInt}, width), LengthCap: math.MaxInt}
	d.Limits = expr.Limits{Least: slices.Repeat([]int{math.MaxInt}, width), LeastLength: math.MaxInt}
	rising, falling := true, true
	for i := range cases.Len() {
		p := cases.At(i)
		for column := range width {
			for _, x := range d.values(p, column) {
				d.Least[column], d.Most[column] = min(d.Least[column], x), max(d.Most[column], x)
			}
		}
		d.LeastLength, d.MostLength = min(d.LeastLength, len(p.List)), max(d.MostLength, len(p.List))
		for j := 1; j < len(p.List); j++ {
			rising, falling = rising && p.List[j-1] <= p.List[j], falling && p.List[j-1] >= p.List[j]
		}
		d.Distinct = d.Distinct && len(slices.Compact(slices.Sorted(slices.Values(p.List)))) == len(p.List)
	}
	d.Sorted, d.Distinct = d.MostLength > 1 && (rising || falling), d.Distinct && d.MostLength > 1
	for column := range width {
		if d.Least[column] > d.Most[column] { // every list is empty
			d.Least[column], d.Most[column] = 0, 0
		}
		// A column with one value or two is a constant or a flag.
		if d.Caps = append(d.Caps, math.MaxInt); d.Most[column] <= d.Least[column]+1 {
			d.Caps[column] = d.Most[column]
		}
	}
	if d.LeastLength == d.MostLength {
		d.LengthCap = d.MostLength
	}
	d.Facts = d.factsOf(cases)
	return d
}

func (d Domain) values(p table.Position, column int) []int {
	if d.Columns[column].IsList {
		return p.List
	}
	return p.Ints[column : column+1]
}

// factsOf returns the simple truths of every case that do not follow from the ranges alone.
func (d Domain) factsOf(cases *table.Cases) (facts []*expr.Expr) {
	const tries = 400
	random := rand.New(rand.NewSource(1))
	inRange := make([]table.Position, tries)
	for i := range inRange {
		inRange[i] = d.draw(random, 0, d.MostLength)
	}
	for _, fact := range d.possibleFacts() {
		fails := func(p table.Position) bool { return fact.Eval(&expr.Env{Position: p}) == 0 }
		holds := slices.ContainsFunc(inRange, fails)
		for i := 0; holds && i < cases.Len(); i++ {
			holds = !fails(cases.At(i))
		}
		if holds {
			facts, inRange = append(facts, fact), slices.DeleteFunc(inRange, fails)
		}
	}
	return facts
}

// possibleFacts returns what statements commonly promise of an input, the stronger first.
func (d Domain) possibleFacts() (facts []*expr.Expr) {
	constant := func(x int) *expr.Expr { return expr.Leaf(expr.Constant, x) }
	var ints, measures []*expr.Expr
	for i, column := range d.Columns {
		if !column.IsList {
			ints = append(ints, expr.Leaf(expr.Column, i))
		}
	}
	if list := d.Columns.List(); list >= 0 {
		of := func(op *expr.Op) *expr.Expr { return expr.New(op, expr.Leaf(expr.TheList, 0)) }
		measures = []*expr.Expr{of(expr.Length), of(expr.Sum), of(expr.Least), of(expr.Greatest)}
		facts = append(facts,
			expr.New(expr.Equal, of(expr.Least), constant(d.Least[list])), expr.New(expr.Equal, of(expr.CommonDivisor), constant(1)),
			expr.New(expr.Equal, of(expr.XorAll), constant(0)), expr.New(expr.Unequal, of(expr.XorAll), constant(0)),
			expr.New(expr.Less, of(expr.Greatest), of(expr.Length)), expr.New(expr.AtMost, of(expr.Greatest), of(expr.Length)),
			expr.New(expr.Greater, of(expr.Greatest), constant(d.Least[list])), expr.New(expr.Less, of(expr.Least), of(expr.Greatest)))
	}
	for _, x := range slices.Concat(ints, measures) {
		facts = append(facts, expr.New(expr.Odd, x), expr.New(expr.Even, x))
		for _, modulus := range []int{3, 4, 5, 10} {
			facts = append(facts, expr.New(expr.Equal, expr.New(expr.Modulo, x, constant(modulus)), constant(0)))
		}
	}
	for i, x := range ints {
		for _, y := range slices.Concat(ints[i+1:], measures) {
			for _, op := range []*expr.Op{expr.Equal, expr.Less, expr.Greater, expr.AtMost, expr.AtLeast, expr.Unequal} {
				facts = append(facts, expr.New(op, x, y))
			}
			facts = append(facts, expr.New(expr.Odd, expr.New(expr.Add, x, y)), expr.New(expr.Even, expr.New(expr.Add, x, y)),
				expr.New(expr.Equal, expr.New(expr.GCD, x, y), constant(1)))
		}
	}
	return facts
}

// Describe lists what holds in every line, beyond the least values.
func (d Domain) Describe() (facts []string) {
	for i, column := range d.Columns {
		switch {
		case column.IsList && d.Caps[i] <= d.Most[i]:
			facts = append(facts, fmt.Sprintf("no term of %s is above %d", column.Name, d.Caps[i]))
		case d.Caps[i] <= d.Most[i]:
			facts = append(facts, fmt.Sprintf("%s <= %d", column.Name, d.Caps[i]))
		}
		if !column.IsList {
			continue
		}
		if d.Distinct {
			facts = append(facts, "the values of "+column.Name+" are distinct")
		}
		if d.LengthCap == d.LeastLength {
			facts = append(facts, fmt.Sprintf("len(%s) = %d", column.Name, d.LeastLength))
		} else if d.LeastLength > 1 {
			facts = append(facts, fmt.Sprintf("%s has at least %d terms", column.Name, d.LeastLength))
		}
	}
	for _, fact := range d.Facts {
		facts = append(facts, d.Formula(fact, expr.Flags).Text())
	}
	return facts
}

// Formula returns a formula on this domain.
func (d Domain) Formula(body *expr.Expr, play expr.Play) expr.Formula {
	return expr.Formula{Body: body, Columns: d.Columns, Play: play, Limits: d.Limits}
}

// Has reports whether a position is of the table's kind, however large it is.
func (d Domain) Has(p table.Position) bool {
	for column := range d.Columns {
		for _, x := range d.values(p, column) {
			if x < d.Least[column] && d.Least[column] >= 0 || x > d.Caps[column] {
				return false
			}
		}
	}
	if d.Distinct && len(slices.Compact(slices.Sorted(slices.Values(p.List)))) < len(p.List) {
		return false
	}
	env := &expr.Env{Position: p}
	return d.LeastLength <= len(p.List) && len(p.List) <= d.LengthCap &&
		!slices.ContainsFunc(d.Facts, func(fact *expr.Expr) bool { return fact.Eval(env) == 0 })
}

// Random returns a position of the domain with numbers up to about reach, and a list of up to longest terms.
func (d Domain) Random(random *rand.Rand, reach, longest int) (table.Position, bool) {
	const tries = 50
	for range tries {
		p := d.draw(random, reach, longest)
		for _, fact := range d.Facts {
			if fact.Op == expr.Equal && fact.Args[0].Op == expr.Column {
				p.Ints[fact.Args[0].Value] = fact.Args[1].Eval(&expr.Env{Position: p})
			}
		}
		if d.Has(p) {
			return p, true
		}
	}
	return table.Position{}, false
}

// draw returns a position within the caps. Formulas part ways where numbers are
// small, equal, neighbours or round, so it draws many of those. With reach 0 it keeps to the table's ranges.
func (d Domain) draw(random *rand.Rand, reach, longest int) table.Position {
	p := table.Position{Ints: make([]int, len(d.Columns))}
	var drawn []int
	for column := range d.Columns {
		least, most := d.Least[column], d.Most[column]
		if reach > most {
			between := int(math.Pow(float64(reach), random.Float64()))
			most = min(d.Caps[column], max(least, []int{least + 2, most, between, reach, reach}[random.Intn(5)]))
		}
		if least < 0 {
			least = min(least, -most)
		}
		number := func() int {
			x := least + random.Intn(int(min(uint(most-least), math.MaxInt-1))+1)
			switch kind := random.Intn(12); {
			case kind < 3 && len(drawn) > 0:
				x = drawn[random.Intn(len(drawn))] + random.Intn(5) - 2
			case kind == 3 && x > 0:
				x = roundNumber(random, x) + random.Intn(3) - 1
			case kind == 4:
				x = least + random.Intn(2)
			}
			if x = max(least, min(x, d.Caps[column])); reach == 0 {
				x = min(x, most)
			}
			drawn = append(drawn, x)
			return x
		}
		if !d.Columns[column].IsList {
			p.Ints[column] = number()
			continue
		}
		length := d.LeastLength + random.Intn(max(min(longest, d.LengthCap)-d.LeastLength, 0)+1)
		for paired := random.Intn(4) == 0 && !d.Distinct; len(p.List) < length; {
			x := number()
			for d.Distinct && slices.Contains(p.List, x) {
				x++
			}
			if p.List = append(p.List, x); paired && len(p.List) < length && random.Intn(8) > 0 {
				p.List = append(p.List, x)
			}
		}
		if random.Shuffle(length, func(i, j int) { p.List[i], p.List[j] = p.List[j], p.List[i] }); d.Sorted {
			slices.Sort(p.List)
		}
	}
	return p
}

// roundNumber returns the last power, square or Fibonacci number up to x.
func roundNumber(random *rand.Rand, x int) int {
	switch base := random.Intn(8); base {
	case 0:
		root := int(math.Sqrt(float64(x)))
		return root * root
	case 1:
		a, b := 1, 1
		for a <= x-b {
			a, b = b, a+b
		}
		return b
	default:
		base = []int{2, 2, 2, 3, 5, 10}[base-2]
		power := 1
		for power <= x/base {
			power *= base
		}
		return power
	}
}

// largest returns the size of the table's largest number.
func (d Domain) largest() int {
	return max(slices.Max(d.Most), -max(slices.Min(d.Least), -math.MaxInt), 1)
}

// probes returns positions in and beyond the table's ranges, the smallest first.
func (d Domain) probes(count int) (probes []table.Position) {
	random := rand.New(rand.NewSource(1))
	for range count {
		factor := []int{2, 2, 4, 10, 100}[random.Intn(5)]
		if p, ok := d.Random(random, min(d.largest(), 1e16)*factor, d.MostLength*min(factor, 3)); ok {
			probes = append(probes, p)
		}
	}
	slices.SortStableFunc(probes, func(p, q table.Position) int { return cmp.Compare(p.Size(), q.Size()) })
	return probes
}

// workOfCase returns the work of evaluating an expression once.
func (d Domain) workOfCase(e *expr.Expr) int {
	if d.MostLength > 0 {
		return 1 + e.Cost()*(d.MostLength+4)/12
	}
	return 1 + e.Cost()/7
}

// Takes reports whether an expression is exact on the whole table.
func (d Domain) Takes(e *expr.Expr) bool {
	return d.Formula(e, expr.Numbers).Takes(d.largest(), d.MostLength)
}
