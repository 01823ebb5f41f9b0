package input

import (
	"cmp"
	"slices"
	"strconv"
)

// A Sense says what an answer, which is always held as an int, stands for.
type Sense uint8

const (
	Number Sense = iota
	Winner       // 1 if the player to move wins, and otherwise 0
	Truth        // a bool, as 1 or 0
	Choice       // one of a few words, by its place in Words
	Terms        // a list, which only a helper of term gives
)

// A Question says what is given and what is asked.
type Question struct {
	Columns Columns
	Sense   Sense
	Words   []string // those met so far, for a Choice
	Name    string   // by which a statement calls the answer, if it is a part of a larger guess
}

// Say writes an answer as term's caller would print it.
func (q Question) Say(answer int) string {
	switch {
	case q.Sense == Truth:
		return strconv.FormatBool(answer != 0)
	case q.Sense == Choice && 0 <= answer && answer < len(q.Words):
		return q.Words[answer]
	}
	return strconv.Itoa(answer)
}

// Cases are different inputs, each with its answer.
type Cases struct {
	Question
	Answers []int

	inputs []Input // nil for a sequence, which may be very long
	from   int
}

// Sequence returns the cases whose one column runs up from a number.
func Sequence(q Question, from int, terms []int) *Cases {
	return &Cases{Question: q, Answers: terms, from: from}
}

// Len returns the number of cases.
func (c *Cases) Len() int { return len(c.Answers) }

// At returns input i.
func (c *Cases) At(i int) Input {
	if c.inputs == nil {
		return Numbers(c.from + i)
	}
	return c.inputs[i]
}

// Add adds a case, whose input must be new.
func (c *Cases) Add(in Input, answer int) {
	if c.inputs == nil {
		inputs := make([]Input, c.Len())
		for i := range inputs {
			inputs[i] = c.At(i)
		}
		c.inputs = inputs
	}
	c.inputs, c.Answers = append(c.inputs, in), append(c.Answers, answer)
}

// Run returns the first cases of one number, for as long as it goes up by 1.
func (c *Cases) Run() (from int, terms []int) {
	if !c.Columns.IsOneNumber() || c.Len() == 0 {
		return 0, nil
	}
	from, length := c.At(0)[0][0], c.Len()
	for i, in := range c.inputs {
		if in[0][0] != from+i {
			length = i
			break
		}
	}
	return from, c.Answers[:length]
}

// Where returns the cases that pass a test.
func (c *Cases) Where(keep func(in Input, answer int) bool) *Cases {
	kept := &Cases{Question: c.Question}
	for i, answer := range c.Answers {
		if in := c.At(i); keep(in, answer) {
			kept.Add(in, answer)
		}
	}
	return kept
}

// Sorted returns the cases in Normal form, the smallest first.
func (c *Cases) Sorted() *Cases {
	if c.inputs == nil {
		return c
	}
	order, sizes := make([]int, c.Len()), make([]float64, c.Len())
	for i, in := range c.inputs {
		order[i], sizes[i] = i, c.Columns.Size(in)
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(sizes[i], sizes[j]) })
	sorted := &Cases{Question: c.Question}
	for _, i := range order {
		sorted.Add(c.Columns.Normal(c.inputs[i]), c.Answers[i])
	}
	return sorted
}

// Extent returns the size of the largest number in any input, and the greatest length.
func (c *Cases) Extent() (largest, longest int) {
	if c.inputs == nil && c.Len() > 0 {
		return max(-c.from, c.from+c.Len()-1), 0
	}
	for _, in := range c.inputs {
		number, length := c.Columns.Extent(in)
		largest, longest = max(largest, number), max(longest, length)
	}
	return largest, longest
}
