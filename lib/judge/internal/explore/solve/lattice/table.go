package lattice

import (
	"cmp"
	"maps"
	"math"
	"math/bits"
	"slices"
)

// A Case is the values of the columns at an input, and the answer there.
type Case struct {
	Values []int
	Answer int
}

// A Residue is a form modulo a small number. It is never negative.
type Residue struct {
	Form    Form
	Modulus int
}

// At returns it at any values of the columns.
func (r Residue) At(values []int) int {
	sum := 0
	for i, weight := range r.Form {
		if weight != 0 {
			sum += weight * (values[i] % r.Modulus)
		}
	}
	return (sum%r.Modulus + r.Modulus) % r.Modulus
}

// A Table gives an answer for each choice of some residues. With none, it has a single answer.
type Table struct {
	Keys    []Residue
	Answers []int // the last key runs fastest
}

// Always returns the table with a single answer.
func Always(answer int) Table { return Table{Answers: []int{answer}} }

// Size returns how many answers a table with these keys has.
func Size(keys []Residue) int {
	size := 1
	for _, key := range keys {
		size *= key.Modulus
	}
	return size
}

// Tabulate returns the table with these keys that gives the answers of some cases, if there is one, and how many
// cases it looked at. Where there is no case it has the commonest answer.
func Tabulate(keys []Residue, cases []Case) (t Table, looked int, ok bool) {
	const unseen = math.MinInt
	t = Table{Keys: keys, Answers: slices.Repeat([]int{unseen}, Size(keys))}
	for i, c := range cases {
		place := t.Place(c.Values)
		if t.Answers[place] != unseen && t.Answers[place] != c.Answer {
			return Table{}, i + 1, false
		}
		t.Answers[place] = c.Answer
	}
	usual := Commonest(slices.DeleteFunc(slices.Clone(t.Answers), func(answer int) bool { return answer == unseen }))
	for place, answer := range t.Answers {
		if answer == unseen {
			t.Answers[place] = usual
		}
	}
	return t, len(cases), true
}

// Commonest returns the answer that is there most often, and the greatest of several such.
func Commonest(answers []int) int {
	counts := map[int]int{}
	for _, answer := range answers {
		counts[answer]++
	}
	return slices.MaxFunc(slices.Collect(maps.Keys(counts)), func(a, b int) int {
		return cmp.Or(cmp.Compare(counts[a], counts[b]), cmp.Compare(a, b))
	})
}

// Place returns the index in Answers for some values of the columns.
func (t Table) Place(values []int) (place int) {
	for _, key := range t.Keys {
		place = place*key.Modulus + key.At(values)
	}
	return place
}

// At returns the answer.
func (t Table) At(values []int) int { return t.Answers[t.Place(values)] }

// Cost returns about how many bits it takes to state, by listing its unusual answers or all of them.
func (t Table) Cost() int {
	_, others, places := t.unusual()
	cost := 1 + min(count(places)*bits.Len(uint(len(t.Answers)*len(others))),
		len(t.Answers)*bits.Len(uint(len(others))))
	for _, key := range t.Keys {
		cost += key.Form.Cost() + NumberCost(key.Modulus)
	}
	return cost
}

// unusual returns the commonest answer, the others in rising order, and the places of each of those.
func (t Table) unusual() (usual int, others []int, places map[int][]int) {
	usual, places = Commonest(t.Answers), map[int][]int{}
	for place, answer := range t.Answers {
		if answer != usual {
			places[answer] = append(places[answer], place)
		}
	}
	return usual, slices.Sorted(maps.Keys(places)), places
}

func count(places map[int][]int) (total int) {
	for _, some := range places {
		total += len(some)
	}
	return total
}

// isDense reports whether the table is shorter in full than as a list of its unusual answers.
func (t Table) isDense() bool {
	const glance = 8 // a list of so many is read more easily than any table
	const entry = 4  // a place in a list is about as wide as so many answers in a row
	_, others, places := t.unusual()
	if len(t.Keys) == 1 {
		return len(others) > 2
	}
	return len(t.Keys) == 2 && count(places) > glance && count(places)*entry > len(t.Answers)
}

// Residues returns the value of each key at a place.
func (t Table) Residues(place int) []int {
	residues := make([]int, len(t.Keys))
	for i, key := range slices.Backward(t.Keys) {
		place, residues[i] = place/key.Modulus, place%key.Modulus
	}
	return residues
}
