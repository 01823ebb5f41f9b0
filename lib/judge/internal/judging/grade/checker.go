package grade

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"regexp"
	"runtime"
	"strings"
	"time"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/compare"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/samples"
)

// check has the checker judge the file output. The input and the answer are as forHelper gives them,
// unless the answer is the path of stdin, which is otherwise nil.
func (p *Problem) check(ctx context.Context, r *Result, input, output, answer string, stdin *os.File) error {
	checked, err := p.session.Run(ctx, p.checker, program.Job{
		Args:   []string{input, output, answer},
		Stdin:  stdin,
		Limits: p.helperLimits(p.checker),
	})
	if err != nil {
		return err
	}
	defer checked.Discard()
	said, _ := samples.Head(checked.OutputFile, runaway)
	if accepts(checked) {
		// An empty output may be right if the answer is empty, or if the interactor leaves the checker nothing to do.
		if stdin == nil && !isBlank(answer) && (p.interactor == nil || !isBlank(output)) {
			p.doubted.Do(func() { p.doubt(ctx, checked, string(said), input, answer) })
		}
		return nil
	}
	reason, err := objection(checked, "the output")
	if err != nil {
		return err
	}
	r.Verdict, r.Reason = WrongAnswer, reason
	r.show(p.checker.Name(), headLines(strings.TrimSpace(checked.Stderr+string(said)), stderrLines))
	return nil
}

// doubtTime is how much longer than on a real output a checker may take on an empty one, on which some never end.
const doubtTime = 500 * time.Millisecond

var leadingNumber = regexp.MustCompile(`^\s*(\d+(?:\.\d+)?)(?:\s|$)`)

// doubt tells the user if a checker that has accepted an output, and printed said, seems not to judge by its exit status.
func (p *Problem) doubt(ctx context.Context, accepted *program.Run, said, input, answer string) {
	const rule = "only its exit status counts, so AC may mean nothing; make it exit with 1 on a wrong output"
	var temps tempFiles
	defer temps.remove()
	empty, err := p.forHelper(&temps, "", nil)
	if err != nil {
		return
	}
	limits := accepted.Limits
	limits.Wall = accepted.Wall + doubtTime
	trial, err := p.session.Run(ctx, p.checker, program.Job{Args: []string{input, empty, answer}, Limits: limits})
	if err != nil {
		return
	}
	defer trial.Discard()
	if accepts(trial) {
		p.session.Notef("%s accepts even an empty output: %s", term.Escape(p.checker.Source), rule)
	} else if m := leadingNumber.FindStringSubmatch(said); m != nil {
		p.session.Notef("%s prints %s, perhaps a score: %s", term.Escape(p.checker.Source), shortLine(m[1]), rule)
	}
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
