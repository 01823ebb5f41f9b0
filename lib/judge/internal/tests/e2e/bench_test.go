//go:build linux

package e2e

import (
	"path/filepath"
	"testing"
	"time"
)

// race runs judge.sh and a shell command in turn, with warm caches, and returns the mean time of each.
func race(b *testing.B, contents files, setup, rival string) (judge, shell time.Duration) {
	d := newDesk(b, contents)
	timed := func(program string, args ...string) time.Duration {
		d.program = program
		began := time.Now()
		d.run(0, args...)
		return time.Since(began)
	}
	script := filepath.Join(root, "judge.sh")
	timed(script)
	timed("sh", "-c", setup)
	for b.Loop() {
		judge += timed(script)
		shell += timed("sh", "-c", rival)
	}
	judge, shell = judge/time.Duration(b.N), shell/time.Duration(b.N)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(judge.Seconds()*1000, "judge-ms")
	b.ReportMetric(shell.Seconds()*1000, "shell-ms")
	return judge, shell
}

// BenchmarkUnchanged sets judging an unchanged problem against a bare go build of it. The aim is at most 200 ms more.
func BenchmarkUnchanged(b *testing.B) {
	main := source("out := NewWriter(os.Stdout); out.Ints(2 * NewReader(os.Stdin).Int()); out.Flush()") + "//judge:go 1.22\n"
	const build = "go build -o solution main.go"
	judge, shell := race(b, cases(main, "1", "2", "2", "4", "3", "6"), build, build)
	b.ReportMetric((judge-shell).Seconds()*1000, "extra-ms")
}

// BenchmarkManyCases sets judging 200 trivial cases against a shell loop with diff. The aim is a ratio of at most 2.
func BenchmarkManyCases(b *testing.B) {
	var texts []string
	for range 200 {
		texts = append(texts, "21\n", "42\n")
	}
	judge, shell := race(b, cases(double, texts...), "go build -o solution main.go",
		`for f in *.in; do ./solution <"$f" | diff - "${f%.in}.out" || exit; done`)
	b.ReportMetric(float64(judge)/float64(shell), "ratio")
}
