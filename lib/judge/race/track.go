package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"grundy/lib/fastio"
	"grundy/lib/judge/internal/judging/proc"
)

var errNoCompiler = errors.New("there is no g++")

// A track builds programs and inputs on demand, in a scratch directory, and times runs.
type track struct {
	ctx           context.Context
	root, scratch string
	runner        proc.Runner
}

// A result holds the medians of a row's rounds.
type result struct {
	ours, theirs     time.Duration
	ratio, mebibytes float64
}

func newTrack(ctx context.Context) (*track, error) {
	root, err := exec.Command("go", "list", "-f", "{{.Module.Dir}}", "grundy/lib").Output()
	if err != nil {
		return nil, errors.New("run this in a checkout of Grundy")
	}
	scratch, err := os.MkdirTemp("", "grundy-race-")
	return &track{ctx: ctx, root: strings.TrimSpace(string(root)), scratch: scratch}, err
}

// compare runs the two entries in turn, so that both meet the same load on the machine.
func (t *track) compare(r row, rounds int) (result, error) {
	const enough, fewest = 10 * time.Second, 5
	var ours, theirs []time.Duration
	var ratios, peaks []float64
	if err := t.writeInput(r.input); err != nil {
		return result{}, err
	}
	for start := time.Now(); len(ours) < rounds && (len(ours) < fewest || time.Since(start) < enough); {
		b, err := t.run(r.theirs, os.DevNull)
		if err != nil {
			return result{}, err
		}
		a, err := t.run(r.ours, os.DevNull)
		if err != nil {
			return result{}, err
		}
		if len(ours) == 0 {
			start = time.Now() // building does not count
		}
		ours, theirs = append(ours, a.Time), append(theirs, b.Time)
		ratios, peaks = append(ratios, a.Time.Seconds()/b.Time.Seconds()), append(peaks, float64(a.Memory)/(1<<20))
	}
	return result{median(ours), median(theirs), median(ratios), median(peaks)}, t.agree(r.ours, r.theirs)
}

func median[T time.Duration | float64](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}

func (t *track) agree(a, b entry) error {
	var words [2][][]byte
	for i, e := range []entry{a, b} {
		path := filepath.Join(t.scratch, "output")
		if _, err := t.run(e, path); err != nil {
			return err
		}
		output, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		words[i] = bytes.Fields(output)
	}
	if !slices.EqualFunc(words[0], words[1], bytes.Equal) {
		return errors.New("the outputs differ")
	}
	return nil
}

func (t *track) run(e entry, output string) (result proc.Result, err error) {
	if t.runner.Launcher == "" && proc.LauncherSource != "" {
		if t.runner.Launcher, err = t.program("lib/judge/internal/judging/proc/launcher/main.go"); err != nil {
			return result, err
		}
	}
	spec := proc.Spec{Args: []string{e.arg}, Stderr: os.Stderr}
	if spec.Path, err = t.program(e.source); err != nil {
		return result, err
	}
	if spec.Stdin, err = os.Open(t.inputPath()); err != nil {
		return result, err
	}
	defer spec.Stdin.Close()
	if spec.Stdout, err = os.Create(output); err != nil {
		return result, err
	}
	defer spec.Stdout.Close()
	if result, err = t.runner.Run(t.ctx, spec); err == nil && !result.OK() {
		err = fmt.Errorf("%s failed with status %d %s", e.source, result.Status, result.Signal)
	}
	return result, err
}

// program returns the executable of an entry's source.
func (t *track) program(source string) (string, error) {
	path := filepath.Join(t.scratch, strings.ReplaceAll(source, "/", "-")+".exe")
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	build := exec.CommandContext(t.ctx, "go", "build", "-o", path, source)
	if !strings.HasSuffix(source, ".go") {
		build = exec.CommandContext(t.ctx, "g++", "-std=c++17", "-O2", "-static", "-D"+source, "-o", path, "lib/judge/race/testdata/pace.cpp")
		if build.Err != nil {
			return "", errNoCompiler
		}
	}
	build.Dir = t.root
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("cannot build %s: %w\n%s", source, err, output)
	}
	return path, nil
}

func (t *track) inputPath() string { return filepath.Join(t.scratch, "input") }

func (t *track) writeInput(generate generator) error {
	var text bytes.Buffer
	out := fastio.NewWriter(&text)
	generate(out, rand.New(rand.NewSource(1)))
	out.Flush()
	return os.WriteFile(t.inputPath(), text.Bytes(), 0o644)
}
