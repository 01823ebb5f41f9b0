package grade

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"grundy/lib/judge/internal/judging/compare"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/samples"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
)

const (
	shortInput = 1 << 10  // bytes of an input that is worth showing
	runaway    = 64 << 10 // bytes beyond twice the answer that mean the printing would not have ended
)

// Sample judges the solution on one of its samples.
func (p *Problem) Sample(ctx context.Context, c samples.Case) Result {
	if c.Input == "" {
		return Result{Verdict: Skipped, Reason: "this expected output has no input"}
	}
	var temps tempFiles
	defer temps.remove()
	input, err := p.decoded(&temps, c.Input)
	if err != nil {
		return Failure(err)
	}
	answer := c.Answer
	if answer != "" {
		if answer, err = p.decoded(&temps, answer); err != nil {
			return Failure(err)
		}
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
// Without an answer, a solution that ends well is Skipped, unless an interactor judges it without one.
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
		return p.interact(ctx, input, answer)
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
	case run.NoFile:
		r.Verdict, r.Reason = WrongAnswer, "it did not create "+shortLine(p.Settings.Files.Output)+", its output file"
		if run.UsedStdout {
			r.Reason += ", but printed to stdout"
		}
	case answer == "":
		r.Verdict, r.Reason = Skipped, "there is no expected output"
		r.showOutput(run.OutputFile, outputLines)
	case p.unchecked != nil:
		err = p.unchecked
	case p.checker != nil:
		err = p.checkRun(ctx, &r, run, input, answer)
	default:
		err = p.compare(&r, run, answer)
	}
	if err != nil {
		return Failure(err)
	}
	switch {
	case p.Verbose:
		r.Details = slices.DeleteFunc(r.Details, func(d Detail) bool { return d.Title == "output" })
		r.showOutput(run.OutputFile, verboseLines)
		r.show("stderr", tailLines(run.Stderr, verboseLines))
	case r.Verdict == OutputLimit:
		r.showOutput(run.OutputFile, outputLines)
		fallthrough
	case r.Verdict != Accepted:
		r.showStderr("stderr", run)
	}
	return r
}

// showOutput shows the first n lines of a file.
func (r *Result) showOutput(file string, n int) {
	head, _ := samples.Head(file, runaway)
	lines := headLines(string(head), n)
	if len(head) == runaway {
		lines = append(lines[:min(len(lines), n)], ellipsis) // the rest was not counted
	}
	r.show("output", lines)
}

const (
	noOutput     = "no output; is the Writer flushed (defer out.Flush())?"
	markInOutput = "the output begins with a byte-order mark, which a judge may refuse"
)

func (p *Problem) compare(r *Result, run *program.Run, answer string) error {
	got, err := run.Output()
	if err != nil {
		return err
	}
	want, err := os.ReadFile(answer)
	if err != nil {
		return err
	}
	d := compare.Outputs(got, want, compare.Rules{Tolerance: p.Settings.Float, Words: p.Settings.Words, AnyCase: p.Settings.AnyCase})
	if d == nil {
		return nil
	}
	r.Verdict = WrongAnswer
	if compare.IsBlank(got) {
		r.Reason = noOutput
		r.show("expected", headLines(string(want), outputLines))
		return nil
	}
	r.Reason = describe(d, p.Settings)
	if compare.IsBlank(want) && d.Kind != compare.Mark {
		r.Reason = "the expected output is empty"
	}
	r.show("", differenceLines(d))
	for _, unused := range p.unused {
		if unused.IsChecker {
			r.Verdict = Fault
			r.Reason = fmt.Sprintf("the output differs, and %s, which may accept it, cannot be run; write a %s",
				shortLine(filepath.Base(unused.Path)), workspace.Checker)
		}
	}
	return nil
}

func describe(d *compare.Difference, s settings.Settings) string {
	place := fmt.Sprintf("line %d", d.Line)
	if d.Got.Offset > 0 {
		place += fmt.Sprintf(", column %d", utf8.RuneCount(d.Got.Line[:d.Got.Offset])+1)
	}
	// The hint gives the whole line, since a second one would be an error.
	loosen := func(words, anyCase bool) string {
		return "; if the judge allows that, add " + settings.Settings{Words: words || s.Words, AnyCase: anyCase || s.AnyCase}.Lines()[0]
	}
	switch {
	case d.Kind == compare.Mark:
		return markInOutput
	case d.Kind == compare.WhiteSpace:
		return "only white space differs, first at " + place + loosen(true, false)
	case d.Kind == compare.LetterCase:
		return "only upper and lower case differ, first at " + place + loosen(false, true)
	case d.Kind == compare.SpaceAndCase:
		return "only white space and upper and lower case differ, first at " + place + loosen(true, true)
	case d.Kind == compare.Rounding:
		return "differs at " + place + "; if the problem allows an error, add //judge:float 1e-6"
	case d.Got.Ended:
		return "the output ends before " + place
	case d.Want.Ended:
		return "extra output from " + place
	}
	return "differs at " + place
}
