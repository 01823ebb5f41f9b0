package sums

import (
	"fmt"
	"maps"
	"slices"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A round tabulates the parts and looks for their formulas.
type round struct {
	cases       int // of each kind, at most
	tableWork   int
	solveWork   int
	takesChance bool // an offer in doubt ends the search, as no longer table is to come
}

// Most parts have a plain formula, which a short table shows at once.
// The second round is for long periods, and the last for long searches.
var rounds = []round{
	{cases: 2048, tableWork: solve.Second / 8, solveWork: solve.Second / 4},
	{cases: 16384, tableWork: solve.Second, solveWork: solve.Second / 2, takesChance: true},
	{solveWork: 5 * solve.Second, takesChance: true},
}

// A group has the kinds of part whose values are the same.
type group struct {
	name   string
	kinds  []int
	cases  *input.Cases
	result solve.Result
}

// solveParts finds formulas for the parts of a cut that holds.
func (s *study) solveParts() (result solve.Result) {
	var groups []*group
	for _, r := range rounds {
		if r.cases > 0 {
			s.tabulate(r)
			groups = s.groups()
		}
		if s.values.isRefuted() || groups == nil {
			return solve.Result{}
		}
		for i, g := range groups {
			if !g.result.IsSettled() {
				s.solveGroup(g, min(r.solveWork, s.Meter.Left/(len(groups)-i)))
			}
		}
		found := s.offers(groups)
		if found.IsSettled() {
			return found
		}
		if len(found.Offers) > 0 {
			result = found
		}
		if r.takesChance && len(found.Offers) > 0 || !s.Meter.Going() {
			break
		}
	}
	result.Leads = []solve.Lead{s.lead(groups)}
	return result
}

// columnsOf returns the columns of a kind of part.
// They start from the least numbers that were met, as play may leave the ranges.
func (s *study) columnsOf(kind int) input.Columns {
	columns := s.cut.partColumns()
	for _, p := range s.values.known().order {
		for i := range s.cut.own {
			if p.kind == kind {
				columns[i].Values.Lo = min(columns[i].Values.Lo, p.args[i])
			}
		}
	}
	return columns
}

// allows reports whether a valid input has a part's shared numbers.
// The rules give moves for others too, but no formula need fit those.
func (s *study) allows(p part) bool {
	shared := s.cut.sharedOf(p)
	isAllowed, isKnown := s.isAllowed[shared]
	if isKnown || len(s.cut.shared) == 0 || s.Ask == nil {
		return isAllowed || !isKnown
	}
	in := s.At(0)
	for j, column := range s.cut.shared {
		in = in.With(column, shared[len(s.cut.own)+j])
	}
	s.Meter.Spend(callWork)
	_, s.isAllowed[shared] = s.Ask(in)
	return s.isAllowed[shared]
}

// tabulate finds the values of ever larger parts, each with a few values of its other numbers.
func (s *study) tabulate(r round) {
	// widths gives each other number enough values to show a period of 4 twice, or more if there is only one.
	widths := [mostArguments + 1]int{2: 16, 3: 8, 4: 4}
	meter := s.Meter.Part(r.tableWork / len(s.cut.kinds))
	for kind := range s.cut.kinds {
		meter.Left = meter.Given
		columns := s.columnsOf(kind)
		others := slices.Collect(columns[1:].All(columns[1:].Shape(0, widths[len(columns)])))
		sizes := columns[0].Values.Window(r.cases / len(others))
		for size, isGoing := sizes.Lo, true; size <= sizes.Hi && isGoing; size++ {
			for _, other := range others {
				p := newPart(kind, append([]int{size}, slices.Concat(other...)...)...)
				_, canStand := s.cut.join(p)
				if canStand && isGoing && s.allows(p) {
					_, isGoing = s.values.extend(p, meter)
				}
			}
		}
	}
}

// groups returns the known values by kind, with the kinds that agree as one. It returns nil if a kind has none.
func (s *study) groups() (groups []*group) {
	known := s.values.known()
	s.Meter.Spend(len(known.order) * len(s.cut.kinds))
	var tables []map[part]int // of each group, as parts of kind 0
	for kind := range s.cut.kinds {
		table := map[part]int{}
		for _, p := range known.order {
			if p.kind == kind {
				table[part{args: p.args}] = known.valueOf[p]
			}
		}
		if len(table) == 0 {
			return nil
		}
		columns := s.columnsOf(kind)
		i := slices.IndexFunc(tables, func(other map[part]int) bool { return agree(table, other) })
		if i < 0 {
			i, tables = len(tables), append(tables, table)
			groups = append(groups, &group{name: "g", cases: &input.Cases{Question: input.Question{Columns: columns}}})
		}
		maps.Copy(tables[i], table)
		sizes := &groups[i].cases.Columns[0].Values
		sizes.Lo = min(sizes.Lo, columns[0].Values.Lo)
		groups[i].kinds = append(groups[i].kinds, kind)
	}
	for i, g := range groups {
		for _, p := range slices.SortedFunc(maps.Keys(tables[i]), compareParts) {
			if in := s.cut.input(p); g.cases.Columns.Has(in) {
				g.cases.Add(in, tables[i][p])
			}
		}
		g.cases = g.cases.Sorted()
		if len(groups) > 1 {
			g.name = fmt.Sprint("g", i+1)
		}
		g.cases.Name = g.name
	}
	return groups
}

// agree reports whether two tables share most of their parts, and give those the same values.
func agree(a, b map[part]int) bool {
	shared := 0
	for p, value := range a {
		other, isShared := b[p]
		if isShared && other != value {
			return false
		} else if isShared {
			shared++
		}
	}
	return 2*shared > max(len(a), len(b))
}

// solveGroup hands the values of a group to the solvers, as a problem of its own.
func (s *study) solveGroup(g *group, work int) {
	const askWork = solve.Second / 100 // enough for a part a little beyond the table
	meter := s.Meter.Part(work)
	problem := solve.Problem{Cases: g.cases, Probes: s.probes(g), Base: s.Base, Meter: meter, Solve: s.Solve}
	if s.Rules != nil {
		problem.Ask = func(in input.Input) (int, bool) {
			p := newPart(g.kinds[0], slices.Concat(in...)...)
			if !g.cases.Columns.Has(in) || !s.allows(p) {
				return 0, false
			}
			return s.values.find(p, meter.Part(askWork))
		}
	}
	if rules, hasRules := s.values.(*search); hasRules && len(s.cut.kinds) == 1 && s.cut.arity() == 1 {
		problem.Rules = partRules{search: rules, meter: meter}
	}
	if g.cases.Len() > 0 {
		g.result = s.Solve(problem)
	}
	if rules, hasRules := s.values.(*search); hasRules {
		g.result.Offers = slices.DeleteFunc(g.result.Offers, func(offer solve.Offer) bool {
			return offer.MayBeChance && len(s.cut.kinds) == 1 && rules.refutes(offer, g.cases, s.Meter)
		})
	}
	if whole, isWhole := wholeTable(problem); isWhole && !g.result.IsSettled() {
		g.result = solve.Result{Offers: []solve.Offer{whole}}
	}
}

// probes returns some parts of the problem's probes.
// As those have short runs, it also gives them sizes from the whole range.
func (s *study) probes(g *group) []input.Input {
	const most, perProbe = 256, 2 // of each origin; a long probe has too many parts to take them all
	columns := g.cases.Columns
	probes, isTaken := &input.Cases{Question: g.cases.Question}, map[string]bool{}
	add := func(in input.Input) {
		if key := columns.Key(in); !isTaken[key] && columns.Has(in) {
			isTaken[key] = true
			probes.Add(in, 0)
		}
	}
	for i := 0; i < len(s.Probes); i += 1 + len(s.Probes)*perProbe/most {
		parts := s.cut.parts(s.Probes[i])
		for _, p := range parts[max(len(parts)-perProbe, 0):] {
			add(s.cut.input(p))
		}
	}
	drawer := input.NewDrawer(columns[:1])
	for i := range probes.Len() {
		if len(s.cut.own) == 1 {
			add(probes.At(i).With(0, drawer.Draw(drawer.Within(0, input.MaxNumber))[0]...))
		}
	}
	sorted := probes.Sorted()
	inputs := make([]input.Input, sorted.Len())
	for i := range inputs {
		inputs[i] = sorted.At(i)
	}
	return inputs
}
