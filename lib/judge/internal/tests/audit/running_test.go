package audit

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"grundy/lib/judge/internal/judging/compare"
	"grundy/lib/judge/internal/judging/grade"
	"grundy/lib/judge/internal/judging/proc"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/tests/thorough"
)

// These tests build solutions through the judge, and share its cache of programs.

// patience is the CPU time that a run may take. It tells a hang from a busy machine.
const patience = 10 * time.Second

// clockPatience is the same on the clock.
const clockPatience = 6 * patience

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
	const sizes = 10
	casesPerSize := 1
	if thorough.IsOn() {
		casesPerSize = 4
	}
	helpers := bundleHelpers(t)
	forEachBuiltProblem(t, func(t *testing.T, _ *program.Session, problem *grade.Problem) {
		name, dir := problem.Target.Name, t.TempDir()
		inputFile, answerFile := filepath.Join(dir, "input"), ""
		inputs, answered := map[string]bool{}, problem.Settings.Interactive
		for i := range sizes * casesPerSize {
			seed, size := strconv.Itoa(1+i), strconv.Itoa(1+i/casesPerSize)
			input := helpers.run(t, name, workspace.Generator, nil, seed, size)
			writeFile(t, inputFile, input)
			inputs[string(input)] = true
			if !problem.Settings.Interactive {
				answer := helpers.run(t, name, workspace.Brute, input)
				answerFile, answered = filepath.Join(dir, "answer"), answered || !compare.IsBlank(answer)
				writeFile(t, answerFile, answer)
			}
			if result := problem.Judge(t.Context(), inputFile, answerFile); result.Verdict != grade.Accepted {
				t.Fatalf("%s on `gen %s %s`: %s\ninput:\n%.500s", result.Verdict, seed, size, result.Reason, input)
			}
		}
		if len(inputs) < 3 || !answered {
			t.Errorf("there were %d different inputs, and an answer to any: %t", len(inputs), answered)
		}
	})
}

func TestHelpersBuildAlone(t *testing.T) {
	thorough.Only(t)
	forEachBuiltProblem(t, func(t *testing.T, _ *program.Session, problem *grade.Problem) {
		for _, file := range workspace.HelperFiles {
			if !exists("problems", problem.Target.Name, file) {
				continue
			}
			if _, err := problem.Helper(t.Context(), file); err != nil {
				t.Error(err)
			}
		}
	})
}

var sampleToken = regexp.MustCompile(`\S+`)

// mangle returns input cut short at each token, and with each token replaced in turn.
// Unless the run is thorough, it takes only the first tokens, where an input has its sizes, and the last.
func mangle(input string) []string {
	const firstTokens = 3
	tokens := sampleToken.FindAllStringIndex(input, -1)
	if !thorough.IsOn() && len(tokens) > firstTokens {
		tokens = slices.Delete(tokens, firstTokens, len(tokens)-1)
	}
	var mangled []string
	for _, at := range tokens {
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
			Limits: proc.Limits{Time: patience, Wall: clockPatience, Memory: own.Memory, Output: own.Output},
		}
		tried, faults := map[string]bool{}, 0
		inputs := sampleInputs(t, name)
		if !thorough.IsOn() {
			inputs = inputs[:1]
		}
		for _, sample := range inputs {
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
	writeFile(t, job.Input, []byte(input))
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
