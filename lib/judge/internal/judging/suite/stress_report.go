package suite

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/grade"
	"grundy/lib/judge/internal/judging/scaffold"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
)

// shrinkTime bounds the search for a shorter failing input.
const shrinkTime = 20 * time.Second

// Stress tests the first solution against its brute force, and reports whether they always agreed.
// A failing input is shrunk and saved as a sample, even if ctx ends meanwhile.
func (s *Suite) Stress(ctx context.Context, overrides settings.Settings, options StressOptions) bool {
	target := s.Targets[0]
	options.Progress = s.Screen.Progressf
	s.Screen.Progressf("building %s", target.Name)
	var tester *Tester
	var summary Summary
	problem, err := grade.Prepare(ctx, s.Session, target, overrides)
	if err == nil {
		tester, err = NewTester(ctx, problem, options)
	}
	if err == nil {
		summary, err = tester.Search(ctx)
	}
	if err != nil {
		s.showFailure(ctx, s.targetRows(), target, grade.Failure(err))
		return false
	}
	c := summary.Failure
	if c == nil {
		s.showPassed(ctx, target, tester, summary)
		return true
	}
	if c.Result.Verdict.Blames() {
		s.Screen.Printf("%s: %s on case %d; looking for a shorter input\n", term.Escape(target.Name), c.Result.Verdict, summary.Passed+1)
		shrinking, cancel := context.WithTimeout(ctx, shrinkTime)
		defer cancel()
		c = tester.Shrink(shrinking, c)
	}
	table := newRows(s.Screen)
	table.Row(fmt.Sprintf("seed %d, size %d", c.Seed, c.Size), c.Result)
	table.Details(c.Result.Details)
	s.noteTemplate(target)
	if fault := tester.SeedFault(ctx, c); c.Input != nil && fault != "" {
		s.Screen.Printf("%s\n", term.Escape(fault))
	} else {
		command := "go run"
		if tester.gen.Mended || workspace.IsCPP(tester.gen.Source) {
			command = s.Command + " run"
		}
		s.Screen.Printf("To print this input: %s %s %d %d\n", command, shellWord(tester.gen.Source), c.Seed, c.Size)
	}
	if c.Result.Verdict.Blames() {
		s.save(target, c)
	}
	return false
}

func (s *Suite) showPassed(ctx context.Context, target workspace.Target, tester *Tester, summary Summary) {
	if summary.Passed == 0 {
		return
	}
	s.Screen.Printf("%s: %s passed, with %s of sizes 1 to %d\n", term.Escape(target.Name),
		term.Count(summary.Passed, "case"), term.Count(summary.Distinct, "different input"), summary.MaxSize)
	if summary.Capped {
		s.Screen.Printf("The size stopped growing where the brute force became slow.\n")
	}
	s.noteTemplate(target)
	if fault := tester.SeedFault(ctx, summary.Largest); fault != "" {
		s.Screen.Printf("%s\n", term.Escape(fault))
	} else if tester.sameForAllSeeds(ctx, summary.Largest) {
		s.Screen.Printf("%s seems to ignore its seed: all seeds give one input at size %d.\n", term.Escape(tester.gen.Name()), summary.MaxSize)
	}
	if summary.SameAnswer && summary.Passed > 1 {
		s.Screen.Printf("Every answer was the same, so this shows little: make the generator reach the other answers.\n")
	}
}

// noteTemplate says so if the generator has never been fitted to the problem.
func (s *Suite) noteTemplate(target workspace.Target) {
	path, _ := target.Helper(workspace.Generator)
	if text, err := os.ReadFile(path); err == nil && scaffold.IsBuiltIn(workspace.Generator, text) {
		s.Screen.Printf("%s is untouched: as the template made it, it prints n and then n numbers. Is that this problem's input?\n",
			term.Escape(filepath.Base(path)))
	}
}

func (s *Suite) save(target workspace.Target, c *Case) {
	switch saved, isNew, err := target.Samples().Add(c.Input, c.Answer); {
	case err != nil:
		s.Screen.Printf("It could not be saved as a sample: %s\n", term.Escape(err.Error()))
	case isNew:
		s.Screen.Printf("Saved as %s\n", term.Escape(s.Workspace.Show(saved.Input)))
	default:
		s.Screen.Printf("It is a sample already: %s\n", term.Escape(s.Workspace.Show(saved.Input)))
	}
}

// shellWord quotes a path if a shell would split or expand it.
func shellWord(path string) string {
	if strings.ContainsAny(path, " '\"$&;()<>|*?[]#`!") {
		path = "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return term.Escape(path)
}
