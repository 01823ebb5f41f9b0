//go:build linux

package e2e

import (
	"os/exec"
	"strings"
	"testing"

	"grundy/lib/judge/internal/tests/thorough"
)

// TestOutputThatCannotBeWritten stands a limit on the size of files in for a full disk.
func TestOutputThatCannotBeWritten(t *testing.T) {
	long := source(`fmt.Println(strings.Repeat("7", 1<<20))`)
	d := newDesk(t, files{"main.go": long, "brute.go": long, "gen.go": lists, "1.in": "1", "1.out": strings.Repeat("7", 1<<20)})
	d.run(0)
	d.run(0, "stress", "--cases", "1")
	limited := func(args ...string) *call {
		c := d.prepare(args...)
		shell, err := exec.LookPath("sh")
		d.must(err)
		c.cmd.Path, c.cmd.Args = shell, append([]string{"sh", "-c", `ulimit -f 200 && exec "$@"`, "sh"}, c.cmd.Args...)
		return c.start().wait(1)
	}
	limited().says("^ERR +1.in .*output cannot be written: file too large").omits("^WA")
	limited("stress").says("^ERR .*output cannot be written").omits("Saved")
	d.holds(".", "main.go", "brute.go", "gen.go", "1.in", "1.out")
}

func TestASolutionGetsAJudgesEnvironment(t *testing.T) {
	main := source(`fmt.Printf("[%s%s] %s", os.Getenv("GOGC"), os.Getenv("LOCAL"), os.Getenv("ONLINE_JUDGE"))`)
	d := newDesk(t, cases(main+"//judge:url https://www.luogu.com.cn/problem/P1\n", "-", "[] luogu"))
	d.env = append(d.env, "GOGC=10", "LOCAL=1")
	d.run(0)
	d.write(cases(source(`fmt.Println(os.Getenv("ATCODER"))`)+"//judge:url https://atcoder.jp/contests/dp/tasks/dp_k\n", "-", "1"))
	d.run(0)
}

func TestAnOldJudgesLibrary(t *testing.T) {
	const old = "//judge:go 1.18\n"
	d := newDesk(t, files{
		"fine/main.go":    source(`_, _, _ = strings.Cut(time.Now().String(), " ")`) + old,
		"method/main.go":  source(`time.Now().Compare(time.Now())`) + old,
		"name/main.go":    source(`strings.CutPrefix("", "")`) + "//judge:url https://vjudge.net/problem/Yosupo-aplusb\n",
		"package/main.go": source(`slices.Reverse([]int{})`) + old,
	})
	c := d.run(1)
	if strings.Contains(c.text(), "no api folder") {
		t.Skip("this Go has no lists of its API")
	}
	c.rows("SKIP fine", "CE method", "CE name", "CE package").says(`method/main.go:4:\d+: time.Time.Compare requires go1.20`,
		"strings.CutPrefix requires go1.20.*the judge has Go 1.18", `package/main.go:2:\d+: slices requires go1.21`)
}

func TestImportsOfAFileWithoutSnippets(t *testing.T) {
	untidy := strings.Replace(lists, `"fmt"`, `"sort"`, 1)
	d := newDesk(t, files{"main.go": summer("x++"), "brute.go": summer(""), "gen.go": untidy})
	d.stressToFailure("--size", "1").says("^WA", "To print this input: judge run gen.go")
	d.run(0, "run", "gen.go", "2", "1").says(`\A1\n13\n\z`)
	if d.read("gen.go") != untidy {
		t.Error("gen.go changed")
	}
	d.write(files{"main.go": untidy})
	d.run(1).says("^CE", `remove "sort", add "fmt"`)
}

func TestAtCodersPackages(t *testing.T) {
	newDesk(t, files{"main.go": "package main\nimport _ \"github.com/emirpasic/gods/sets\"\nfunc main() {}\n//judge:url https://atcoder.jp/\n"}).
		run(1).says("AtCoder has it, this judge builds only the standard library").omits("will not have")
}

func TestStressDoubtsAWeakGenerator(t *testing.T) {
	thorough.Only(t)
	d := newDesk(t, files{"main.go": double, "brute.go": double, "gen.go": source("rand.Seed(1); fmt.Println(rand.Intn(1e9))")})
	d.run(0, "stress", "--cases", "3").says("gen.go ignores its seed").omits("Every answer")
	d.write(files{"brute.go": source("os.Exit(1)")})
	d.run(1, "stress").says("gen.go ignores its seed").omits("To print this input")
	d.write(files{"brute.go": double, "gen.go": source("fmt.Println(7)")})
	d.run(0, "stress", "--cases", "3").says("all seeds give one input", "Every answer was the same")
}
