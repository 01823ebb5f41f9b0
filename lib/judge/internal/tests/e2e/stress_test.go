//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"grundy/lib/judge/internal/tests/thorough"
)

// summer returns a program that prints the sum of a list, and runs extra for each value x.
func summer(extra string) string {
	return source("var n, x, sum int; for fmt.Scan(&n); n > 0; n-- { fmt.Scan(&x); " + extra + "; sum += x }; fmt.Println(sum)")
}

// lists prints SIZE values below 300. Seed 2 begins with 13, so that no test waits long for it.
var lists = source(`
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	n, err := strconv.Atoi(os.Args[2])
	if err != nil { n = 1000 * int(seed) }
	random := rand.New(rand.NewSource(seed))
	fmt.Println(n)
	if seed == 2 { fmt.Println(13); n-- }
	for ; n > 0; n-- { fmt.Println(random.Intn(300)) }`)

// stressToFailure runs stress until it finds a failure, and cuts short the thousands of runs that seek a shorter one.
func (d *desk) stressToFailure(args ...string) *call {
	d.Helper()
	c := d.prepare(append([]string{"stress"}, args...)...).start()
	return c.awaitText("looking for a shorter input").signal(syscall.SIGINT).wait(130)
}

func TestStressShrinksAndSaves(t *testing.T) {
	thorough.Only(t)
	d := newDesk(t, files{
		"main.go": summer("if x == 13 { x = 0 }"), "brute.go": summer(""), "gen.go": lists,
		"test/sample-1.in": "1 5", "test/sample-1.out": "5", "test/sample-2.out": "precious",
	})
	c := d.run(1, "stress", "--seed", "1000").says(`^WA +seed 2, size 1 `, `input:\n +1\n +13\n`, "Saved as test/sample-3.in").omits("on case 1;")
	if input, answer := d.read("test/sample-3.in"), d.read("test/sample-3.out"); input != "1\n13\n" || answer != "13\n" {
		t.Errorf("saved %q and %q", input, answer)
	}
	if d.read("test/sample-2.out") != "precious" || d.read("gen.go") != lists {
		t.Error("a file of the user's changed")
	}
	_, command, _ := strings.Cut(c.text(), "To print this input: go ")
	command, _, _ = strings.Cut(command, "\n")
	d.program = "go"
	d.run(0, strings.Fields(command)...).says(`\A1\n13\n\z`)
}

func TestStressStopsByItself(t *testing.T) {
	thorough.Only(t)
	d := newDesk(t, files{"main.go": summer(""), "brute.go": summer(""), "gen.go": lists})
	d.run(0, "stress", "--cases", "25").says("25 cases passed, with 25 different inputs of sizes 1 to 100")
	d.run(0, "stress", "--cases", "25", "--size", "2").says("sizes 1 to 2$")
	d.run(0, "--seconds", "1", "stress", ".").says("cases? passed")
	d.holds(".", "main.go", "brute.go", "gen.go")
}

func TestStressJudgesAsSamplesDo(t *testing.T) {
	d := newDesk(t, files{"main.go": source("fmt.Println(0.5000001)") + "//judge:float 1e-6\n", "brute.go": source("fmt.Println(0.5)"), "gen.go": lists})
	d.run(0, "stress", "--cases", "3")
	lenient := source(`if output, _ := os.ReadFile(os.Args[2]); len(output) == 0 { os.Exit(1) }`)
	d.write(files{"brute.go": source("fmt.Println(7)"), "checker.go": lenient})
	d.run(0, "stress", "--cases", "3")
}

func TestStressBlamesHelpersByName(t *testing.T) {
	thorough.Only(t)
	d := newDesk(t, files{"main.go": summer("")})
	d.run(1, "stress").says("no gen.go beside main.go")
	d.write(files{"gen.go": lists, "brute.go": summer(`if n == 2 { panic("oops") }`)})
	d.run(1, "stress").says("^ERR .*size 2 .*brute.go failed, not the solution: brute.go:4: panic: oops", "input:\n +2\n")
	d.write(files{"gen.go": source("os.Exit(4)")})
	d.run(1, "stress").says("^ERR .*gen.go failed, not the solution: exit status 4")
	d.run(1, "bench").says("^ERR .*gen.go failed")
	d.write(files{"gen.go": lists, "brute.go": source(""), "main.go": source("")})
	d.run(1, "stress", "--cases", "3").says("brute.go printed nothing")
	d.holds(".", "main.go", "brute.go", "gen.go")
}

func TestInterruptedStressLosesNothing(t *testing.T) {
	thorough.Only(t)
	d := newDesk(t, files{"p/main.go": summer("if n == 3 { x++ }"), "p/brute.go": summer(""), "p/gen.go": lists})
	d.ownCache()
	d.stressToFailure("p").says("Saved as p/samples/1.in")
	d.holds("p/samples", "1.in", "1.out")
	d.holds("cache/tmp")

	// A run that is killed cannot tidy up, so the next one does.
	d.prepare("stress", "p").start().awaitText("looking for a shorter input").signal(syscall.SIGKILL).wait(-1)
	if left, _ := filepath.Glob(d.path("cache/tmp/*")); len(left) != 1 {
		t.Errorf("the killed run left %q, want its one directory", left)
	}
	d.run(1, "p").rows("WA 1.in")
	if left, _ := os.ReadDir(d.path("cache/tmp")); len(left) > 0 {
		t.Errorf("%v was not removed", left)
	}
}

func TestBench(t *testing.T) {
	d := newDesk(t, files{
		"fast/main.go": summer("") + "//judge:time 3s\n//judge:memory 64MiB\n", "fast/gen.go": lists,
		"slow/main.go": summer("for n == 2000 {}") + "//judge:time 300ms\n", "slow/gen.go": lists,
	})
	d.run(0, "bench", "fast").says(`^OK +seed 5 +\d+ ms +\d+% of 3s +[\d.]+ MiB +\d+% of 64MiB`, "5 of 5 inputs")
	d.run(1, "bench", "--seeds", "2").rows("OK fast", "TLE slow").says("seed 2: ", "1 of 2 problems")
}
