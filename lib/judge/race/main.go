// Command race compares the CPU time of snippets and solutions with that of rivals
// that do the same jobs, in C++ and in the usual Go. Run it in a checkout:
//
//	go run ./lib/judge/race [-rounds N] [WORD...]
//
// It runs the rows whose names contain any WORD, or all of them, and prints a
// Markdown table. A failure to run, or outputs that disagree, gives exit status 1.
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
	fmt.Fprintln(out, "| Job | Against | Ours, ms | Theirs, ms | Ratio | Ours, MiB |\n|---|---|--:|--:|--:|--:|")
	for _, r := range rows {
		result, err := track.compare(r, rounds)
		if errors.Is(err, errNoCompiler) {
			fmt.Fprintf(out, "| %s | %s | | | skipped: %v | |\n", r.name, r.against, err)
			continue
		} else if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		fmt.Fprintf(out, "| %s | %s | %.0f | %.0f | %.2f | %.0f |\n", r.name, r.against,
			milliseconds(result.ours), milliseconds(result.theirs), result.ratio, result.mebibytes)
	}
	return nil
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
