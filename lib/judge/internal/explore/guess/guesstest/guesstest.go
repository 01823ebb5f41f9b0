// Package guesstest lets a test run the Go that guesses write.
package guesstest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A Trial is a guess, and valid inputs at which its Go must give what At does.
type Trial struct {
	Question input.Question
	Guess    guess.Guess
	Inputs   []input.Input
}

// Run builds the Go of all the trials as one Go 1.18 program, and reports each answer that differs.
func Run(t testing.TB, trials ...Trial) {
	t.Helper()
	program := prelude
	var want, labels []string
	for n, trial := range trials {
		suffix := "_" + strconv.Itoa(n)
		program += termName.ReplaceAllString(guess.Term(trial.Question, trial.Guess, 0),
			"${0}"+suffix) + "\nfunc init() {\n"
		for _, in := range trial.Inputs {
			answer, err := trial.Guess.At(in)
			if err != nil {
				t.Fatalf("%v at %s: %v", trial.Guess.Statement(), trial.Question.Columns.Brief(in), err)
			}
			program += fmt.Sprintf("fmt.Println(term%s(%s))\n", suffix, arguments(trial.Question.Columns, in))
			want = append(want, trial.Question.Say(answer))
			labels = append(labels, fmt.Sprintf("%v at %s", trial.Guess.Statement(), trial.Question.Columns.Brief(in)))
		}
		program += "}\n"
	}
	path := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(path, []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), "go", "run", "-gcflags=-lang=go1.18", path).CombinedOutput()
	got := strings.Split(strings.TrimSuffix(string(output), "\n"), "\n")
	if err != nil || len(got) != len(want) {
		t.Fatalf("%v: %.2000s", err, output)
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("%s: the Go gives %s, and At gives %s", labels[i], got[i], want[i])
		}
	}
}

var termName = regexp.MustCompile(`\bterm([A-Z]\w*)?\b`)

const prelude = `package main

import ("fmt"; "math"; "math/big"; "math/bits"; "sort"; "strings"; "sync")

var _, _, _, _, _, _ = big.NewInt, math.Abs, bits.Len, sort.Ints, strings.Trim, new(sync.Mutex)

type Forest struct{ Order, Parent, Depth, Start, End []int }

func main() {}

`

func arguments(columns input.Columns, in input.Input) string {
	words := make([]string, len(in))
	for i, terms := range in {
		switch columns[i].Kind {
		case input.Tree:
			t, _ := input.ForestOf(terms)
			words[i] = fmt.Sprintf("&Forest{%#v, %#v, %#v, %#v, %#v}", t.Order, t.Parent, t.Depth, t.Start, t.End)
		default:
			kind := columns[i].Kind.Go
			words[i] = fmt.Sprintf("func(terms []int) %s { %s }(%#v)", kind.Type, kind.FromTerms, terms)
		}
	}
	return strings.Join(words, ", ")
}
