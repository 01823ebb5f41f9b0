package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"time"

	"grundy/lib/fastio"
)

// raceRivals prints the table of rows.
func (t *track) raceRivals(out io.Writer, rows []row, rounds int) error {
	fmt.Fprintln(out, "| Job | Against | Ours, ms | Theirs, ms | Ratio | Ours, MiB |\n|---|---|--:|--:|--:|--:|")
	for _, r := range rows {
		result, err := t.compareRow(r, rounds)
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

func (t *track) compareRow(r row, rounds int) (result, error) {
	const enough = 10 * time.Second // for one row, so that the table takes minutes at most
	h, err := t.newHeat(r.ours, r.theirs)
	if err != nil {
		return result{}, err
	}
	var text bytes.Buffer
	out := fastio.NewWriter(&text)
	r.input(out, rand.New(rand.NewSource(1)))
	out.Flush()
	h.input = filepath.Join(t.scratch, "input")
	if err := os.WriteFile(h.input, text.Bytes(), 0o644); err != nil {
		return result{}, err
	}
	return t.compare(h, rounds, enough)
}
