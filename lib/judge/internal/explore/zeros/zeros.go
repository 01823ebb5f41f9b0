// Package zeros counts the valid inputs at which a guess gives 0 or false, and adds up each column over them.
//
// A small range is counted input by input. For a large one, an automaton that reads the digits of all the columns
// together is learned from the guess, tested against it at all sizes, and counted by a digit DP.
// The losing lists of a sum of games are counted by the Walsh-Hadamard transform (lists.go).
package zeros

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// maxColumns keeps an automaton's letters few: each is a digit of every column.
const maxColumns = 4

// A Request asks for the zeros from each column's least value up to its bound.
type Request struct {
	Question  input.Question
	Guess     guess.Guess
	Valid     func(input.Input) bool // nil if every input is; it is slow, and is asked only within the ranges
	Bounds    []int                  // one for each column
	Base      int                    // a base to try besides the usual ones
	Mod       int                    // 0 for exact results
	WantsGo   bool                   // seek an automaton even where the count needs none
	Constants []int                  // those of the user's code, near which Valid may change
	Progress  func(string) error     // may be nil; an error from it ends the count
}

// A Result is a count of zeros.
type Result struct {
	Columns input.Columns // with the ranges that were counted
	Count   *big.Int
	Sums    []*big.Int
	Method  []string // sentences on how it was counted and tested
	Go      string   // the function zeros, or "" if no automaton was learned
}

// String returns the line that states the result.
func (r Result) String() string {
	if len(r.Columns) == 1 {
		return fmt.Sprintf("Zeros in %d..%d: count %v, sum %v", r.Columns[0].Values.Lo, r.Columns[0].Values.Hi, r.Count,
			r.Sums[0])
	}
	var ranges, sums []string
	for i, c := range r.Columns {
		ranges = append(ranges, fmt.Sprintf("%s = %d..%d", c.Name, c.Values.Lo, c.Values.Hi))
		sums = append(sums, r.Sums[i].String())
	}
	return fmt.Sprintf("Zeros in %s: count %v, sums %s", strings.Join(ranges, ", "), r.Count, strings.Join(sums, " "))
}

// Check returns an error if no guess about a question could be counted up to these bounds.
func Check(q input.Question, bounds []int) error {
	columns := q.Columns
	if q.Sense == input.Choice {
		return errors.New(
			"--zeros counts the answers 0 or false, and these are words: return false for the word to count")
	}
	if !columns.AreNumbers() || len(columns) > maxColumns {
		return fmt.Errorf("--zeros takes up to %d integers or one list alone, and the input here is %q",
			maxColumns, columns.String())
	}
	if len(bounds) != len(columns) {
		return fmt.Errorf("--zeros wants one bound, or one for each of %q; got %d", columns.String(), len(bounds))
	}
	for i, c := range columns {
		if bounds[i] < c.Values.Lo {
			return fmt.Errorf("--zeros counts %s from %d, which is past the bound %d", c.Name, c.Values.Lo, bounds[i])
		}
		if bounds[i] > input.MaxNumber {
			return fmt.Errorf("--zeros takes bounds up to %s; got %d", input.Power(input.MaxNumber), bounds[i])
		}
	}
	return nil
}

// Count counts the zeros, in a few seconds at most. It fails rather than give a count that is in doubt.
func Count(r Request) (Result, error) {
	columns, err := r.counted()
	if err != nil {
		return Result{}, err
	}
	result, err := r.count(columns)
	if err != nil {
		return Result{}, err
	}
	for i, c := range columns {
		if c.Values.Hi < r.Bounds[i] {
			result.Method = append(result.Method,
				fmt.Sprintf("The range of %s ends at %s.", c.Name, input.Power(c.Values.Hi)))
		}
	}
	if r.Mod != 0 {
		r.reduce(&result)
	}
	return result, nil
}

// counted returns the columns with the ranges to count. No input past a column's own range is valid, so a bound
// may be cut to that, but not to the guess's limit.
func (r Request) counted() (input.Columns, error) {
	if err := Check(r.Question, r.Bounds); err != nil {
		return nil, err
	}
	largest := input.MaxNumber // a pattern finds its zeros even where other terms overflow
	if _, isPattern := r.Guess.(pattern); !isPattern && r.Guess != nil {
		largest = r.Guess.Limits().Largest
	}
	var columns input.Columns
	for i, c := range r.Question.Columns {
		c.Values.Hi = min(c.Values.Hi, r.Bounds[i])
		if c.Values.Hi > largest || c.Values.Lo < -largest {
			return nil, fmt.Errorf("--zeros cannot count %s from %s to %s: the formula takes numbers only up to %s",
				c.Name, input.Power(c.Values.Lo), input.Power(c.Values.Hi), input.Power(largest))
		}
		columns = append(columns, c)
	}
	return columns, nil
}

// count takes the surest way that is quick enough.
func (r Request) count(columns input.Columns) (Result, error) {
	o := newOracle(r)
	result, ok := o.countByPattern(columns)
	if !ok {
		result, ok = o.countDirectly(columns)
	}
	if !ok {
		return o.countByAutomaton(columns)
	}
	if r.WantsGo {
		// Whoever counts a small range to compare it with a sample wants the function for the whole.
		whole, _ := newOracle(r).countByAutomaton(r.Guess.Limits().Narrow(r.Question.Columns))
		result.Go = whole.Go
	}
	return result, nil
}

// reduce takes a result modulo Mod. Scripts rely on the line for a period or an automaton of one number
// being exact under any modulus, so there the remainders go into the Method.
func (r Request) reduce(result *Result) {
	remainder := func(x *big.Int) *big.Int { return new(big.Int).Mod(x, big.NewInt(int64(r.Mod))) }
	if _, isPattern := r.Guess.(pattern); isPattern {
		result.Method = append(result.Method, fmt.Sprintf("Modulo %d, the count is %v and the sum is %v.", r.Mod,
			remainder(result.Count), remainder(result.Sums[0])))
		return
	}
	result.Method = append(result.Method, fmt.Sprintf("The results are modulo %d.", r.Mod))
	result.Count = remainder(result.Count)
	for i, sum := range result.Sums {
		result.Sums[i] = remainder(sum)
	}
}
