package expr

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/table"
)

// A Formula is an expression for the answers of a table, with the positions that it takes.
type Formula struct {
	Body    *Expr
	Columns table.Columns
	Play    Play
	Limits
}

// Play says what an answer is.
type Play uint8

const (
	Numbers Play = iota
	Winners      // the body is a truth: the player to move wins
	Flags        // the body is a truth, but the table had 1 and 0
)

// Limits are what a formula asks of a position.
type Limits struct {
	Least       []int // of each column, or of the list's terms; any number will do for one that is negative
	LeastLength int
	Sorted      bool // the list is sorted before use
}

// The ways in which a formula that calls itself can fail.
var (
	ErrTooSlow    = errors.New("the formula calls itself too many times")
	ErrNoProgress = errors.New("the formula calls itself at a position that is no smaller, or is outside the table")
)

// Takes reports whether the formula is exact for numbers of this size and lists of this length.
func (f Formula) Takes(largest, length int) bool {
	return scale{f.Least, f.Columns.List(), float64(largest), float64(length)}.fits(f.Body, false) && (largest <= 1e3 || float64(largest) <= f.scaleOf().largest)
}

// An Evaluator gives the values of a formula.
type Evaluator struct {
	Formula
	Steps int // how many more times it may call itself

	scale scale
}

// Evaluator returns an Evaluator that may take that many steps in all.
func (f Formula) Evaluator(steps int) *Evaluator {
	return &Evaluator{Formula: f, Steps: steps, scale: f.scaleOf()}
}

// Largest returns the size up to which the formula takes numbers.
func (v *Evaluator) Largest() int { return int(v.scale.largest) }

// Check says why the formula does not take a position, if it does not.
func (v *Evaluator) Check(p table.Position) error {
	for i, column := range v.Columns {
		values := p.Ints[i : i+1]
		if column.IsList {
			values = p.List
		}
		if len(values) < v.LeastLength && column.IsList {
			return fmt.Errorf("the table has no %s shorter than %d", column.Name, v.LeastLength)
		}
		for _, x := range values {
			if x < v.Least[i] && v.Least[i] >= 0 {
				return fmt.Errorf("the table has no %s below %d", column.Name, v.Least[i])
			} else if x > v.Largest() || x < -v.Largest() {
				return fmt.Errorf("the formula is exact only up to %s", Power(v.Largest()))
			}
		}
	}
	return nil
}

// At returns the value at a position.
func (v *Evaluator) At(p table.Position) (int, error) {
	if err := v.Check(p); err != nil {
		return 0, err
	}
	if v.Sorted && !slices.IsSorted(p.List) {
		p.List = termSorted(p.List)
	}
	// A formula calls itself only as its last step, perhaps adding 1 or taking the opposite.
	added, flipped := 0, 0
	for {
		env, e := &Env{Position: p}, v.Body
		for e.Op == If {
			e = e.Args[2-e.Args[0].Eval(env)]
		}
		if !e.Has(Self) {
			return (e.Eval(env) ^ flipped) + added, nil
		}
		if e.Op != Self {
			added, flipped, e = added+Indicator(e.Op == Next), flipped^Indicator(e.Op == Not), e.Args[0]
		}
		next := e.Callee(env)
		if v.Steps--; v.Steps < 0 {
			return 0, ErrTooSlow
		} else if next.Size() >= p.Size() && termSum(next.Ints) >= termSum(p.Ints) || v.Check(next) != nil {
			return 0, ErrNoProgress
		}
		p = next
	}
}

// Power writes a large power of ten as 10^18, and any other number in full.
func Power(n int) string {
	if text := fmt.Sprint(n); n >= 1e5 && strings.TrimRight(text, "0") == "1" {
		return fmt.Sprint("10^", len(text)-1)
	}
	return fmt.Sprint(n)
}
