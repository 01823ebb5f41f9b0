package piecewise

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A Case is the values of some Measures at an input, and the answer there.
type Case struct {
	Values []int
	Answer int
}

// A Residue is a form modulo a small number. It is never negative.
type Residue struct {
	Form    Form
	Modulus int
}

// At returns it at any values of the measures.
func (r Residue) At(values []int) int {
	sum := 0
	for i, weight := range r.Form {
		if weight != 0 {
			sum += weight * (values[i] % r.Modulus)
		}
	}
	return (sum%r.Modulus + r.Modulus) % r.Modulus
}

// Text writes it with "mod", as Go's % would be negative for a negative number.
func (r Residue) Text(names []string) string {
	if r.Form.Terms() == 1 {
		return fmt.Sprintf("%s mod %d", r.Form.Text(names, 0), r.Modulus)
	}
	return fmt.Sprintf("(%s) mod %d", r.Form.Text(names, 0), r.Modulus)
}

// Code writes it as Go that cannot overflow, given the Go of the measures.
func (r Residue) Code(codes []string) string {
	reduced := slices.Clone(codes)
	for i, weight := range r.Form {
		if weight != 1 || r.Form.Terms() > 1 {
			reduced[i] = fmt.Sprintf("(%s%%%d)", codes[i], r.Modulus)
		}
	}
	return fmt.Sprintf("termReduce(%s, %d)", r.Form.Text(reduced, 0), r.Modulus)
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

// Place returns the index in Answers for some values of the measures.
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
	cost := 1 + min(count(places)*bits.Len(uint(len(t.Answers)*len(others))), len(t.Answers)*bits.Len(uint(len(others))))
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

func (t Table) statement(q input.Question, names []string) (lines []string) {
	usual, others, places := t.unusual()
	if len(others) == 0 {
		return []string{guess.Verdict(q, usual)}
	}
	var keys []string
	for _, key := range t.Keys {
		keys = append(keys, key.Text(names))
	}
	if t.isDense() {
		return t.rows(q, keys)
	}
	for _, answer := range others {
		var residues []string
		for _, place := range places[answer] {
			residues = append(residues, tuple(numerals(t.Residues(place))))
		}
		lines = append(lines, wrap(guess.Verdict(q, answer)+" if "+tuple(keys)+" is", residues, "")...)
	}
	if len(lines) == 1 && q.Sense == input.Winner {
		return []string{strings.Replace(lines[0], " if ", " if and only if ", 1)}
	}
	return append(lines, "if not, "+guess.Verdict(q, usual))
}

// Residues returns the value of each key at a place.
func (t Table) Residues(place int) []int {
	residues := make([]int, len(t.Keys))
	for i, key := range slices.Backward(t.Keys) {
		place, residues[i] = place/key.Modulus, place%key.Modulus
	}
	return residues
}

// rows writes out a table of one key or two.
func (t Table) rows(q input.Question, keys []string) []string {
	where, what := "at place "+keys[0], "the answer is"
	if len(keys) == 2 {
		where = "in row " + keys[0] + " and column " + keys[1]
	}
	if q.Sense == input.Winner {
		what = "the opener wins if and only if there is a 1"
	}
	lines := []string{what + " " + where + ", counting from 0, of"}
	for row := range slices.Chunk(t.Answers, t.Keys[len(keys)-1].Modulus) {
		line := " "
		for _, answer := range row {
			line += " " + q.Say(answer)
		}
		lines = append(lines, line)
	}
	return lines
}

func (t Table) write(f *guess.Function, codes []string) {
	usual, others, places := t.unusual()
	if len(others) > 0 {
		var parts []string
		for i, key := range t.Keys {
			parts = append(parts, key.Code(codes))
			if stride := Size(t.Keys[i+1:]); stride > 1 {
				parts[i] += "*" + strconv.Itoa(stride)
			}
		}
		f.Linef("switch %s {", strings.Join(parts, " + "))
		for _, answer := range others {
			writeCase(f, numerals(places[answer]), answer)
		}
		f.Linef("}")
	}
	f.ReturnAnswer(usual)
}
