// Package memory turns a guess into plain data and back, so that explore can remember it between runs.
package memory

import (
	"encoding/json"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve/sequence"
	"slices"
)

// A savedGuess is a formula or the pattern of a sequence.
type savedGuess struct {
	Question  input.Question
	Statement []string

	Body        *expr.Saved
	Kind        string
	Conventions expr.Conventions

	Pattern *sequence.Saved
}

// Save returns the data of a guess about a question.
func Save(q input.Question, g guess.Guess) json.RawMessage {
	s := savedGuess{Question: q, Statement: g.Statement(), Pattern: sequence.Save(g)}
	if f, isFormula := g.(*expr.Formula); isFormula {
		s.Question, s.Kind, s.Conventions = f.Question(), f.Kind, f.Conventions
		s.Body = f.Body.Save(func(c *expr.Callee) json.RawMessage { return Save(c.Question, c.Guess) })
	}
	text, _ := json.Marshal(s)
	return text
}

// A Setting has what a guess depends on, apart from its data.
type Setting struct {
	Hints     []*expr.Expr
	Base, Mod int
	Tally     *guess.Tally
}

// Restore returns a guess and its question. The guess is nil unless it states just what the saved one did.
func (in Setting) Restore(text json.RawMessage) (g guess.Guess, q input.Question) {
	var s savedGuess
	if err := json.Unmarshal(text, &s); err != nil {
		return nil, q
	}
	if body := s.Body.Restore(s.Question.Columns, in.Hints, in.callee); body != nil {
		f := expr.NewFormula(s.Question, body)
		f.Kind, f.Conventions, f.Tally = s.Kind, s.Conventions, in.Tally
		g = f
	} else if s.Pattern != nil {
		g = s.Pattern.Restore(s.Question, in.Base, in.Mod, s.Statement)
	}
	if g == nil || !slices.Equal(g.Statement(), s.Statement) {
		return nil, q
	}
	return g, s.Question
}

func (in Setting) callee(name string, text json.RawMessage) *expr.Callee {
	if g, q := in.Restore(text); g != nil {
		return expr.NewCallee(name, q, g)
	}
	return nil
}
