// Package suite takes whole problems through their samples, a stress test or their largest inputs, and reports as it goes.
package suite

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/grade"
	"grundy/lib/judge/internal/judging/parallel"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/samples"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
)

// maxDetailed is how many failed samples of a problem get their details shown.
const maxDetailed = 3

// A Suite is some solutions, and where to report on them.
type Suite struct {
	Workspace *workspace.Workspace
	Session   *program.Session
	Screen    *term.Screen
	Targets   []workspace.Target
	Command   string // how the user calls the judge
}

// SampleOptions say how to judge samples.
type SampleOptions struct {
	Overrides settings.Settings
	Jobs      int
	Case      string // the name of the one sample to run, or "" for all
	Verbose   bool
}

// Judge judges the solutions on their samples, and reports whether every one passed.
// A single solution gets a row for each sample; several get a row each, unless the details are wanted.
func (s *Suite) Judge(ctx context.Context, options SampleOptions) bool {
	if len(s.Targets) == 1 || options.Verbose || options.Case != "" {
		passed := true
		for _, target := range s.Targets {
			passed = ctx.Err() == nil && s.judgeOne(ctx, target, options) && passed
		}
		return passed
	}
	overrides, jobs := options.Overrides, options.Jobs
	table := s.targetRows()
	var total tally
	judge := func(ctx context.Context, i int) outcome {
		return s.outcomeOf(ctx, s.Targets[i], overrides, max(1, jobs/len(s.Targets)))
	}
	s.Screen.Progressf("judging %s", s.Targets[0].Name)
	for i, o := range parallel.Ordered(ctx, jobs, len(s.Targets), judge) {
		total.Add(o.Verdict)
		if o.cases.Total == 0 {
			table.Row(s.Targets[i].Name, o.Result)
		} else {
			table.Cells(o.Verdict, s.Targets[i].Name, fmt.Sprintf("%3d/%-3d", o.cases.Passed, o.cases.Total), timeCell(o.Time), memoryCell(o.Memory))
		}
		if o.failedCase != "" {
			table.Note(term.Escape(o.failedCase) + ": " + o.Reason)
		}
		table.Details(o.Details)
		if i+1 < len(s.Targets) {
			s.Screen.Progressf("judging %s", s.Targets[i+1].Name)
		}
	}
	if ctx.Err() == nil {
		s.Screen.Printf("%s\n", total.Summary("problem", "passed"))
	}
	return total.Passed == len(s.Targets)
}

func (s *Suite) targetRows() *rows {
	names := make([]string, len(s.Targets))
	for i, target := range s.Targets {
		names[i] = target.Name
	}
	return newRows(s.Screen, names...)
}

func (s *Suite) judgeOne(ctx context.Context, target workspace.Target, options SampleOptions) bool {
	s.Screen.Progressf("building %s", target.Name)
	problem, survey, failure := s.prepare(ctx, target, options.Overrides)
	cases := survey.Cases
	if problem != nil && options.Case != "" {
		c, err := samples.Choose(cases, options.Case)
		if cases = []samples.Case{c}; err != nil {
			problem, failure = nil, grade.Failure(err)
		}
	}
	if problem == nil {
		s.showFailure(ctx, s.targetRows(), target, failure)
		return false
	}
	problem.Verbose = options.Verbose
	names := make([]string, len(cases))
	for i, c := range cases {
		names[i] = c.Name
	}
	table := newRows(s.Screen, names...)
	var total tally
	var failed []string
	detailed := 0
	s.Screen.Progressf("running %s", names[0])
	for i, r := range results(ctx, problem, cases, options.Jobs) {
		if total.Add(r.Verdict); !r.Verdict.Passes() {
			failed = append(failed, names[i])
		}
		table.Row(names[i], r)
		if len(r.Details) > 0 && (detailed < maxDetailed || options.Verbose) {
			table.Details(r.Details)
			detailed++
		}
		if i+1 < len(cases) {
			s.Screen.Progressf("running %s", names[i+1])
		}
	}
	if ctx.Err() == nil {
		summary := total.Summary("sample", "passed")
		if len(failed) > 0 {
			summary += "; see " + listed(failed)
		}
		if left := s.shown(slices.Concat(survey.Unpaired, survey.Unsearched)); len(left) > 0 && options.Case == "" {
			summary += "; not run: " + listed(left)
		}
		s.Screen.Printf("%s: %s\n", term.Escape(target.Name), term.Escape(summary))
	}
	return total.Passed == len(cases)
}

// listed returns the first few names, and how many more there are.
func listed(names []string) string {
	const most = 5
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

func (s *Suite) showFailure(ctx context.Context, table *rows, target workspace.Target, failure grade.Result) {
	if ctx.Err() == nil {
		table.Row(target.Name, failure)
		table.Details(failure.Details)
	}
}

// prepare returns a built problem and its samples, of which there is at least one; or else nil, and why.
func (s *Suite) prepare(
	ctx context.Context, target workspace.Target, overrides settings.Settings,
) (*grade.Problem, samples.Survey, grade.Result) {
	problem, err := grade.Prepare(ctx, s.Session, target, overrides)
	if err != nil {
		return nil, samples.Survey{}, grade.Failure(err)
	}
	survey, err := target.Samples().Survey()
	if err != nil {
		return nil, samples.Survey{}, grade.Failure(err)
	}
	s.noteUnused(survey.Unpaired, "name a test's two files alike, as in 1.in and 1.out")
	s.noteUnused(survey.Unsearched, "a folder of tests needs a name such as tests or data")
	if len(survey.Cases) == 0 {
		reason := "it builds, but has no samples; put 1.in and 1.out in " + s.Workspace.Show(target.SampleDirs[0])
		return nil, samples.Survey{}, grade.Result{Verdict: grade.Skipped, Reason: term.Escape(reason)}
	}
	return problem, survey, grade.Result{}
}

// shown returns paths as messages give them.
func (s *Suite) shown(paths []string) []string {
	var names []string
	for _, path := range paths {
		names = append(names, s.Workspace.Show(path))
	}
	return names
}

// noteUnused names the files or folders that look like tests and are not run, if there are any.
func (s *Suite) noteUnused(paths []string, remedy string) {
	names := s.shown(paths)
	if len(names) == 1 {
		s.Session.Notef("%s is not used: %s", term.Escape(names[0]), remedy)
	} else if len(names) > 1 {
		s.Session.Notef("%s are not used: %s", term.Escape(listed(names)), remedy)
	}
}

func results(ctx context.Context, problem *grade.Problem, cases []samples.Case, jobs int) iter.Seq2[int, grade.Result] {
	return parallel.Ordered(ctx, jobs, len(cases), func(ctx context.Context, i int) grade.Result {
		return problem.Sample(ctx, cases[i])
	})
}

// An outcome sums up a problem: the result of its most telling case, with the greatest time and memory of all.
type outcome struct {
	grade.Result
	failedCase string
	cases      tally
}

func (o *outcome) add(name string, r grade.Result) {
	o.cases.Add(r.Verdict)
	time, memory := max(o.Time, r.Time), max(o.Memory, r.Memory)
	switch {
	case r.Verdict.Passes():
		if o.failedCase == "" {
			o.Result = r
		}
	case o.failedCase == "" || r.Verdict.Blames() && !o.Verdict.Blames():
		o.Result, o.failedCase = r, name
	}
	o.Time, o.Memory = time, memory
}

func (s *Suite) outcomeOf(ctx context.Context, target workspace.Target, overrides settings.Settings, jobs int) outcome {
	problem, survey, failure := s.prepare(ctx, target, overrides)
	cases := survey.Cases
	o := outcome{Result: failure}
	for i, r := range results(ctx, problem, cases, jobs) {
		o.add(cases[i].Name, r)
	}
	return o
}
