package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

var errNoCompiler = errors.New("there is no g++")

// A track builds programs in a scratch directory, and times their runs.
type track struct {
	ctx           context.Context
	root, scratch string
	session       *program.Session
}

// A heat is two built programs that do the same job, and the file that states it.
type heat struct {
	ours, theirs runner
	input        string
	interactor   *program.Program // if set, it reads the input and the programs talk to it
	mayDiffer    bool             // more than one output is right
}

// A runner is a built program and its argument.
type runner struct {
	program *program.Program
	arg     string
}

// A result holds the medians of a heat's rounds.
type result struct {
	ours, theirs     time.Duration
	ratio, mebibytes float64
}

// newTrack returns a track for the checkout at root. The caller closes it.
func newTrack(ctx context.Context, root string) (*track, error) {
	notef := func(format string, args ...any) { fmt.Fprintf(os.Stderr, "race: "+format+"\n", args...) }
	session, err := program.Open(ctx, &workspace.Workspace{Dir: root}, notef)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "grundy-race-")
	if err != nil {
		session.Close()
		return nil, err
	}
	return &track{ctx: ctx, root: root, scratch: scratch, session: session}, nil
}

func (t *track) close() {
	t.session.Close()
	os.RemoveAll(t.scratch)
}

// compare runs the two programs in turn, so that both meet the same load on the machine.
// It stops short of rounds once it has run for enough.
func (t *track) compare(h heat, rounds int, enough time.Duration) (result, error) {
	const fewest = 5 // pairs, for a median that one disturbed run cannot move
	if err := t.agree(h); err != nil {
		return result{}, err
	}
	nowhere, err := os.Create(os.DevNull)
	if err != nil {
		return result{}, err
	}
	defer nowhere.Close()
	var ours, theirs []time.Duration
	var ratios, peaks []float64
	for start := time.Now(); len(ours) < rounds && (len(ours) < fewest || time.Since(start) < enough); {
		b, err := t.play(h, h.theirs, nowhere)
		if err != nil {
			return result{}, err
		}
		a, err := t.play(h, h.ours, nowhere)
		if err != nil {
			return result{}, err
		}
		ours, theirs = append(ours, a.Time), append(theirs, b.Time)
		ratios, peaks = append(ratios, a.Time.Seconds()/b.Time.Seconds()), append(peaks, float64(a.Memory)/(1<<20))
	}
	return result{ours: median(ours), theirs: median(theirs), ratio: median(ratios), mebibytes: median(peaks)}, nil
}

func median[T time.Duration | float64](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}

// agree checks that the two programs print the same words, where they must.
func (t *track) agree(h heat) error {
	if h.mayDiffer || h.interactor != nil {
		return nil
	}
	var words [2][][]byte
	for i, r := range []runner{h.ours, h.theirs} {
		run, err := t.play(h, r, nil)
		if err != nil {
			return err
		}
		output, err := run.Output()
		run.Discard()
		if err != nil {
			return err
		}
		words[i] = bytes.Fields(output)
	}
	if !slices.EqualFunc(words[0], words[1], bytes.Equal) {
		return errors.New("the outputs differ")
	}
	return nil
}

// play runs one program of a heat. If stdout is nil, the run keeps its output.
func (t *track) play(h heat, r runner, stdout *os.File) (*program.Run, error) {
	if h.interactor == nil {
		return t.run(r.program, program.Job{Args: []string{r.arg}, Input: h.input, Stdout: stdout})
	}
	questions, ask, errAsk := os.Pipe()
	answers, answer, errAnswer := os.Pipe()
	if err := errors.Join(errAsk, errAnswer); err != nil {
		return nil, err
	}
	// A party's pipes are closed when it ends, so that the other does not wait for it.
	talk := func(p *program.Program, arg string, stdin, stdout *os.File) (*program.Run, error) {
		defer stdin.Close()
		defer stdout.Close()
		return t.run(p, program.Job{Args: []string{arg}, Stdin: stdin, Stdout: stdout})
	}
	verdict := make(chan error)
	go func() {
		_, err := talk(h.interactor, h.input, questions, answer)
		verdict <- err
	}()
	run, err := talk(r.program, r.arg, answers, ask)
	return run, errors.Join(err, <-verdict)
}

// run runs a program, which must end well.
func (t *track) run(p *program.Program, job program.Job) (*program.Run, error) {
	run, err := t.session.Run(t.ctx, p, job)
	if err == nil && !run.OK() {
		return nil, fmt.Errorf("%s failed: %s", p.Source, strings.TrimSpace(run.Ending()+"\n"+run.Stderr))
	}
	return run, err
}

// build compiles an entry's source as it stands, with no sync.
func (t *track) build(e entry) (runner, error) {
	path := filepath.Join(t.scratch, strings.NewReplacer("/", "-", `\`, "-", ":", "-").Replace(e.source)+".exe")
	built := runner{program: &program.Program{Source: e.source, Executable: path}, arg: e.arg}
	if _, err := os.Stat(path); err == nil {
		return built, nil
	}
	build := exec.CommandContext(t.ctx, "go", "build", "-o", path, e.source)
	if !strings.HasSuffix(e.source, ".go") {
		build = exec.CommandContext(t.ctx, "g++", "-std=c++17", "-O2", "-static", "-D"+e.source, "-o", path, "lib/judge/race/testdata/pace.cpp")
		if build.Err != nil {
			return runner{}, errNoCompiler
		}
	}
	build.Dir = t.root
	if output, err := build.CombinedOutput(); err != nil {
		return runner{}, fmt.Errorf("cannot build %s: %w\n%s", e.source, err, output)
	}
	return built, nil
}

// newHeat builds the two programs of a heat.
func (t *track) newHeat(ours, theirs entry) (h heat, err error) {
	if h.theirs, err = t.build(theirs); err == nil {
		h.ours, err = t.build(ours)
	}
	return h, err
}
