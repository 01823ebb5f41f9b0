//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestSampleNamesAndPlaces(t *testing.T) {
	contents := files{"main.go": double}
	for _, pair := range []string{
		"1.in 1.out", "2.in 2.ans", "10.in 10.out", "test/sample-1.in test/sample-1.out",
		"tests/in1.txt tests/ans1.txt", "samples/a.in1 samples/a.ans1",
	} {
		input, answer, _ := strings.Cut(pair, " ")
		contents[input], contents[answer] = "21", "42"
	}
	d := newDesk(t, contents)
	d.run(0).rows("AC samples/a.in1", "AC 1.in", "AC 2.in", "AC 10.in", "AC test/sample-1.in", "AC tests/in1.txt")
	for _, target := range []string{d.dir, d.path("main.go")} {
		c := d.prepare(target)
		c.cmd.Dir = "/"
		c.start().wait(0).says("6 of 6 samples passed")
	}
}

func TestSolutionsShareADirectory(t *testing.T) {
	d := newDesk(t, files{
		"a.go": double, "b.go": source("fmt.Println(0)"),
		"a.in1": "1", "a.ans1": "2", "b-1.in": "1", "b-1.out": "0", "both.in": "0", "both.out": "0",
	})
	d.run(0, "a.go").rows("AC a.in1", "AC both.in")
	d.run(0, "b").rows("AC b-1.in", "AC both.in")
	d.run(0).rows("AC a.go", "AC b.go")
}

func TestProblemsOfACheckout(t *testing.T) {
	d := newDesk(t, files{
		"problems/bzoj-1-gra/main.go": double, "samples/bzoj-1-gra/1.in": "1", "samples/bzoj-1-gra/1.out": "2",
		"problems/big-graph/main.go": double, "samples/big-graph/1.in": "1", "samples/big-graph/1.out": "3",
	})
	d.must(os.Symlink(filepath.Join(root, "lib"), d.path("lib")))
	d.env = append(d.env, "GRUNDY_CHECKOUT="+d.dir)
	d.run(1).rows("WA big-graph", "AC bzoj-1-gra").says("1.in: differs at line 1", "expected +3", `1 of 2 problems passed \(1 WA\)`)
	d.run(0, "gra").rows("AC 1.in")
	d.run(2, "big-grpah").says("did you mean big-graph")
	d.run(0, "new", "fresh").says("problems/fresh/main.go", "samples/fresh/1.in", "samples/fresh/1.out")
}

func TestHelpAndMisuse(t *testing.T) {
	d := newDesk(t, files{"main.go": double})
	for _, command := range []string{"run", "sync", "snippet", "new", "listen", "stress", "bench", "explore"} {
		d.run(0, "--help").says("^  " + command + " ")
		d.run(0, command, "--help").says("^Usage: judge "+command, "^Examples:\n  judge "+command)
	}
	d.run(2, "--tiem", "1s").says("did you mean --time")
	d.run(2, "--time", "2").says("with its unit")
	d.run(2, "strses", ".").says("did you mean stress")
	d.run(2, "mian.go").says("did you mean main.go")
	d.run(2, "bench", "--seeds", "0").says("from 1 to")
}

func TestColorOnATerminalOnly(t *testing.T) {
	d := newDesk(t, cases(double, "1", "2"))
	d.run(0).omits("[\x1b\r]")
	script, err := exec.LookPath("script")
	if err != nil {
		t.Skip("there is no script command to make a terminal")
	}
	d.env = append(d.env, "TERM=xterm", "NO_COLOR=", "JUDGE="+d.program)
	d.program = script
	d.run(0, "-qec", `"$JUDGE"`, "/dev/null").says("\x1b\\[1;32mAC", "running 1.in")
	d.env = append(d.env, "NO_COLOR=1")
	d.run(0, "-qec", `"$JUDGE"`, "/dev/null").says("AC", "running 1.in").omits("\x1b\\[[0-9;]*m")
}
