package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestRaceAgainstACommit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("there is no git")
	}
	track := openTrack(t, t.TempDir())
	write := func(problem, file, body string) {
		dir := filepath.Join(track.root, "problems", problem)
		if err := os.MkdirAll(dir, 0o755); err != nil {
			t.Fatal(err)
		}
		src := "package main\n\nimport \"fmt\"\n\nfunc main() {\n\tvar n int\n\t" + body + "\n}\n"
		if err := os.WriteFile(filepath.Join(dir, file), []byte(src), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	const one, echo, double = "fmt.Println(n + 1)", "fmt.Scan(&n); fmt.Println(n)", "fmt.Scan(&n); fmt.Println(2 * n)"
	for _, problem := range []string{"talks", "changed"} {
		write(problem, "gen.go", one)
		write(problem, "main.go", echo)
	}
	write("talks", "interactor.go", "fmt.Println(7); if fmt.Scan(&n); n != 7 { panic(n) }")
	for _, args := range []string{"init", "add .", "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m then"} {
		if _, err := track.git(strings.Fields(args)...); err != nil {
			t.Fatalf("git %s: %v", args, err)
		}
	}
	write("changed", "main.go", double)
	write("added", "gen.go", one)

	var table strings.Builder
	if err := track.raceCommit(&table, "HEAD", []string{"added", "talks"}, 1); err != nil {
		t.Fatal(err)
	}
	if want := regexp.MustCompile(`(?s)\| talks (\| \S+ ){4}\|\n.*Not in HEAD: added\n`); !want.MatchString(table.String()) {
		t.Errorf("got\n%s", &table)
	}
	for commit, want := range map[string]string{"HEAD": "changed: gen 1 max: the outputs differ", "--help": `git finds no commit "--help"`} {
		if err := track.raceCommit(&table, commit, track.problems(), 1); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("against %s: got %v, want %s", commit, err, want)
		}
	}
}

func TestSumWeighsRatiosByTime(t *testing.T) {
	total, worst := sum([]result{
		{ours: 2 * time.Second, theirs: time.Second, ratio: 2},
		{ours: 3 * time.Second, theirs: 3 * time.Second, ratio: 1},
	})
	if want := (result{ours: 5 * time.Second, theirs: 4 * time.Second, ratio: 1.25}); total != want || worst != 2 {
		t.Errorf("got %+v and %v, want %+v and 2", total, worst, want)
	}
}
