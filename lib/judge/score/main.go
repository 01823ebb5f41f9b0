// Command score runs explore on the games in testdata, and compares each term with the game's known solution.
// Run it in a checkout:
//
//	go run ./lib/judge/score [-without NAMES] [-reports DIR] [-solved] [-brute] [GAME...]
//	go run ./lib/judge/score [-without NAMES] [-trace] -explore FILE
//
// A game is a folder. Its rule.go is what a contestant would give to explore. Its truth.go has truth, the known
// solution; brute, the literal answer; and draw, which makes a valid input of size 1 (a brute force can solve it),
// 2 or 3 (the problem's limits). The file solved.txt lists the games that explore solves.
// The exit status is 1 if one of those is lost, or if any term is wrong.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"grundy/lib/judge/internal/judging/workspace"
)

// options are the command's flags.
type options struct {
	without, reports          string
	onlySolved, brute, traces bool
}

func main() {
	var o options
	flag.StringVar(&o.without, "without", "", "switch off these solvers and operators, given as `NAMES` with commas between")
	flag.StringVar(&o.reports, "reports", "", "keep each game's report in `DIR`")
	flag.BoolVar(&o.onlySolved, "solved", false, "score only the games in solved.txt")
	flag.BoolVar(&o.brute, "brute", false, "only see that each known solution agrees with its brute force")
	one := flag.String("explore", "", "explore one `FILE` in this process, as is done for each game")
	flag.BoolVar(&o.traces, "trace", false, "with -explore, print a line after each table, solver and check")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var err error
	if *one != "" {
		err = exploreOne(ctx, *one, o)
	} else {
		err = scoreAll(ctx, o, flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "score:", err)
		os.Exit(1)
	}
}

func scoreAll(ctx context.Context, o options, names []string) error {
	w, err := workspace.Open()
	if err != nil {
		return err
	}
	home := filepath.Join(w.LibDir(), "judge", "score")
	list, err := os.ReadFile(filepath.Join(home, "solved.txt"))
	if err != nil {
		return errors.New("run this in a checkout of Grundy")
	}
	solved := strings.Fields(string(list))
	s := scorer{options: o, workspace: w, games: filepath.Join(home, "testdata")}
	switch {
	case len(names) > 0:
	case o.onlySolved:
		names = solved
	default:
		names = s.names()
	}
	results, cores := make([]chan result, len(names)), make(chan struct{}, runtime.NumCPU())
	for i := range results {
		results[i] = make(chan result, 1)
	}
	go func() {
		for i, name := range names {
			cores <- struct{}{}
			go func() {
				results[i] <- s.score(ctx, name)
				<-cores
			}()
		}
	}()
	var all []result
	for _, next := range results {
		all = append(all, <-next)
		fmt.Println(all[len(all)-1])
	}
	fmt.Println(summary(all))
	return errors.Join(ctx.Err(), failures(all, func(name string) bool { return o.brute || slices.Contains(solved, name) }))
}
