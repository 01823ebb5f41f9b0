package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

// wonBy begins the first line of what exploreOne prints for a confirmed guess.
const wonBy = "Won by "

// exploreOne does what "explore FILE --go" does, and says which solver won.
func exploreOne(ctx context.Context, file string, o options) error {
	for _, name := range strings.FieldsFunc(o.without, func(c rune) bool { return c == ',' }) {
		if err := explore.SwitchOff(name); err != nil {
			return err
		}
	}
	options := explore.Options{Go: true, Base: 2, From: explore.NotAsked}
	options.Won = func(solver, how string) { fmt.Println(wonBy+solver, how) }
	if o.traces {
		options.Trace = os.Stdout
	}
	return explore.New(ctx, &cli.Env{Stdout: os.Stdout, Stderr: os.Stderr}, options).Open(file)
}

type scorer struct {
	options
	workspace *workspace.Workspace
	games     string // the directory
}

func (s scorer) names() (names []string) {
	rules, _ := filepath.Glob(filepath.Join(s.games, "*", "rule.go"))
	for _, rule := range rules {
		names = append(names, filepath.Base(filepath.Dir(rule)))
	}
	return names
}

// score explores one game in a process of its own, so that its CPU time is known.
func (s scorer) score(ctx context.Context, name string) (r result) {
	r.name = name
	if s.brute {
		r.verdict, r.remark = s.compare(ctx, name, "var tried, roundsBySize = brute, []int{200}")
		return r
	}
	cmd := exec.CommandContext(ctx, os.Args[0], "-without", s.without, "-explore", filepath.Join(s.games, name, "rule.go"))
	var messages strings.Builder
	cmd.Stderr = &messages
	began := time.Now()
	output, err := cmd.Output()
	r.clock = time.Since(began)
	if cmd.ProcessState != nil {
		r.cpu = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	if s.reports != "" {
		err = errors.Join(err, os.WriteFile(filepath.Join(s.reports, name+".txt"), output, 0o666))
	}
	report, term, _ := strings.Cut(string(output), "\n// term ")
	switch {
	case err == nil:
		how, _, _ := strings.Cut(strings.TrimPrefix(report, wonBy), "\n")
		r.winner, how, _ = strings.Cut(how, " ")
		r.verdict, r.remark = s.compare(ctx, name, "var tried, roundsBySize = term, []int{500, 3000, 12}\n// term "+term)
		r.remark = how + " " + r.remark
	case strings.HasSuffix(messages.String(), explore.ErrNoPattern.Error()+"\n"):
		r.verdict = none
	default:
		r.verdict, r.remark = refused, fmt.Sprintf("%.200s %v", &messages, err)
	}
	return r
}

// compare runs a function beside a game's known solution. The given code declares it, as compare.go needs.
func (s scorer) compare(ctx context.Context, name, code string) (verdict, string) {
	const patience = 2 * time.Minute // a term of O(n log n) takes a few seconds in all
	text := "package main\n" + code + "\n"
	for _, file := range []string{name + "/rule.go", name + "/truth.go", "compare.go"} {
		source, err := os.ReadFile(filepath.Join(s.games, file))
		if err != nil {
			return refused, err.Error()
		}
		_, body, _ := strings.Cut(string(source), "package main")
		text = strings.Replace(text, "func main()", "func exploreIt()", 1) + body
	}
	session, err := program.Open(ctx, s.workspace, func(string, ...any) {})
	if err != nil {
		return refused, err.Error()
	}
	defer session.Close()
	executable, err := session.BuildText(ctx, name+".go", []byte(text))
	if err != nil {
		return wrong, err.Error()
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	output, err := exec.CommandContext(ctx, executable).CombinedOutput()
	if err != nil || len(output) > 0 {
		return wrong, fmt.Sprintf("%.200s %v", output, err)
	}
	return right, ""
}
