package grade

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"grundy/lib/judge/internal/judging/compare"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/samples"
)

const (
	shortInput = 1 << 10  // bytes of an input that is worth showing
	runaway    = 64 << 10 // bytes beyond twice the answer that mean the printing would not have ended

	// testlibFail is the exit status by which a checker or interactor admits its own fault.
	testlibFail = 3
)

// Sample judges the solution on one of its samples.
func (p *Problem) Sample(ctx context.Context, c samples.Case) Result {
	if c.Input == "" {
		return Result{Verdict: Skipped, Reason: "this expected output has no input"}
	}
	input, release, err := p.plain(c.Input)
	if err != nil {
		return Failure(err)
	}
	defer release()
	answer := c.Answer
	if answer != "" {
		if answer, release, err = p.plain(answer); err != nil {
			return Failure(err)
		}
		defer release()
		if isBlank(input) && isBlank(answer) {
			return Result{Verdict: Skipped, Reason: "the input and the expected output are both empty; fill them in, or delete them"}
		}
	}
	return p.Judge(ctx, input, answer)
}

func isBlank(path string) bool {
	head, err := samples.Head(path, shortInput)
	return err == nil && len(head) < shortInput && compare.IsBlank(head)
}

// Judge runs the solution on the file input, and judges it by the file answer.
// Without an answer, a solution that ends well is Skipped, unless an interactor judges it.
func (p *Problem) Judge(ctx context.Context, input, answer string) Result {
	r := p.judge(ctx, input, answer)
	if r.Verdict != Accepted {
		r.Details = slices.Concat(InputDetail(input), r.Details)
	}
	return r
}

// InputDetail shows the file input, if it is short.
func InputDetail(input string) []Detail {
	head, err := samples.Head(input, shortInput+1)
	switch {
	case err != nil || len(head) > shortInput:
		return nil
	case len(head) == 0:
		return []Detail{{"input", []string{"(empty)"}}}
	case bytes.Contains(head, []byte("\r\n")):
		return []Detail{{"input, with Windows line ends", headLines(string(head), inputLines)}}
	}
	return []Detail{{"input", headLines(string(head), inputLines)}}
}

func (p *Problem) judge(ctx context.Context, input, answer string) Result {
	if p.interactor != nil {
		return p.interact(ctx, input)
	}
	run, err := p.session.Run(ctx, p.solution, program.Job{Input: input, Limits: p.limits()})
	if err != nil {
		return Failure(err)
	}
	defer run.Discard()
	r := resultOf(run)
	switch {
	case r.Verdict == TimeLimit && answer != "":
		// A line at a time, endless printing runs out of time long before it reaches the output limit.
		if info, err := os.Stat(answer); err == nil && run.OutputSize() > 2*info.Size()+runaway {
			r.Verdict = OutputLimit
			r.Reason = fmt.Sprintf("%d bytes of output when time ran out, where %d are expected", run.OutputSize(), info.Size())
		}
	case r.Verdict != Accepted:
	case answer == "":
		r.Verdict, r.Reason = Skipped, "there is no expected output"
		r.showOutput(run)
	case p.checker != nil:
		err = p.check(ctx, &r, run, input, answer)
	default:
		err = p.compare(&r, run, answer)
	}
	if err != nil {
		return Failure(err)
	}
	if r.Verdict == OutputLimit {
		r.showOutput(run)
	}
	if r.Verdict != Accepted {
		r.showStderr("stderr", run)
	}
	return r
}

func (r *Result) showOutput(run *program.Run) {
	head, _ := samples.Head(run.OutputFile, runaway)
	lines := headLines(string(head), outputLines)
	if len(lines) > outputLines && len(head) == runaway {
		lines[outputLines] = "..." // the rest was not counted
	}
	r.show("output", lines)
}

const noOutput = "no output; is the Writer flushed (defer out.Flush())?"

func (p *Problem) compare(r *Result, run *program.Run, answer string) error {
	got, err := run.Output()
	if err != nil {
		return err
	}
	want, err := os.ReadFile(answer)
	if err != nil {
		return err
	}
	d := compare.Outputs(got, want, p.Settings.Float)
	if d == nil {
		return nil
	}
	r.Verdict = WrongAnswer
	if compare.IsBlank(got) {
		r.Reason = noOutput
		r.show("expected", headLines(string(want), outputLines))
		return nil
	}
	r.Reason = describe(d)
	if compare.IsBlank(want) {
		r.Reason = "the expected output is empty"
	}
	r.show("", differenceLines(d))
	return nil
}

func describe(d *compare.Difference) string {
	place := fmt.Sprintf("line %d", d.Line)
	if d.Got.Offset > 0 {
		place += fmt.Sprintf(", column %d", utf8.RuneCount(d.Got.Line[:d.Got.Offset])+1)
	}
	switch {
	case d.Kind == compare.WhiteSpace:
		return "only white space differs, first at " + place
	case d.Kind == compare.LetterCase:
		return "only upper and lower case differ, first at " + place
	case d.Kind == compare.Rounding:
		return "differs at " + place + "; if the problem allows an error, add //judge:float 1e-6"
	case d.Got.Ended:
		return "the output ends before " + place
	case d.Want.Ended:
		return "extra output from " + place
	}
	return "differs at " + place
}

func (p *Problem) check(ctx context.Context, r *Result, run *program.Run, input, answer string) error {
	checked, err := p.session.Run(ctx, p.checker, program.Job{
		Args:   []string{input, run.OutputFile, answer},
		Limits: p.helperLimits(p.checker),
	})
	if err != nil {
		return err
	}
	defer checked.Discard()
	switch {
	case checked.OK():
		return nil
	case !rejected(checked):
		return helperError(checked)
	}
	r.Verdict, r.Reason = WrongAnswer, p.checker.Name()+" rejects the output"
	if run.OutputSize() == 0 {
		r.Reason = noOutput
	}
	r.showOutput(run)
	said, _ := samples.Head(checked.OutputFile, runaway)
	r.show(p.checker.Name(), headLines(strings.TrimSpace(checked.Stderr+string(said)), stderrLines))
	return nil
}

// rejected reports whether a checker or interactor ended by saying no, and not by breaking.
func rejected(run *program.Run) bool {
	return !run.OK() && resultOf(run).Verdict == RuntimeError && run.Status > 0 && run.Status != testlibFail && run.Crash() == ""
}
