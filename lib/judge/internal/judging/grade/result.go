package grade

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"grundy/lib/judge/internal/judging/proc"
	"grundy/lib/judge/internal/judging/program"
)

// A Verdict is the outcome of a case.
type Verdict string

// The verdicts. The last two say nothing about the solution.
const (
	Accepted     Verdict = "AC"
	WithinLimits Verdict = "OK" // it ended well, and nothing checked its output
	WrongAnswer  Verdict = "WA"
	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	OutputLimit  Verdict = "OLE"
	RuntimeError Verdict = "RE"
	CompileError Verdict = "CE"
	Skipped      Verdict = "SKIP" // there is nothing to judge by
	Fault        Verdict = "ERR"  // something else is broken: a checker, a sample, a setting
)

// Passes reports whether the verdict is a success.
func (v Verdict) Passes() bool {
	return v == Accepted || v == WithinLimits
}

// Blames reports whether the verdict is the solution's fault.
func (v Verdict) Blames() bool {
	return !v.Passes() && v != Skipped && v != Fault
}

// A Result is a verdict and what is needed to mend it. Its texts are short, and safe to print.
type Result struct {
	Verdict Verdict
	Reason  string // one line; empty for Accepted
	Details []Detail

	Ran    bool // the solution ran, and these are its figures:
	Time   time.Duration
	Memory int64
}

// A Detail is a few lines under a title.
type Detail struct {
	Title string
	Lines []string
}

// How many lines of each text a result shows.
const (
	inputLines    = 12
	outputLines   = 8
	stderrLines   = 8
	traceLines    = 11
	compilerLines = 20
	dialogueLines = 10
	verboseLines  = 1000
)

func (r *Result) show(title string, lines []string) {
	if len(lines) > 0 {
		r.Details = append(r.Details, Detail{title, lines})
	}
}

// showStderr shows the end of what a program wrote there, or the top of its stack trace and the few lines before.
func (r *Result) showStderr(title string, run *program.Run) {
	crash := run.Crash()
	lines := tailLines(strings.TrimSuffix(run.Stderr, crash), stderrLines)
	r.show(title, append(lines, headLines(strings.ReplaceAll(crash, "\n\n", "\n"), traceLines)...))
}

// resultOf returns the verdict on how a run of the solution ended: Accepted if it ended well.
func resultOf(run *program.Run) Result {
	r := Result{Verdict: Accepted, Ran: true, Time: run.Time, Memory: run.Memory}
	if run.OK() {
		return r
	}
	r.Reason = shortLine(run.Ending())
	switch run.Exceeded {
	case proc.TimeLimit:
		r.Verdict = TimeLimit
	case proc.WallLimit:
		r.Verdict, r.Time = TimeLimit, run.Wall
	case proc.MemoryLimit:
		r.Verdict = MemoryLimit
	case proc.OutputLimit:
		r.Verdict = OutputLimit
	default:
		r.Verdict = RuntimeError
	}
	return r
}

// A HelperError means that a checker, interactor, generator or brute force failed.
type HelperError struct {
	Run  *program.Run
	text string
}

func helperError(run *program.Run) *HelperError {
	return &HelperError{run, run.Program.Name() + " failed, not the solution: " + run.Ending()}
}

func (e *HelperError) Error() string { return e.text }

// helperCompileError keeps a helper's compile error from being taken for the solution's.
type helperCompileError struct{ *program.CompileError }

// Failure returns the result that reports an error of this package.
func Failure(err error) Result {
	r := Result{Verdict: Fault}
	var (
		ofHelper   helperCompileError
		ofSolution *program.CompileError
		failed     *HelperError
	)
	switch {
	case errors.As(err, &ofHelper):
		r.Reason = shortLine(ofHelper.Source + " does not compile")
		r.show("", wholeLines(ofHelper.Text))
	case errors.As(err, &ofSolution):
		r.Verdict = CompileError
		r.show("", wholeLines(ofSolution.Text))
	case errors.As(err, &failed):
		r.Reason = shortLine(failed.Error())
		r.showStderr("stderr of "+failed.Run.Program.Name(), failed.Run)
	default:
		lines := wholeLines(cmp.Or(err.Error(), "unknown error"))
		r.Reason = lines[0]
		r.show("", lines[1:])
	}
	return r
}

// wholeLines returns the first lines of a message and its last, which may be the remedy.
// Their ends matter, however long their paths are.
func wholeLines(text string) []string {
	lines := strings.Split(text, "\n")
	if len(lines) > compilerLines {
		lines = append(lines[:compilerLines-2], ellipsis, lines[len(lines)-1])
	}
	for i, line := range lines {
		lines[i] = shortMessage(line)
	}
	return lines
}
