package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"
)

func echo(name string) Command {
	return Command{Name: name, Summary: "echoes", Examples: []string{name + " x"}, Setup: func(flags *flag.FlagSet) Action {
		count, loud := flags.Int("count", 1, "say it `N` times"), flags.Bool("loud", false, "shout")
		return func(_ context.Context, env *Env, args []string) error {
			fmt.Fprintf(env.Stdout, "%s %v %v %v", name, *count, *loud, args)
			return map[int]error{3: ErrFailed, 4: errors.New("broken"), 5: Usagef("too many")}[*count]
		}
	}}
}

func TestRun(t *testing.T) {
	for _, test := range []struct {
		args   string
		status int
		says   string
	}{
		{"", 0, " 1 false []"},
		{"a --count 2 say -loud", 0, " 2 true [a say]"},
		{"--count 2 --loud say a", 0, "say 2 true [a]"},
		{"say --count=-2 - -7 -- --loud", 0, "say -2 false [- -7 --loud]"},
		{"-- say", 0, " 1 false [say]"},
		{"say a -h", 0, "--count N   say it N times (default 1)"},
		{"help say", 0, "Examples:\n  tool say x"},
		{"help", 0, "say   echoes"},
		{"help sya", 2, "did you mean say?"},
		{"say --cuont 2", 2, "did you mean --count?\nSee 'tool say --help'"},
		{"--count", 2, "--count needs a value"},
		{"--count x", 2, `--count cannot be "x"`},
		{"--count 3", 1, "[]"},
		{"--count 4", 1, "tool: broken"},
		{"--count 5", 2, "tool: too many"},
	} {
		var out strings.Builder
		status := Run(t.Context(), &Env{Program: "tool", Stdout: &out, Stderr: &out}, []Command{echo(""), echo("say")}, strings.Fields(test.args))
		if status != test.status || !strings.Contains(out.String(), test.says) {
			t.Errorf("%q: status %d and %q, want %d and %q", test.args, status, out.String(), test.status, test.says)
		}
	}
}

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]int{
		"0": 0, "010": 10, "1_000": 1000, "1e18": 1e18, "10^18": 1e18, "2^40-1": 1<<40 - 1, "1e9+7": 1e9 + 7, "5e08": 5e8,
	} {
		if got, err := ParseNumber(text, 0, 1e18); got != want || err != nil {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "-1", "1-2", "1e18+1", "2^64", "2^64+5", "1.5", "1e", "0x10", "9^999", "1,000"} {
		if got, err := ParseNumber(text, 0, 1e18); err == nil {
			t.Errorf("%q: got %d", text, got)
		}
	}
}
