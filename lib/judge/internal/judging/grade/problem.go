// Package grade gives a solution its verdict on one input: by comparison, by a checker, or by an interactor.
package grade

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"grundy/lib/judge/internal/judging/manifest"
	"grundy/lib/judge/internal/judging/proc"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/samples"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
)

// The least that a helper may use. A problem with high limits raises them.
const (
	helperTime   = 10 * time.Second
	helperMemory = 2 << 30
	helperOutput = 1 << 30
)

// A Problem is a built solution with what judges it. It may be used from several goroutines.
type Problem struct {
	Target   workspace.Target
	Settings settings.Settings // those in force
	Verbose  bool              // a result shows the output and stderr at length, whatever its verdict

	session                       *program.Session
	solution, checker, interactor *program.Program
	answerFirst                   bool  // the checker takes INPUT ANSWER OUTPUT
	unchecked                     error // why no output can be judged, or nil
	unused                        []workspace.Unused
}

// Prepare syncs and builds a solution, with its checker and interactor.
// The flags override its own settings, and those override its package's.
// Failure describes its errors, and those of a Problem's methods.
func Prepare(ctx context.Context, s *program.Session, target workspace.Target, flags settings.Settings) (*Problem, error) {
	solution, err := s.Build(ctx, target.File)
	if err != nil {
		return nil, err
	}
	own := flags.Or(solution.Settings)
	m, err := manifest.Read(s.Workspace(), target, own)
	if err != nil {
		return nil, err
	}
	p := &Problem{Target: target, Settings: own.Or(m.Settings).Or(settings.Defaults), session: s, solution: solution}
	solution.Settings.Files = p.Settings.Files
	p.unused = slices.DeleteFunc(s.Workspace().UnusedHelpers(target), func(u workspace.Unused) bool {
		return u.Path == m.Checker || u.Path == m.Interactor
	})
	p.noteSurprises(m)
	if err := p.prepareInteractor(ctx, m); err != nil {
		return nil, err
	}
	if err := p.prepareChecker(ctx, m); err != nil {
		return nil, err
	}
	return p, nil
}

// Helper syncs and builds the program of that name beside the solution.
func (p *Problem) Helper(ctx context.Context, name string) (*program.Program, error) {
	path, exists := p.Target.Helper(name)
	if !exists {
		return nil, fmt.Errorf("there is no %s beside %s", name, p.solution.Source)
	}
	return p.buildHelper(ctx, path)
}

func (p *Problem) buildHelper(ctx context.Context, path string) (*program.Program, error) {
	helper, err := p.session.BuildHelper(ctx, path, p.Target.HeaderDirs(path)...)
	if failed := new(program.CompileError); errors.As(err, &failed) {
		return nil, helperCompileError{failed}
	}
	return helper, err
}

// RunHelper runs a generator or a brute force, which must end well. The caller discards the run.
func (p *Problem) RunHelper(ctx context.Context, helper *program.Program, input string, args ...string) (*program.Run, error) {
	run, err := p.session.Run(ctx, helper, program.Job{Args: args, Input: input, Limits: p.helperLimits(helper)})
	if err == nil && !run.OK() {
		defer run.Discard()
		return nil, helperError(run)
	}
	return run, err
}

// Generate runs "gen SEED SIZE", which must print something. The caller discards the run.
func (p *Problem) Generate(ctx context.Context, gen *program.Program, seed int, size string) (*program.Run, error) {
	run, err := p.RunHelper(ctx, gen, "", strconv.Itoa(seed), size)
	if err == nil && run.OutputSize() == 0 {
		run.Discard()
		return nil, errors.New(gen.Name() + " printed nothing; is its output flushed?")
	}
	return run, err
}

func (p *Problem) limits() proc.Limits {
	s := p.Settings
	return proc.Limits{Time: s.Time, Wall: s.Time, Memory: s.Memory, Output: s.Output}
}

// helperLimits are generous, unless the helper has //judge: lines of its own.
func (p *Problem) helperLimits(helper *program.Program) proc.Limits {
	s := helper.Settings.Or(settings.Settings{
		Time:   max(helperTime, 5*p.Settings.Time),
		Memory: max(helperMemory, p.Settings.Memory),
	})
	return proc.Limits{Time: s.Time, Wall: s.Time, Memory: s.Memory, Output: max(helperOutput, p.Settings.Output)}
}

// decoded returns a file with the text of a sample, in UTF-8 without a mark.
func (p *Problem) decoded(temps *tempFiles, path string) (string, error) {
	head, err := samples.Head(path, 4)
	if err != nil || samples.IsPlain(head) {
		return path, err
	}
	text, err := samples.Read(path)
	if err != nil {
		return "", err
	}
	return temps.add(p.session.TempFile(text))
}
