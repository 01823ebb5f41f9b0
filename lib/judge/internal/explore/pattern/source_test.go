package pattern_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/pattern"
)

// TestGo compiles every known pattern as Go 1.18, exact and under two moduli.
// Each function must give its whole table, agree with the pattern as far as its
// comment promises, and panic where a term does not fit.
func TestGo(t *testing.T) {
	var functions, calls strings.Builder
	var labels, want []string
	promise := regexp.MustCompile(`for n from \d+ to (\d+)`)
	for _, k := range knowns() {
		for _, guess := range mustFind(t, k.table, k.options) {
			for _, mod := range []int{0, 1e9 + 7, 1<<62 - 1} {
				name := fmt.Sprint("term", len(labels))
				source := pattern.Go(guess.Pattern, k.table.From, mod, "")
				functions.WriteString(strings.Replace(source, "func term(", "func "+name+"(", 1))
				var indexes []int
				expect := func(n int, result string) {
					indexes, want = append(indexes, n), append(want, result)
					labels = append(labels, fmt.Sprintf("%s, %s, modulo %d: a(%d)", k.name, guess.Name(), mod, n))
				}
				last, _ := strconv.Atoi(promise.FindStringSubmatch(source)[1])
				if last < k.last/2 {
					t.Errorf("%s, %s: the function stops at %d, not near %d", k.name, guess.Name(), last, k.last)
				}
				for _, n := range probes(k.table.From, last)[:12] {
					term, err := pattern.Term(guess.Pattern, n)
					if mod != 0 {
						expect(n, strconv.Itoa(pattern.TermModulo(guess.Pattern, n, mod)))
					} else if err == nil {
						expect(n, strconv.Itoa(term))
					} else {
						expect(n, "panic")
					}
				}
				expect(k.table.From-1, "panic")
				expect(last+1, "panic")
				terms := k.table.Terms
				if mod != 0 {
					terms = terms[:min(len(terms), 20)]
				}
				fmt.Fprintf(&calls, "\tshow(%s, %d, %d, %#v)\n", name, k.table.From, len(terms), indexes)
				for i, term := range terms {
					if mod != 0 {
						term = (term%mod + mod) % mod
					}
					expect(k.table.From+i, strconv.Itoa(term))
				}
			}
		}
	}
	got := strings.Fields(goRun(t, `package main

import "fmt"

func show(term func(int) int, from, size int, indexes []int) {
	for i := 0; i < size; i++ {
		indexes = append(indexes, from+i)
	}
	for _, n := range indexes {
		func() {
			defer func() {
				if recover() != nil {
					fmt.Println("panic")
				}
			}()
			fmt.Println(term(n))
		}()
	}
}

func main() {
`+calls.String()+"}\n"+functions.String()))
	if len(got) != len(want) {
		t.Fatalf("got %d results, want %d", len(got), len(want))
	}
	for i := range got {
		if got[i] != want[i] {
			t.Fatalf("%s = %s, want %s", labels[i], got[i], want[i])
		}
	}
}

func goRun(t *testing.T, source string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("go", "run", "-gcflags=-lang=go1.18 -N -l", "main.go")
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, output)
	}
	return string(output)
}
