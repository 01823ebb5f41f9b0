package grade

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"grundy/lib/judge/internal/judging/compare"
	"grundy/lib/judge/internal/judging/proc"
	"grundy/lib/judge/internal/judging/program"
)

// A checkJob is what the checker is run on. The input and the answer are as forHelper gives them,
// unless the answer is the path of stdin, which is otherwise nil.
type checkJob struct {
	input, output, answer string
	stdin                 *os.File
	limits                proc.Limits
}

// check has the checker judge the file output.
func (p *Problem) check(ctx context.Context, r *Result, input, output, answer string, stdin *os.File) error {
	job := checkJob{input, output, answer, stdin, p.helperLimits(p.checker)}
	got, err := p.ask(ctx, job, output)
	if err != nil {
		return err
	}
	var reason string
	switch {
	case scoreOf(got.Run) != "":
		reason, err = p.weigh(ctx, job, got)
	case !accepts(got.Run):
		reason, err = objection(got.Run, "the output")
	case stdin != nil, p.interactor != nil && isBlank(output): // the interactor has judged the dialogue
		if score, hasScore := got.score(); hasScore && score <= 0 {
			err = fmt.Errorf("%s exits with 0, but prints %v; if that is no score, make it print no number",
				p.checker.Name(), score)
		}
	default:
		reason, err = p.confirm(ctx, job, got)
	}
	if reason != "" {
		r.Verdict, r.Reason = WrongAnswer, reason
		r.show(p.checker.Name(), headLines(got.said, stderrLines))
	}
	return err
}

// sameText reports whether two files can be read, and are equal.
func sameText(a, b string) bool {
	textA, errA := os.ReadFile(a)
	textB, errB := os.ReadFile(b)
	return errA == nil && errB == nil && bytes.Equal(textA, textB)
}

// checkUnanswered is check for a dialogue with no answer, which most checkers of dialogues do without.
// If this one reads ANSWER, nothing that it makes of an empty one stands, and the case is Skipped.
func (p *Problem) checkUnanswered(ctx context.Context, r *Result, input, output string) error {
	answer, feed, err := os.Pipe()
	if err != nil {
		return err
	}
	defer answer.Close()
	// ANSWER is a pipe that holds one blank line, which is gone if it was read.
	_, err = feed.WriteString("\n")
	if err = errors.Join(err, feed.Close()); err != nil {
		return err
	}
	checked := *r
	var wasRead bool
	if runtime.GOOS == "windows" { // no path leads to a pipe, so any objection is put down to the answer
		err = p.check(ctx, &checked, input, output, os.DevNull, answer)
		wasRead = err != nil || checked.Verdict != Accepted
	} else {
		err = p.check(ctx, &checked, input, output, "/dev/stdin", answer)
		left, _ := io.ReadAll(answer)
		wasRead = len(left) == 0
	}
	if wasRead {
		r.Verdict, r.Reason = Skipped, "there is no expected output, and "+p.checker.Name()+" reads one"
		return nil
	}
	*r = checked
	return err
}

// checkRun has the checker judge what a run of the solution printed.
func (p *Problem) checkRun(ctx context.Context, r *Result, run *program.Run, input, answer string) error {
	got, err := run.Output()
	if err != nil {
		return err
	}
	if compare.HasMark(got) {
		r.Verdict, r.Reason = WrongAnswer, markInOutput
		return nil
	}
	var temps tempFiles
	defer temps.remove()
	if input, err = p.forHelper(&temps, input, nil); err != nil {
		return err
	}
	if answer, err = p.forHelper(&temps, answer, got); err != nil {
		return err
	}
	if err = p.check(ctx, r, input, run.OutputFile, answer, nil); r.Verdict == WrongAnswer {
		if len(got) == 0 {
			r.Reason = noOutput
		}
		said := r.Details
		r.Details = nil
		r.showOutput(run.OutputFile, outputLines)
		r.Details = append(r.Details, said...)
	}
	return err
}

// forHelper returns a file with the text of a sample as the comparison sees it, so that a helper which compares bytes
// is no stricter: with plain line ends and spaces, and if it then matches output, spelled just as output is.
// No sample gives an empty file.
func (p *Problem) forHelper(temps *tempFiles, sample string, output []byte) (string, error) {
	if sample == "" {
		return temps.add(p.session.TempFile(nil))
	}
	text, err := os.ReadFile(sample)
	if err != nil {
		return "", err
	}
	plain := compare.Plain(text)
	if output != nil && compare.Outputs(output, text, compare.Rules{}) == nil {
		plain = output
	}
	if bytes.Equal(plain, text) {
		return sample, nil
	}
	return temps.add(p.session.TempFile(plain))
}

// tempFiles are the files made for one case.
type tempFiles []string

func (t *tempFiles) add(path string, err error) (string, error) {
	*t = append(*t, path)
	return path, err
}

func (t *tempFiles) remove() {
	for _, path := range *t {
		os.Remove(path)
	}
}
