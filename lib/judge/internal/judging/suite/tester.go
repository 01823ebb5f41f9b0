package suite

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"grundy/lib/judge/internal/judging/compare"
	"grundy/lib/judge/internal/judging/grade"
	"grundy/lib/judge/internal/judging/parallel"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

const (
	casesPerSize  = 10                     // at most, on each climb from size 1
	casesPerClimb = 1000                   // where only the time is limited
	slowCase      = 500 * time.Millisecond // a brute force this slow gets no larger size
)

// StressOptions bound a search.
type StressOptions struct {
	Cases    int           // 0 for no limit
	Duration time.Duration // 0 for no limit
	Seed     int           // of the first case; each later one has the next
	MaxSize  int           // after which SIZE starts again from 1
	Workers  int
	Progress func(format string, args ...any)
}

// A Case is one generated input and the solution's result on it.
type Case struct {
	Seed, Size    int
	Input, Answer []byte // an interactive problem may have no answer
	Result        grade.Result

	bruteTime time.Duration
}

// A Summary is the outcome of a search.
type Summary struct {
	Passed, Distinct int // cases, and different inputs among them
	MaxSize          int
	Capped           bool  // the brute force was too slow for larger sizes
	Failure          *Case // the first case that was not accepted, whoever is to blame
	Largest          *Case // one of those that passed
	SameAnswer       bool  // the brute force gave one answer to all the inputs
}

// A Tester holds the built programs of a problem.
type Tester struct {
	problem    *grade.Problem
	gen, brute *program.Program
	options    StressOptions
}

// NewTester builds the generator and the brute force. An interactive problem needs none, but may get its answers from one.
func NewTester(ctx context.Context, problem *grade.Problem, options StressOptions) (*Tester, error) {
	t := &Tester{problem: problem, options: options}
	if options.Progress == nil {
		t.options.Progress = func(string, ...any) {}
	}
	_, hasBrute := problem.Target.Helper(workspace.Brute)
	var err error
	t.gen, err = problem.Helper(ctx, workspace.Generator)
	if err == nil && (!problem.Settings.Interactive || hasBrute && problem.TakesAnswer()) {
		t.brute, err = problem.Helper(ctx, workspace.Brute)
	}
	return t, err
}

// Search tries inputs of growing size until one fails, a limit is reached, or ctx ends.
// It is an error if the cases that passed show nothing.
func (t *Tester) Search(ctx context.Context) (Summary, error) {
	o, began := t.options, time.Now()
	planned := o.Cases
	if o.Cases == 0 {
		o.Cases, planned = math.MaxInt, casesPerClimb
	}
	var s Summary
	seen, answers := inputSet{}, inputSet{}
	answered := t.problem.Settings.Interactive
	// Each pass of this loop climbs from size 1, again and again, until the brute force turns out slow.
	for climbing := true; climbing; {
		climbing = false
		seed, top := o.Seed+s.Passed, o.MaxSize
		try := func(ctx context.Context, i int) *Case { return t.try(ctx, seed+i, sizeOfCase(i, planned, top), nil) }
		for _, c := range parallel.Ordered(ctx, o.Workers, o.Cases-s.Passed, try) {
			if c.Result.Verdict != grade.Accepted {
				s.Failure = c
				return s, nil
			}
			seen.add(c.Input)
			answers.add(c.Answer)
			if s.SameAnswer = !t.problem.Settings.Interactive && len(answers) == 1; c.Size >= s.MaxSize {
				s.Largest = c
			}
			s.Passed, s.Distinct, s.MaxSize = s.Passed+1, len(seen), max(s.MaxSize, c.Size)
			answered = answered || !compare.IsBlank(c.Answer)
			o.Progress("%d cases passed, now at size %d", s.Passed, c.Size)
			if o.Duration > 0 && time.Since(began) >= o.Duration {
				break
			}
			if c.bruteTime > slowCase && c.Size < top {
				o.MaxSize, s.Capped, climbing = c.Size, true, true
				break
			}
		}
	}
	if s.Passed > 0 && !answered {
		return s, fmt.Errorf("%s printed nothing for any input, so nothing was tested", t.brute.Name())
	}
	return s, nil
}

// sizeOfCase returns the SIZE of case i. Sizes climb from 1 to top within the planned
// number of cases, and then start again. They rise by one for as long as that gets
// them there, and otherwise by a constant factor, so that most cases stay small.
func sizeOfCase(i, planned, top int) int {
	perSize := min(max(planned/top, 1), casesPerSize)
	steps := min(top, planned/perSize)
	step := i / perSize % steps
	if step == 0 {
		return 1
	} else if step == steps-1 {
		return top
	}
	return max(1+step, int(math.Pow(float64(top), float64(step)/float64(steps-1))))
}

// try runs one case. If wanted rejects the input, the case is Skipped.
func (t *Tester) try(ctx context.Context, seed, size int, wanted func(input []byte) bool) *Case {
	c := &Case{Seed: seed, Size: size}
	if err := t.judge(ctx, c, wanted); err != nil {
		details := c.Result.Details
		c.Result = grade.Failure(err)
		c.Result.Details = slices.Concat(details, c.Result.Details)
	}
	return c
}

func (t *Tester) judge(ctx context.Context, c *Case, wanted func(input []byte) bool) error {
	input, err := t.problem.Generate(ctx, t.gen, c.Seed, strconv.Itoa(c.Size))
	if err != nil {
		return err
	}
	defer input.Discard()
	if c.Input, err = input.Output(); err != nil {
		return err
	}
	if wanted != nil && !wanted(c.Input) {
		c.Result.Verdict = grade.Skipped
		return nil
	}
	answerFile := ""
	if t.brute != nil {
		answer, err := t.problem.RunHelper(ctx, t.brute, input.OutputFile)
		if err != nil {
			c.Result.Details = grade.InputDetail(input.OutputFile)
			return err
		}
		defer answer.Discard()
		if c.Answer, err = answer.Output(); err != nil {
			return err
		}
		answerFile, c.bruteTime = answer.OutputFile, answer.Time
	}
	c.Result = t.problem.Judge(ctx, input.OutputFile, answerFile)
	if c.Result.Verdict == grade.Skipped {
		c.Result.Details = nil
		return fmt.Errorf("%s: write a %s that prints it", c.Result.Reason, workspace.Brute)
	}
	return nil
}

// An inputSet holds the hashes of inputs.
type inputSet map[[sha256.Size]byte]bool

// add reports whether input is new.
func (s inputSet) add(input []byte) bool {
	n := len(s)
	s[sha256.Sum256(input)] = true
	return len(s) > n
}
