//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// sameBytes is a checker that compares the output with the answer byte for byte, and wants an input with plain line ends.
var sameBytes = source(`
	input, _ := os.ReadFile(os.Args[1])
	got, _ := os.ReadFile(os.Args[2])
	want, _ := os.ReadFile(os.Args[3])
	if string(got) != string(want) || strings.Trim(string(input), "0123456789 \n") != "" { os.Exit(1) }`)

func TestACheckerSeesWhatTheComparisonWould(t *testing.T) {
	contents := cases(double, "\ufeff1\r\n", "\ufeff2\r\n", "2\r\n", "4 \r\n\r\n", "3", "6", "4", "9\r\n")
	contents["checker.go"] = sameBytes
	newDesk(t, contents).run(1).rows("AC 1.in", "AC 2.in", "AC 3.in", "WA 4.in").omits("exit status counts")
}

func TestTheCheckerJudgesWhatTheInteractorWrote(t *testing.T) {
	contents := cases(double, "1", "2", "2", "5")
	contents["checker.go"] = sameBytes
	contents["interactor.go"] = source(`
		question, _ := os.ReadFile(os.Args[1])
		fmt.Println(string(question))
		var reply string
		fmt.Scan(&reply)
		os.WriteFile(os.Args[2], []byte(reply), 0o600)
		if len(os.Args) != 4 { os.Exit(3) }`)
	newDesk(t, contents).run(1).rows("AC 1.in", "WA 2.in").says("checker.go rejects", "output of interactor.go:\n +4")
}

// obedient is a checker that takes its exit status, and then what it says, from the output.
var obedient = source(`
	output, _ := os.ReadFile(os.Args[2])
	status, message, _ := strings.Cut(string(output), " ")
	n, _ := strconv.Atoi(status)
	fmt.Fprint(os.Stderr, message)
	os.Exit(n)`)

// echo is a solution that prints its input.
var echo = source(`text, _ := os.ReadFile("/dev/stdin"); os.Stdout.Write(text)`)

func TestTestlibsVerdicts(t *testing.T) {
	const ok = "0 ok"
	contents := cases(echo, "0 ok 3 points 5", ok, "0 partially correct (0) none", ok, "3 partially correct (3)", ok,
		"42 partially correct (42)", ok, "7 points 0.5 half", ok, "2 wrong output format", ok, "8 unexpected eof", ok,
		"3 FAIL", ok)
	contents["checker.go"] = obedient
	newDesk(t, contents).run(1).
		rows("AC 1.in", "WA 2.in", "WA 3.in", "WA 4.in", "WA 5.in", "WA 6.in", "WA 7.in", "ERR 8.in").
		says("2.in.*score of 0;", "3.in.*score of 3;", "4.in.*score of 42;", "5.in.*score of 0.5;")
}

func TestAScoreIsWeighedAgainstTheJurys(t *testing.T) {
	const full = "7 points 10 the jury"
	contents := cases(echo, "7 points 10.0 mine", full, "7 points 11", full, "7 points 9.5", full,
		"7 points 0", "7 points 0", "7 points 10", "1 no output", "100 partially correct (100) mine",
		"100 partially correct (100)")
	contents["checker.go"] = obedient
	newDesk(t, contents).run(1).rows("AC 1.in", "AC 2.in", "WA 3.in", "WA 4.in", "ERR 5.in", "AC 6.in")
}

func TestACheckerThatAlwaysExitsWithZero(t *testing.T) {
	// The input holds what the checker says to a right output and to a wrong one. A right one is even.
	contents := cases(source(`var n int; fmt.Scan(&n); fmt.Println(n)`),
		"4|100|0", "2", "3|100|0", "2", "3|Score: 1.0|Score: 0.5", "2", "4|yes|no", "2", "3|yes|no", "2",
		"3||", "2", "3|100|100", "2", "3|0|0", "2", "2||", "2")
	contents["checker.go"] = source(`
		input, _ := os.ReadFile(os.Args[1])
		output, _ := os.Open(os.Args[2])
		n := 1
		fmt.Fscan(output, &n)
		fmt.Println(strings.Split(string(input), "|")[1+n&1])`)
	newDesk(t, contents).run(1).
		rows("AC 1.in", "WA 2.in", "WA 3.in", "AC 4.in", "ERR 5.in", "ERR 6.in", "ERR 7.in", "ERR 8.in", "AC 9.in")
}

func TestAPackagesLimitsAndFiles(t *testing.T) {
	slow := source(`time.Sleep(900 * time.Millisecond); fmt.Println(2)`)
	d := newDesk(t, cases(slow, "1", "2"))
	d.write(files{"config.yaml": "time: 200ms\n"})
	d.run(1).rows("TLE 1.in")
	d.run(0, "--time", "1m").rows("AC 1.in")
	d.write(files{
		"config.yaml": "time: 200ms\nfilename: add\n",
		"main.go":     source(`os.WriteFile("add.out", []byte("2"), 0o600)`) + "//judge:time 1m\n",
	})
	d.run(0).rows("AC 1.in").says("limits in force are 60s")
}

func TestAPackagesKindOfChecker(t *testing.T) {
	// It accepts an output that is no less than the answer.
	hustoj := source(`
		answer, _ := os.ReadFile(os.Args[2])
		output, _ := os.ReadFile(os.Args[3])
		if string(output) < string(answer) { os.Exit(1) }`)
	d := newDesk(t, cases(double, "2", "3", "2", "5"))
	d.write(files{"data/config.yaml": "checker_type: hustoj\nchecker: checker.go\n", "data/checker.go": hustoj})
	d.run(1).rows("AC 1.in", "WA 2.in")
	for _, config := range []string{"checker_type: lemon\nchecker: checker.go", "checker: gone.cc"} {
		d.write(files{"data/config.yaml": config})
		d.run(1).rows("ERR 1.in", "ERR 2.in")
	}
	d.must(os.RemoveAll(d.path("data")))
	d.write(files{"output_validator/validate.cc": ""})
	d.run(1).rows("ERR 1.in", "ERR 2.in").says("Kattis")
	d.write(files{"checker.go": sameBytes})
	d.run(1).rows("WA 1.in", "WA 2.in")
}

// miniTestlib stands in for testlib.h. Like any header, it may come to include itself.
const miniTestlib = `#pragma once
#include "testlib.h"
#include <stdio.h>
#define registerTestlibCmd(argc, argv)
#define REJECTED 1
static int number(const char *path) { int x = 0; fscanf(fopen(path, "r"), "%d", &x); return x; }
`

const sameParity = `#include "testlib.h"
int main(int argc, char **argv) {
	registerTestlibCmd(argc, argv);
	return number(argv[2]) % 2 == number(argv[3]) % 2 ? 0 : REJECTED;
}`

func needCPP(t *testing.T) {
	if _, err := exec.LookPath("c++"); err != nil {
		t.Skip("there is no C++ compiler")
	}
}

func TestCPPHelpers(t *testing.T) {
	needCPP(t)
	d := newDesk(t, cases(double, "1", "8", "2", "5"))
	d.write(files{"checker.cpp": sameParity})
	d.env = append(d.env, "XDG_CONFIG_HOME="+d.path("config"))
	d.run(1).says(`^ERR .*checker.cpp does not compile`, "testlib.h.*for all problems, in config/grundy/include$")
	d.write(files{"config/grundy/include/testlib.h": miniTestlib})
	d.run(1).rows("AC 1.in", "WA 2.in").says("checker.cpp rejects")
	d.write(files{"testlib.h": strings.Replace(miniTestlib, "REJECTED 1", "REJECTED 43", 1)})
	d.run(1).rows("AC 1.in", "ERR 2.in").says("Kattis")

	d.write(files{"testlib.h": miniTestlib, "interactor.cpp": `#include "testlib.h"
		int main(int, char **argv) {
			int reply;
			printf("%d\n", number(argv[1])), fflush(stdout), scanf("%d", &reply);
			fprintf(fopen(argv[2], "w"), "%d", reply + 1);
		}`})
	d.run(1).rows("WA 1.in", "AC 2.in")
	d.must(os.Remove(d.path("checker.cpp")))
	d.run(0).rows("AC 1.in", "AC 2.in")

	goTool, err := exec.LookPath("go")
	d.must(err)
	d.must(os.Mkdir(d.path("bin"), 0o777))
	d.must(os.Symlink(goTool, d.path("bin/go")))
	d.env = append(d.env, "PATH="+d.path("bin"), "CXX=")
	d.run(1).says(`^ERR .*interactor.cpp cannot be built: there is no C\+\+ compiler`)
}

func TestAnOldCPPCheckerThatRecursesDeeply(t *testing.T) {
	needCPP(t)
	contents := cases(double, "1", "2")
	contents["checker.cpp"] = `#include <vector>
		using namespace std;
		int size;
		int dive(int n) { volatile char frame[200]; frame[0] = 0; return n ? dive(n - 1) + frame[0] : size; }
		int main() { return dive(200000); }`
	newDesk(t, contents).run(0).rows("AC 1.in")
}

func TestACPPInteractorThatLacksItsAnswer(t *testing.T) {
	needCPP(t)
	newDesk(t, files{"main.go": double, "1.in": "1", "interactor.cpp": `
		int main(int, char **argv) { return *(volatile char *)argv[3]; }`}).run(1).rows("SKIP 1.in")
}

func TestAPolygonPackage(t *testing.T) {
	needCPP(t)
	newDesk(t, files{
		"main.go": double, "check.cpp": sameParity, "check.exe": "", "files/check.cpp": sameParity, "files/testlib.h": miniTestlib,
		"tests/01": "1\r\n", "tests/01.a": "8\r\n", "tests/02": "2\r\n", "tests/02.a": "4\r\n",
	}).run(0).rows("AC 01", "AC 02").omits("not used")
}

func TestNothingInAPackageIsIgnoredInSilence(t *testing.T) {
	d := newDesk(t, files{
		"main.go": double, "data/secret/1.in": "1", "data/secret/1.ans": "2",
		"checker.py": "", "check.cpp": "// a script of my own", "Interactor.java": "",
		"init.yml": "", "data/secret/2.q": "", "extra/3.in": "", "extra/3.out": "",
	})
	d.run(0, "--time", "3s", "--memory", "7MB").says("init.yml is not read: the limits in force are 3s and 7MiB",
		"warning: a memory limit of 7MiB", "data/secret/2.q is not used", "passed; not run: data/secret/2.q, extra$")
	d.run(0).rows("AC 1.in").says("checker.py is not used", "check.cpp is not used", "Interactor.java is not used")
	d.write(files{"data/secret/1.ans": "3"})
	d.run(1).rows("ERR 1.in").says("checker.py, which may accept it")
	d.must(os.Remove(d.path("checker.py")))
	d.run(1).rows("WA 1.in")
}

func TestNamedFiles(t *testing.T) {
	main := source(`
		if _, err := os.Stat("add.out"); err == nil { panic("another case's file") }
		if n, _ := os.Stdin.Read(make([]byte, 1)); n > 0 { panic("there is input on stdin") }
		text, _ := os.ReadFile("add.in")
		fmt.Println("noise")
		if string(text) == "flood" { f, _ := os.Create("add.out"); for { f.Write(make([]byte, 1<<16)) } }
		if string(text) != "forget" { os.WriteFile("add.out", text, 0o600) }`)
	d := newDesk(t, cases(main+"//judge:files add.in add.out\n", "a", "a", "b", "c", "forget", "noise", "flood", "x", "d", "d"))
	d.run(1, "--output", "1MiB").rows("AC 1.in", "WA 2.in", "WA 3.in", "OLE 4.in", "AC 5.in").says("did not create add.out.*printed to stdout")
	d.write(files{"main.go": main + "//judge:files ../add.in add.out\n"})
	d.run(1).says("^ERR .*with no folder")
}

func TestCompareCaseAndVerbose(t *testing.T) {
	main := actor(t)
	d := newDesk(t, cases(main, "debug YES", "YES", "say a b", "a\nb", "say YES", "Yes", "say A b", "a\nb", "say \ufeffx", "x"))
	d.run(1).says("2.in.*//judge:compare words$", "3.in.*//judge:compare any-case$", "4.in.*//judge:compare words any-case$",
		"5.in.*byte-order mark", `1 of 5 samples passed \(4 WA\); see 2.in, 3.in, 4.in, 5.in$`)
	d.run(0, "--case", "1").rows("AC 1.in").omits("YES")
	d.run(0, "--case", "1.in", "--verbose").says(`output:\n +YES\n +stderr:\n +YES\n`)
	d.run(2, "--case", "6").says("there is no sample")
	d.write(files{"main.go": main + "\n//judge:compare any-case words\n"})
	d.run(1).rows("AC 1.in", "AC 2.in", "AC 3.in", "AC 4.in", "WA 5.in")
}

func TestSourceLimit(t *testing.T) {
	long := double + strings.Repeat("// A long comment.\n", 3000)
	d := newDesk(t, cases(long, "1", "2"))
	d.run(0).says("warning: main.go has 57.* over the source limit of 50000")
	d.run(0, "sync").says("warning")
	d.write(files{"main.go": long + "//judge:url https://codeforc.es/contest/1/problem/A\n"})
	d.run(0, "sync").omits("warning")
}
