package sequence

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grundy/lib/count"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

var termName = regexp.MustCompile(`\bterm([A-Z]\w*)?\b`)

// numbered returns the Go of a guess with a number after each global name, so that many fit one program.
func numbered(q input.Question, g guess.Guess, mod, number int) string {
	return termName.ReplaceAllString(guess.Term(q, g, mod), "${0}_"+strconv.Itoa(number))
}

// goRun builds a program as Go 1.18, and returns its output.
func goRun(t testing.TB, flags, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), "go", "run", "-gcflags=-lang=go1.18 "+flags, path).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, output)
	}
	return string(output)
}

// modularKnowns returns tables that are only known modulo a prime.
func modularKnowns() (list []known) {
	for _, prime := range []int{7, 998244353, 1<<61 - 1} {
		m := count.NewModulus(prime)
		for name, f := range map[string]func(n int) int{
			"a cubic":    func(n int) int { return m.Add(m.Mul(123456789, m.Pow(n, 3)), m.Mul(n, 987654321)) },
			"two powers": func(n int) int { return m.Add(m.Pow(5, n), m.Pow(3, n)) },
		} {
			list = append(list, known{name: name, table: tabulate(0, 100, f), options: options{base: 2, mod: prime}, far: f, last: maxIndex})
		}
	}
	return list
}

// TestGo compiles every known pattern, exact and under moduli, with no import. Each function must agree with
// its pattern as far as its limits promise, allocate nothing, and panic outside them.
func TestGo(t *testing.T) {
	var functions, calls strings.Builder
	var labels, want []string
	// Each is also the name of a local variable somewhere.
	names := []string{"n", "x", "sum", "k", "rest", "a"}
	for i, k := range slices.Concat(knowns(), modularKnowns()) {
		for _, f := range mustFind(t, k.table, k.options) {
			mods := []int{0, []int{1e9 + 7, 1<<62 - 1, 1e9, 1 << 62}[i%4]}
			if k.options.mod != 0 {
				mods = []int{k.options.mod}
			} else if _, isPolynomial := f.pattern.(polynomial); isPolynomial {
				mods = []int{0, 1, 1e9 + 7, 1e9, 1 << 62}
			}
			for _, mod := range mods {
				q := questionOf(names[i%len(names)])
				g := newGuess(q, k.table.from, mod, f)
				last := g.Limits().Largest
				if last < k.last/2 {
					t.Errorf("%s, %s: the function stops at %d, not near %d", k.name, g.Name(), last, k.last)
				}
				indexes := append(probes(k.table.from, last), k.table.from-1, last+1)
				functions.WriteString(numbered(q, g, mod, len(labels)))
				fmt.Fprintf(&calls, "show(term_%d, %#v)\n", len(labels), indexes)
				for _, n := range indexes {
					term, err := g.At(input.Numbers(n))
					if mod != 0 {
						term, err = g.(guess.Modular).AtModulo(input.Numbers(n), mod)
					}
					result := strconv.Itoa(term)
					if n < k.table.from || n > last {
						result = "panic"
					} else if err != nil {
						t.Fatalf("%s: a(%d): %v", k.name, n, err)
					}
					want, labels = append(want, result), append(labels, fmt.Sprintf("%s, %s, modulo %d: a(%d)", k.name, g.Name(), mod, n))
				}
			}
		}
	}
	got := strings.Fields(goRun(t, "-N -l", showSource+"func main() {\n"+calls.String()+"}\n"+functions.String()))
	if len(got) != len(want) {
		t.Fatalf("got %d results, want %d", len(got), len(want))
	}
	for i := range got {
		if got[i] != want[i] {
			t.Fatalf("%s = %s, want %s", labels[i], got[i], want[i])
		}
	}
}

const showSource = `package main

import "testing"

func show(term func(int) int, indexes []int) {
	if testing.AllocsPerRun(20, func() { term(indexes[3]) }) > 0 {
		println("allocates")
	}
	for _, n := range indexes {
		func() {
			defer func() {
				if recover() != nil {
					println("panic")
				}
			}()
			println(term(n))
		}()
	}
}

`
