package suite

import (
	"context"
	"fmt"
	"strconv"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/grade"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
)

// Bench runs the solutions, one run at a time, on "gen SEED max" for the seeds from 1 to seeds,
// and reports whether all kept their limits. A single solution gets a row for each seed; several get their worst figures.
func (s *Suite) Bench(ctx context.Context, overrides settings.Settings, seeds int) bool {
	table := s.targetRows()
	single := len(s.Targets) == 1
	var total tally
	for _, target := range s.Targets {
		s.Screen.Progressf("building %s", target.Name)
		problem, err := grade.Prepare(ctx, s.Session, target, overrides)
		var gen *program.Program
		if err == nil {
			gen, err = problem.Helper(ctx, workspace.Generator)
		}
		if err != nil {
			failure := grade.Failure(err)
			s.showFailure(ctx, table, target, failure)
			total.Add(failure.Verdict)
			continue
		}
		var o outcome
		seedTable := newRows(s.Screen, seedName(seeds))
		for seed := 1; seed <= seeds; seed++ {
			s.Screen.Progressf("running %s, %s", target.Name, seedName(seed))
			r := measure(ctx, problem, gen, seed)
			if ctx.Err() != nil {
				return false
			}
			if o.add(seedName(seed), r); single {
				seedTable.Cells(r.Verdict, seedName(seed), append(against(r, problem.Settings), r.Reason)...)
				if o.failedCase == seedName(seed) {
					seedTable.Details(r.Details)
				}
			}
		}
		total.Add(o.Verdict)
		if single {
			s.Screen.Printf("%s: %s\n", term.Escape(target.Name), o.cases.Summary("input", "ran within the limits"))
			break
		}
		table.Cells(o.Verdict, target.Name, against(o.Result, problem.Settings)...)
		if o.failedCase != "" {
			table.Note(o.failedCase + ": " + o.Reason)
			table.Details(o.Details)
		}
	}
	if !single && ctx.Err() == nil {
		s.Screen.Printf("%s\n", total.Summary("problem", "ran within the limits"))
	}
	return total.Passed == len(s.Targets)
}

func seedName(seed int) string {
	return "seed " + strconv.Itoa(seed)
}

func measure(ctx context.Context, problem *grade.Problem, gen *program.Program, seed int) grade.Result {
	input, err := problem.Generate(ctx, gen, seed, "max")
	if err != nil {
		return grade.Failure(err)
	}
	defer input.Discard()
	r := problem.Judge(ctx, input.OutputFile, "")
	if r.Verdict == grade.Skipped && r.Ran || r.Verdict == grade.Accepted {
		r.Verdict, r.Reason, r.Details = grade.WithinLimits, "", nil
	}
	return r
}

// against returns the cells that set a result's time and memory beside the limits.
func against(r grade.Result, limits settings.Settings) []string {
	if !r.Ran {
		return nil
	}
	percent := func(used, limit int64) float64 { return 100 * float64(used) / float64(limit) }
	return []string{
		fmt.Sprintf("%s %3.0f%% of %-5s", timeCell(r.Time), percent(int64(r.Time), int64(limits.Time)), settings.FormatTime(limits.Time)),
		fmt.Sprintf("%s %3.0f%% of %s", memoryCell(r.Memory), percent(r.Memory, limits.Memory), settings.FormatSize(limits.Memory)),
	}
}
