package audit

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"grundy/lib/judge/internal/judging/grade"
	"grundy/lib/judge/internal/judging/proc"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/suite"
	"grundy/lib/judge/internal/judging/workspace"
)

// These tests build through the judge, and share its cache of programs.

// patience is the CPU time that a run may take. It tells a hang from a busy machine.
const patience = 10 * time.Second

// forEachBuiltProblem runs test on each listed problem, several at once.
func forEachBuiltProblem(t *testing.T, test func(t *testing.T, session *program.Session, problem *grade.Problem)) {
	if testing.Short() {
		t.Skip("builds and runs every problem")
	}
	checkout, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	w := &workspace.Workspace{Dir: checkout, Checkout: checkout}
	session, err := program.Open(context.Background(), w, t.Logf)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	forEachProblem(t, func(t *testing.T, name string) {
		t.Parallel()
		mustBeInSync(t, name)
		problem, err := grade.Prepare(t.Context(), session, w.Problem(name), settings.Settings{Time: patience})
		if err != nil {
			t.Fatal(err)
		}
		test(t, session, problem)
	})
}

func TestSolutionsAgreeWithTheirBruteForces(t *testing.T) {
	options := suite.StressOptions{Cases: 20, Seed: 1, MaxSize: 10, Workers: 1}
	forEachBuiltProblem(t, func(t *testing.T, _ *program.Session, problem *grade.Problem) {
		tester, err := suite.NewTester(t.Context(), problem, options)
		if err != nil {
			t.Fatal(err)
		}
		summary, err := tester.Search(t.Context())
		switch c := summary.Failure; {
		case err != nil:
			t.Error(err)
		case c != nil:
			t.Errorf("%s on `gen %d %d`: %s\ninput:\n%.500s", c.Result.Verdict, c.Seed, c.Size, c.Result.Reason, c.Input)
		case summary.Passed != options.Cases || summary.Distinct < 3:
			t.Errorf("%d cases passed, with %d different inputs", summary.Passed, summary.Distinct)
		}
	})
}

var sampleToken = regexp.MustCompile(`\S+`)

// mangle returns input cut short at each token, and with each token replaced in turn.
func mangle(input string) []string {
	var mangled []string
	for _, at := range sampleToken.FindAllStringIndex(input, -1) {
		before, after := input[:at[0]], input[at[1]:]
		mangled = append(mangled, before)
		for _, token := range []string{"x?", "-1", "1000000000000000000"} {
			mangled = append(mangled, before+token+after)
		}
	}
	return mangled
}

func TestMangledSamplesGetAnAnswerOrOneLine(t *testing.T) {
	const maxFaults = 3
	forEachBuiltProblem(t, func(t *testing.T, session *program.Session, problem *grade.Problem) {
		name := problem.Target.Name
		solution, err := session.Build(t.Context(), problem.Target.File)
		if err != nil {
			t.Fatal(err)
		}
		own, err := settings.Parse("main.go", []byte(readFile(t, "problems", name, "main.go")))
		if err != nil {
			t.Fatal(err)
		}
		own = own.Or(settings.Defaults)
		job := program.Job{
			Input:  filepath.Join(t.TempDir(), "input"),
			Limits: proc.Limits{Time: patience, Wall: 6 * patience, Memory: own.Memory, Output: own.Output},
		}
		tried, faults := map[string]bool{}, 0
		for _, sample := range sampleInputs(t, name) {
			for _, input := range mangle(readFile(t, "samples", name, sample)) {
				if tried[input] || faults == maxFaults {
					continue
				}
				tried[input] = true
				if fault := misbehaviour(t, session, solution, job, input); fault != "" {
					t.Errorf("%s mangled to %.300q: %s", sample, input, fault)
					faults++
				}
			}
		}
	})
}

// misbehaviour runs a solution, and says what it did other than answer or fail with one line.
func misbehaviour(t *testing.T, session *program.Session, solution *program.Program, job program.Job, input string) string {
	if err := os.WriteFile(job.Input, []byte(input), 0o600); err != nil {
		t.Fatal(err)
	}
	run, err := session.Run(t.Context(), solution, job)
	if err != nil {
		t.Fatal(err)
	}
	run.Discard()
	message := strings.TrimSpace(run.Stderr)
	answered := run.OK() && message == ""
	refused := run.Exceeded == proc.NoLimit && run.Status == 1 && message != "" && !strings.Contains(message, "\n")
	if answered || refused {
		return ""
	}
	return fmt.Sprintf("%s, with %.200q on stderr", run.Ending(), message)
}
