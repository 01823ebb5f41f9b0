package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"grundy/lib/judge/internal/judging/proc"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

const (
	// dialogueWall is how many times the time limit a dialogue may last, since the clock also runs for the interactor.
	dialogueWall = 2

	idleShare = 20 // a party that ran for less than this part of the time was waiting
	busyRatio = 10 // an interactor that ran this many times longer than a waiting solution held it up
)

// A party is one side of a dialogue, joined to the judge by two pipes.
type party struct {
	stdin, stdout *os.File // its ends
	send, receive *os.File // ours

	run         *program.Run
	err         error
	stop, ended chan struct{}
}

func newParty() (*party, error) {
	p := &party{stop: make(chan struct{}), ended: make(chan struct{})}
	var errIn, errOut error
	p.stdin, p.send, errIn = os.Pipe()
	p.receive, p.stdout, errOut = os.Pipe()
	return p, errors.Join(errIn, errOut)
}

func (p *party) close() {
	for _, f := range []*os.File{p.stdin, p.stdout, p.send, p.receive} {
		f.Close()
	}
}

// play runs the party's program. The other side sees the end of its input only once ended is closed,
// so the first party to end is never one that merely reacted to the other's end.
func (p *party) play(ctx context.Context, s *program.Session, prog *program.Program, job program.Job) {
	job.Stdin, job.Stdout, job.Stop = p.stdin, p.stdout, p.stop
	p.run, p.err = s.Run(ctx, prog, job)
	close(p.ended)
}

// hangUp lets the relays see that the party has ended.
func (p *party) hangUp() {
	p.stdin.Close()
	p.stdout.Close()
}

// TakesAnswer reports whether an expected output is of any use in judging the solution.
// An interactor in C++, or with a checker beside it, is called as testlib's are: it gets
// the answer if there is one, and writes a file for the checker to judge.
func (p *Problem) TakesAnswer() bool {
	return p.interactor == nil || p.checker != nil || workspace.IsCPP(p.interactor.Source)
}

// interact judges the solution by a dialogue with the interactor.
func (p *Problem) interact(ctx context.Context, input, answer string) Result {
	var temps tempFiles
	defer temps.remove()
	input, err := p.forHelper(&temps, input, nil)
	if err != nil {
		return Failure(err)
	}
	if !p.TakesAnswer() {
		return p.talk(ctx, input)
	}
	output, err := p.forHelper(&temps, "", nil)
	plainAnswer, err2 := p.forHelper(&temps, answer, nil)
	if err = cmp.Or(err, err2); err != nil {
		return Failure(err)
	}
	args := []string{input, output}
	if answer != "" {
		args = append(args, plainAnswer)
	}
	r := p.talk(ctx, args...)
	if r.Verdict == Fault && answer == "" && workspace.ReadsAnswer(p.session.Workspace().Abs(p.interactor.Source)) {
		r.Verdict, r.Reason = Skipped, "there is no expected output, and "+p.interactor.Name()+" reads one"
	} else if r.Verdict == Fault && answer == "" {
		r.show("", []string{"It was given no ANSWER. If it reads one, a sample needs its .out, and stress a " + workspace.Brute + " that prints it."})
	}
	if r.Verdict == Accepted && p.unchecked != nil {
		return Failure(p.unchecked)
	}
	if r.Verdict != Accepted || p.checker == nil {
		return r
	}
	written, err := os.ReadFile(output)
	if err == nil {
		plainAnswer, err = p.forHelper(&temps, answer, written)
	}
	if err == nil && answer == "" {
		err = p.checkUnanswered(ctx, &r, input, output)
	} else if err == nil {
		err = p.check(ctx, &r, input, output, plainAnswer, nil)
	}
	if err != nil {
		return Failure(err)
	}
	if r.Verdict != Accepted {
		r.show("output of "+p.interactor.Name(), headLines(string(written), outputLines))
	}
	return r
}

// talk runs the solution against the interactor, which gets args.
func (p *Problem) talk(ctx context.Context, args ...string) Result {
	solution, err := newParty()
	defer solution.close()
	interactor, err2 := newParty()
	defer interactor.close()
	if err = errors.Join(err, err2); err != nil {
		return Failure(err)
	}
	talk := dialogue{kept: dialogueLines}
	if p.Verbose {
		talk.kept = verboseLines
	}
	var team proc.Team
	var relays sync.WaitGroup
	relays.Add(2)
	go func() { defer relays.Done(); talk.relay(&team, "solution:   ", solution.receive, interactor.send) }()
	go func() { defer relays.Done(); talk.relay(&team, "interactor: ", interactor.receive, solution.send) }()

	limits := p.limits()
	limits.Wall *= dialogueWall
	helperLimits := p.helperLimits(p.interactor)
	helperLimits.Wall += limits.Wall
	go solution.play(ctx, p.session, p.solution, program.Job{Limits: limits, Team: &team})
	go interactor.play(ctx, p.session, p.interactor, program.Job{Args: args, Limits: helperLimits, Team: &team})

	first, second := solution, interactor
	select {
	case <-solution.ended:
	case <-interactor.ended:
		first, second = interactor, solution
	}
	if first.err != nil || !first.run.OK() || first == interactor && !accepts(first.run) {
		close(second.stop) // the verdict is settled, and it may not expect its input to end
	} else {
		first.hangUp()
	}
	<-second.ended
	first.hangUp()
	second.hangUp()
	relays.Wait()

	if err := cmp.Or(solution.err, interactor.err); err != nil {
		return Failure(err)
	}
	r := p.dialogueVerdict(solution.run, interactor.run, first == interactor)
	if r.Verdict != Accepted || p.Verbose {
		r.Details = slices.Insert(r.Details, 0, Detail{"end of the dialogue", talk.lines()})
		r.showStderr("stderr", solution.run)
	}
	return r
}

// dialogueVerdict blames whoever went wrong first.
func (p *Problem) dialogueVerdict(solution, interactor *program.Run, interactorFirst bool) Result {
	r := resultOf(solution)
	if !accepts(interactor) && (interactorFirst || solution.OK()) {
		reason, err := objection(interactor, "the dialogue")
		if err != nil {
			return Failure(err)
		}
		r.Verdict, r.Reason, r.Time = WrongAnswer, reason, solution.Time
		r.show(p.interactor.Name(), tailLines(interactor.Stderr, stderrLines))
		return r
	}
	if waited := solution.Exceeded == proc.WallLimit && solution.Time < solution.Wall/idleShare; waited {
		if interactor.Time > solution.Wall/idleShare && interactor.Time > solution.Time*busyRatio {
			return Failure(fmt.Errorf("%s is too slow or stuck, and kept the solution waiting", p.interactor.Name()))
		}
		r.Reason += "; is each question flushed before its answer is read?"
	}
	return r
}
