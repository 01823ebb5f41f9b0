// Command race compares the CPU time of the fastest solutions with that of tuned,
// unchecked C++, and of the usual ways to read input in Go. Run it in a checkout:
//
//	go run ./lib/judge/race [-rounds N] [WORD...]
//
// It runs the rows whose names contain any WORD, or all of them, and prints a
// Markdown table. A missed target is marked, but only a failure to run, or outputs
// that disagree, gives exit status 1.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"
)

func main() {
	rounds := flag.Int("rounds", 21, "how many times to run each pair of programs; slow rows run less often")
	flag.Parse()
	chosen := slices.DeleteFunc(rows(), func(r row) bool {
		return flag.NArg() > 0 && !slices.ContainsFunc(flag.Args(), func(word string) bool {
			return strings.Contains(strings.ToLower(r.name), strings.ToLower(word))
		})
	})
	if len(chosen) == 0 || *rounds < 1 {
		fmt.Fprintln(os.Stderr, "race: no row has such a name, or there are no rounds")
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := race(ctx, os.Stdout, chosen, *rounds); err != nil {
		fmt.Fprintln(os.Stderr, "race:", err)
		os.Exit(1)
	}
}

func race(ctx context.Context, out io.Writer, rows []row, rounds int) error {
	track, err := newTrack(ctx)
	if err != nil {
		return err
	}
	defer os.RemoveAll(track.scratch)
	fmt.Fprintln(out, "| Race | Against | Ours, ms | Theirs, ms | Ratio | Target | Ours, MiB |\n|---|---|--:|--:|--:|---|--:|")
	for _, r := range rows {
		result, err := track.compare(r, rounds)
		if errors.Is(err, errNoCompiler) {
			fmt.Fprintf(out, "| %s | %s | | | | skipped: %v | |\n", r.name, r.against, err)
			continue
		} else if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		fmt.Fprintf(out, "| %s | %s | %.1f | %.1f | %.2f | %s | %.1f |\n", r.name, r.against,
			milliseconds(result.ours), milliseconds(result.theirs), result.ratio, r.target.judge(result), result.mebibytes)
	}
	return nil
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// A target bounds a result. A zero field is no bound.
type target struct {
	ratio, mebibytes float64
	extra            time.Duration
}

// judge states the target, and says if the result misses it.
func (t target) judge(r result) string {
	var bounds []string
	add := func(got, most float64, unit string) {
		if most > 0 {
			bounds = append(bounds, fmt.Sprint(most, unit))
			if got > most {
				bounds[len(bounds)-1] += " **missed**"
			}
		}
	}
	add(r.ratio, t.ratio, "")
	add(milliseconds(r.ours-r.theirs), milliseconds(t.extra), " ms more")
	add(r.mebibytes, t.mebibytes, " MiB")
	return strings.Join(bounds, ", ")
}
