// Package grade gives a solution its verdict on one input: by comparison, by a checker, or by an interactor.
package grade

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"grundy/lib/judge/internal/cli/term"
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
	doubted                       sync.Once // the checker has been tried on an empty output
}

// Prepare syncs and builds a solution, with its checker and interactor. The flags override its own settings.
// Failure describes its errors, and those of a Problem's methods.
func Prepare(ctx context.Context, s *program.Session, target workspace.Target, flags settings.Settings) (*Problem, error) {
	solution, err := s.Build(ctx, target.File)
	if err != nil {
		return nil, err
	}
	p := &Problem{Target: target, Settings: flags.Or(solution.Settings).Or(settings.Defaults), session: s, solution: solution}
	p.noteSurprises()
	if _, exists := target.Helper(workspace.Interactor); exists && p.Settings.Files != (settings.Files{}) {
		err = fmt.Errorf("%s has an interactor, and so cannot use //judge:files", solution.Name())
	} else if exists {
		p.Settings.Interactive = true
		p.interactor, err = p.Helper(ctx, workspace.Interactor)
	} else if p.Settings.Interactive {
		err = fmt.Errorf("the problem is interactive, and there is no %s beside %s; write one, or play the judge yourself with the run command",
			workspace.Interactor, solution.Name())
	}
	if _, exists := target.Helper(workspace.Checker); exists && err == nil {
		p.checker, err = p.Helper(ctx, workspace.Checker)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// noteSurprises tells the user where the judging may not be what they expect.
func (p *Problem) noteSurprises() {
	w := p.session.Workspace()
	notes := w.UnusedHelpers(p.Target)
	var unread []string
	for _, path := range p.Target.UnreadSettings() {
		unread = append(unread, w.Show(path))
	}
	if len(unread) > 0 {
		verb := "is"
		if len(unread) > 1 {
			verb = "are"
		}
		notes = append(notes, fmt.Sprintf("%s %s not read: the limits in force are %s and %s, and only //judge: lines or flags change them or the comparison",
			strings.Join(unread, " and "), verb, settings.FormatTime(p.Settings.Time), settings.FormatSize(p.Settings.Memory)))
	}
	if warning := p.Settings.MemoryWarning(); warning != "" {
		notes = append(notes, p.solution.Source+": "+warning)
	}
	for _, note := range notes {
		p.session.Notef("%s", term.Escape(note))
	}
}

// Helper syncs and builds the program of that name beside the solution.
func (p *Problem) Helper(ctx context.Context, name string) (*program.Program, error) {
	path, exists := p.Target.Helper(name)
	if !exists {
		return nil, fmt.Errorf("there is no %s beside %s", name, p.solution.Source)
	}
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
