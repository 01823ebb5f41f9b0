package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

const (
	seeds     = 5   // as many as bench tries, since a generator offers its worst cases among those
	tolerance = 1.1 // a smaller ratio may be noise
)

// problems returns the names of the problems that have a generator.
func (t *track) problems() (names []string) {
	entries, _ := os.ReadDir(filepath.Join(t.root, "problems"))
	for _, entry := range entries {
		if _, exists := t.helper(entry.Name(), workspace.Generator); exists {
			names = append(names, entry.Name())
		}
	}
	return names
}

// helper returns the path of a program beside a problem's solution, and whether it exists.
func (t *track) helper(problem, name string) (string, bool) {
	return t.session.Workspace().ProblemIn(filepath.Join(t.root, "problems"), problem).Helper(name)
}

// raceCommit prints a table that sets the problems' solutions against what they were at a commit.
func (t *track) raceCommit(out io.Writer, commit string, problems []string, rounds int) error {
	hash, err := t.git("rev-parse", "--verify", "--end-of-options", commit+"^{commit}")
	if err != nil {
		return fmt.Errorf("git finds no commit %q in %s: %w", commit, t.root, err)
	}
	fmt.Fprintln(out, "| Solution | Now, ms | Then, ms | Ratio | On the worst seed |\n|---|--:|--:|--:|--:|")
	var added, slower []string
	for _, problem := range problems {
		then, err := t.git("show", strings.TrimSpace(hash)+":./"+solution(problem).source)
		if err != nil {
			added = append(added, problem)
			continue
		}
		results, err := t.compareSolution(problem, then, rounds)
		if err != nil {
			return fmt.Errorf("%s: %w", problem, err)
		}
		total, worst := sum(results)
		fmt.Fprintf(out, "| %s | %.1f | %.1f | %.2f | %.2f |\n", problem, milliseconds(total.ours), milliseconds(total.theirs), total.ratio, worst)
		if total.ratio > tolerance {
			slower = append(slower, problem)
		}
	}
	fmt.Fprintf(out, "\nOver %g times as slow: %s\n", tolerance, list(slower))
	fmt.Fprintf(out, "Not in %s: %s\n", commit, list(added))
	return nil
}

// compareSolution returns a result for each seed, of a problem's solution against the source then.
func (t *track) compareSolution(problem, then string, rounds int) (results []result, err error) {
	const enough = time.Second // for one seed, so that all the problems take minutes at most
	old := filepath.Join(t.scratch, "old-"+problem+"-main.go")
	if err := os.WriteFile(old, []byte(then), 0o644); err != nil {
		return nil, err
	}
	h, err := t.newHeat(solution(problem), entry{source: old})
	if err != nil {
		return nil, err
	}
	_, h.mayDiffer = t.helper(problem, workspace.Checker)
	if path, exists := t.helper(problem, workspace.Interactor); exists {
		if h.interactor, err = t.session.BuildHelper(t.ctx, path); err != nil {
			return nil, err
		}
	}
	path, _ := t.helper(problem, workspace.Generator)
	gen, err := t.session.BuildHelper(t.ctx, path)
	if err != nil {
		return nil, err
	}
	for seed := 1; seed <= seeds; seed++ {
		input, err := t.run(gen, program.Job{Args: []string{strconv.Itoa(seed), "max"}})
		if err != nil {
			return nil, err
		}
		h.input = input.OutputFile
		result, err := t.compare(h, rounds, enough)
		input.Discard()
		if err != nil {
			return nil, fmt.Errorf("gen %d max: %w", seed, err)
		}
		results = append(results, result)
	}
	return results, nil
}

// sum adds up the times of results, and weighs their ratios by those times. It also returns the greatest ratio.
func sum(results []result) (total result, worst float64) {
	for _, r := range results {
		total.ours += r.ours
		total.theirs += r.theirs
		total.ratio += r.ratio * r.theirs.Seconds()
		worst = max(worst, r.ratio)
	}
	total.ratio /= total.theirs.Seconds()
	return total, worst
}

func list(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}

// git returns what a git command prints in the checkout.
func (t *track) git(args ...string) (string, error) {
	git := exec.CommandContext(t.ctx, "git", args...)
	git.Dir = t.root
	output, err := git.Output()
	return string(output), err
}
