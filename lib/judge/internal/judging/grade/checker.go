package grade

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"

	"grundy/lib/judge/internal/judging/compare"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/samples"
)

// The exit statuses of a checker or interactor that are no plain rejection.
const (
	testlibFail    = 3 // it admits its own fault
	kattisAccepted = 42
	kattisRejected = 43
)

// check has the checker judge the file output. The input and the answer are as forHelper gives them.
func (p *Problem) check(ctx context.Context, r *Result, input, output, answer string) error {
	checked, err := p.session.Run(ctx, p.checker, program.Job{
		Args:   []string{input, output, answer},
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
		return helperFault(checked)
	}
	r.Verdict, r.Reason = WrongAnswer, p.checker.Name()+" rejects the output"
	said, _ := samples.Head(checked.OutputFile, runaway)
	r.show(p.checker.Name(), headLines(strings.TrimSpace(checked.Stderr+string(said)), stderrLines))
	return nil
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
	if err = p.check(ctx, r, input, run.OutputFile, answer); r.Verdict == WrongAnswer {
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

// rejected reports whether a checker or interactor ended by saying no, and not by breaking.
func rejected(run *program.Run) bool {
	return !run.OK() && resultOf(run).Verdict == RuntimeError && run.Status > 0 && run.Status != testlibFail && !isKattis(run) && run.Crash() == ""
}

func isKattis(run *program.Run) bool {
	return run.Status == kattisAccepted || run.Status == kattisRejected
}

// helperFault explains a run of a checker or interactor that neither accepted nor rejected.
func helperFault(run *program.Run) error {
	if isKattis(run) {
		return fmt.Errorf("%s ended with exit status %d, as a Kattis validator does; those are not supported", run.Program.Name(), run.Status)
	}
	return helperError(run)
}
