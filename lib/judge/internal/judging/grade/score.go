package grade

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/samples"
)

// This file finds out what a checker means when it gives a score, or when it may exit with 0 on any output.

// An opinion is what the checker made of one output.
type opinion struct {
	*program.Run
	said string // its stderr, then its stdout
}

// ask runs the checker on the job's input and answer, and on an output.
func (p *Problem) ask(ctx context.Context, job checkJob, output string) (opinion, error) {
	args := []string{job.input, output, job.answer}
	if p.answerFirst {
		args = []string{job.input, job.answer, output}
	}
	run, err := p.session.Run(ctx, p.checker, program.Job{Args: args, Stdin: job.stdin, Limits: job.limits})
	if err != nil {
		return opinion{}, err
	}
	defer run.Discard()
	printed, err := samples.Head(run.OutputFile, runaway)
	return opinion{run, strings.TrimSpace(run.Stderr + string(printed))}, err
}

// printedScore matches a number at the start of a message, or after a word such as "score".
var printedScore = regexp.MustCompile(`(?i)(?:^|\b(?:score|points?|marks?)\b["\s:=]*)(-?\d+(?:\.\d+)?)(?:[\s,/%}]|$)`)

// score returns testlib's score, or else the one that the checker printed before it exited with 0.
func (o opinion) score() (float64, bool) {
	text := scoreOf(o.Run)
	if m := printedScore.FindStringSubmatch(o.said); m != nil && accepts(o.Run) {
		text = m[1]
	}
	score, err := strconv.ParseFloat(text, 64)
	return score, err == nil
}

// weigh judges an output to which testlib gave a score, by what the jury's answer earns.
// It returns why the output is wrong, or "".
func (p *Problem) weigh(ctx context.Context, job checkJob, got opinion) (string, error) {
	score, _ := got.score()
	if score <= 0 || job.stdin != nil {
		return objection(got.Run, "the output")
	}
	jury, err := p.ask(ctx, job, job.answer)
	if err != nil {
		return "", err
	}
	full, hasScore := jury.score()
	switch {
	case accepts(jury.Run):
		return p.shortfall(score, "is accepted in full"), nil
	case !hasScore || full <= 0:
		return objection(got.Run, "the output")
	case score < full:
		return p.shortfall(score, fmt.Sprint("earns ", full)), nil
	}
	return "", nil
}

func (p *Problem) shortfall(score float64, jury string) string {
	return fmt.Sprintf("%s gives the output a score of %v; the expected output %s", p.checker.Name(), score, jury)
}

// confirm judges an output on which the checker exited with 0, as some do on every output.
// It returns why the output is wrong, or "".
func (p *Problem) confirm(ctx context.Context, job checkJob, got opinion) (string, error) {
	score, hasScore := got.score()
	isTestlibsYes := strings.HasPrefix(got.Stderr, "ok ")
	if isTestlibsYes || sameText(job.output, job.answer) && (!hasScore || score > 0) {
		return "", nil
	}
	usesStatus, notices, err := p.tryWrongOutputs(ctx, job, got)
	if err != nil || usesStatus && !hasScore {
		return "", err
	}
	jury, err := p.ask(ctx, job, job.answer)
	if err != nil {
		return "", err
	}
	full, juryHasScore := jury.score()
	areScored := hasScore && juryHasScore
	switch isLower := areScored && score < full; {
	case isLower && !usesStatus:
		return p.shortfall(score, fmt.Sprint("earns ", full)), nil
	case isLower:
		return "", fmt.Errorf("%s exits with 0, but prints %v for the output and %v for the expected output; "+
			"if that is no score, make it print no number", p.checker.Name(), score, full)
	case usesStatus:
		return "", nil
	case notices && areScored && score == full && score > 0:
		return "", nil
	case notices && !hasScore && accepts(jury.Run) && got.said == jury.said:
		return "", nil
	}
	return "", fmt.Errorf("%s rejects no output, not even an empty one, so its verdict is unknown; "+
		"make it exit with 1 on a wrong output", p.checker.Name())
}

// wrongOutputs are right for no usual problem. The second is for a checker that reads an empty output as 0.
var wrongOutputs = []string{"", "-987654321 ?\n"}

// doubtTime is how much longer than on a real output a checker may take on a wrong one, on which some never end.
const doubtTime = 500 * time.Millisecond

// tryWrongOutputs reports whether the checker gives its verdict by its exit status.
// If not, notices reports whether it answers each wrong output in another way than it answered got.
func (p *Problem) tryWrongOutputs(ctx context.Context, job checkJob, got opinion) (usesStatus, notices bool, _ error) {
	var temps tempFiles
	defer temps.remove()
	job.limits.Wall = got.Wall + doubtTime
	notices = true
	for _, text := range wrongOutputs {
		output, err := temps.add(p.session.TempFile([]byte(text)))
		if err != nil {
			return false, false, err
		}
		trial, err := p.ask(ctx, job, output)
		if err != nil {
			return false, false, err
		}
		if accepts(trial.Run) {
			notices = notices && trial.said != got.said
			continue
		}
		// A crash is no rejection. But a checker that printed nothing has no other way to say no.
		if _, broke := objection(trial.Run, "it"); broke == nil || got.said == "" {
			return true, true, nil
		}
	}
	return false, notices, nil
}
