// Command race compares the CPU time of snippets and solutions with that of rivals
// that do the same jobs, in C++ and in the usual Go. Run it in a checkout:
//
//	go run ./lib/judge/race [-rounds N] [-against COMMIT] [WORD...]
//
// With -against, it compares every solution with what it was at a commit instead.
// It runs the rows whose names contain any WORD, or all of them, and prints a
// Markdown table. A failure to run, or outputs that disagree, gives exit status 1.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strings"
	"time"
)

var errUsage = errors.New("no row has such a name, or there are no rounds")

func main() {
	rounds := flag.Int("rounds", 21, "how many times to run each pair of programs; slow rows run less often")
	commit := flag.String("against", "", "compare the solutions with what they were at this `commit`")
	flag.Parse()
	if err := race(*commit, flag.Args(), *rounds); err != nil {
		fmt.Fprintln(os.Stderr, "race:", err)
		if errors.Is(err, errUsage) {
			os.Exit(2)
		}
		os.Exit(1)
	}
}

func race(commit string, words []string, rounds int) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	root, err := exec.Command("go", "list", "-f", "{{.Module.Dir}}", "grundy/lib").Output()
	if err != nil {
		return errors.New("run this in a checkout of Grundy")
	}
	t, err := newTrack(ctx, strings.TrimSpace(string(root)))
	if err != nil {
		return err
	}
	defer t.close()
	unwanted := func(name string) bool {
		return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
			return strings.Contains(strings.ToLower(name), strings.ToLower(word))
		})
	}
	rivals := slices.DeleteFunc(rows(), func(r row) bool { return unwanted(r.name) })
	problems := slices.DeleteFunc(t.problems(), unwanted)
	switch {
	case rounds > 0 && commit == "" && len(rivals) > 0:
		return t.raceRivals(os.Stdout, rivals, rounds)
	case rounds > 0 && commit != "" && len(problems) > 0:
		return t.raceCommit(os.Stdout, commit, problems, rounds)
	}
	return errUsage
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
