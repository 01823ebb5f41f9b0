package check

import (
	"cmp"
	"errors"
	"fmt"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// This file tries a guess at one input.

// An outcome is what one input says of a guess.
type outcome uint8

const (
	holds outcome = iota
	fails
	passed    // it is not valid, or has been tried
	unsettled // play from it leaves the guess's reach for too long
	tooCostly
)

// try checks the guess at one input, and records the outcome.
func (t *trial) try(in input.Input, work int) outcome {
	in = t.columns.Normal(in)
	key := t.columns.Key(in)
	if !t.going() || t.tried[key] || !t.columns.Has(in) {
		return passed
	}
	v := t.weigh(in, work)
	t.tried[key] = v.outcome != tooCostly
	switch v.outcome {
	case holds:
		t.hold(in, v.guessed)
		t.ran.Add(v.ran)
		t.followOn(v, work)
	case fails:
		t.Refutation = v.refutation(in)
	case unsettled:
		t.Unchecked++
	}
	if t.err == nil && t.Progress != nil {
		t.err = t.Progress(t.Checked)
	}
	return v.outcome
}

func (t *trial) hold(in input.Input, answer int) {
	t.Checked++
	t.held = append(t.held, source.Known{Input: in, Answer: answer})
	t.answers[answer]++
	t.Reach.add(in)
}

// A verdict is an outcome with its reasons.
type verdict struct {
	outcome
	guessed, right int
	isImplied      bool
	ran            source.Ran
	losing, leaned input.Input // a position that a move reaches, of each of these kinds, or nil
}

func (v verdict) refutation(in input.Input) *Refutation {
	return &Refutation{Input: in, Guessed: v.guessed, Right: v.right, IsImplied: v.isImplied}
}

// weigh checks the guess at an input within the ranges.
func (t *trial) weigh(in input.Input, work int) (v verdict) {
	guessed, guessErr := t.at(in)
	var err error
	switch {
	case guessErr != nil && !t.Source.Valid(in):
		return verdict{outcome: passed}
	case errors.Is(guessErr, guess.ErrTooSlow) || errors.Is(guessErr, guess.ErrOverflow):
		t.obstacle = guessErr.Error()
		return verdict{outcome: tooCostly}
	case guessErr != nil:
		t.doubt(fmt.Sprintf("It has no answer at %s.", t.columns.Brief(in)))
		return verdict{outcome: passed}
	case t.game != nil:
		v, err = t.turn(in, true, work)
	default:
		v.right, err = t.Source.Answer(in, work)
	}
	v.guessed, v.outcome = guessed, t.outcomeOf(err)
	if v.outcome == holds && v.right != guessed {
		v.outcome = fails
	}
	return v
}

// outcomeOf returns holds if there is no error, and otherwise notes what the error means.
func (t *trial) outcomeOf(err error) outcome {
	var fault *source.Fault
	what := "the brute force"
	if t.game != nil {
		what = "the rule"
	}
	switch {
	case err == nil:
		return holds
	case err == source.ErrSkipped:
		return passed
	case err == errUnsettled:
		return unsettled
	case err == source.ErrTooCostly:
		t.obstacle = "a call of " + what + " gets slow"
	case errors.Is(err, guess.ErrTooSlow):
		t.obstacle = "the formula gets slow"
	case errors.As(err, &fault):
		t.breakdown = cmp.Or(t.breakdown, fmt.Sprintf("at %s %s fails: %s", fault.At, what, fault.Cause))
		t.obstacle = t.breakdown
	case errors.As(err, new(overflow)):
		t.breakdown = cmp.Or(t.breakdown, err.Error())
		t.obstacle = t.breakdown
	default:
		t.err = err
	}
	return tooCostly
}
