//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestHarmlessDifferencesAreAccepted(t *testing.T) {
	var texts []string
	for _, form := range []string{"1 2\r\n3\r\n", "\ufeff1 2\n3\n", "1 2  \n3\t\n", "1 2\n3\n\n \n", "1 2\n3"} {
		texts = append(texts, "echo\n"+strings.TrimPrefix(form, "\ufeff"), "1 2\n3\n", "echo\n1 2\n3\n", form)
	}
	newDesk(t, cases(actor(t), texts...)).run(0).says("10 of 10 samples passed").omits("input:")
}

func TestWhiteSpaceIsNamed(t *testing.T) {
	newDesk(t, cases(actor(t), "echo\n\n1\n", "1\n", "echo\n1 2\n", "1\n2\n", "say YES", "Yes")).run(1).
		rows("WA 1.in", "WA 2.in", "WA 3.in").
		says("1.in.*only white space differs", "2.in.*only white space differs", "3.in.*only upper and lower case")
}

func asUTF16(text string) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		b = append(b, byte(unit), byte(unit>>8))
	}
	return string(b)
}

func TestEncodings(t *testing.T) {
	newDesk(t, cases(actor(t),
		asUTF16("\ufeffsay 先手\r\n"), asUTF16("\ufeff先手\r\n"),
		"\ufeffsay 1", asUTF16("1\r\n"),
		"say 1", "\xff\xfe\x00\x001\x00\x00\x00",
	)).run(1).rows("AC 1.in", "AC 2.in", "ERR 3.in").says("3.out is UTF-32")
}

func TestNothingPassesUnjudged(t *testing.T) {
	d := newDesk(t, files{"main.go": actor(t)})
	d.run(1).says("^SKIP.*no samples")
	d.write(files{"1.in": "", "1.out": ""})
	d.run(1).rows("SKIP 1.in").says("both empty")
	d.write(files{"1.in": "say 5", "1.out": "5", "2.in": "say lonely", "3.out": "7"})
	d.run(1).rows("AC 1.in", "SKIP 2.in", "SKIP 3.out").says("no expected output", "output:\n +lonely", "1 of 3 samples passed")
}

func TestTheDifferenceIsShownWhereverItIs(t *testing.T) {
	var lines strings.Builder
	for i := 1; i <= 1000; i++ {
		fmt.Fprintf(&lines, "row%d\n", i)
	}
	wide := strings.Repeat("a", 89999)
	c := newDesk(t, cases(actor(t),
		"echo\n"+strings.Replace(lines.String(), "row501", "oops", 1), lines.String(),
		"echo\n"+wide+"X"+wide, wide+"Y"+wide,
		"echo\n1\n", "1\n2\n",
	)).run(1).says("line 501\n", "row500\n +expected +row501\n +got +oops", "line 1, column 90000", `\.\.\.a+Ya+\.\.\.`, `\.\.\.a+Xa+\.\.\.`, "ends before line 2")
	if len(c.text()) > 1200 {
		t.Errorf("the report has %d bytes:\n%s", len(c.text()), c.text())
	}
}

func TestFloatTolerance(t *testing.T) {
	d := newDesk(t, cases(actor(t)+"\n//judge:float 1e-6\n",
		"say 0.3333334", "0.333333333",
		"say 1000000000001", "1000000000000",
		"say NaN", "NaN",
		"say 0.3334", "0.333333333",
	))
	d.run(1).rows("AC 1.in", "WA 2.in", "WA 3.in", "WA 4.in")
	d.run(1, ".", "--float", "1e-3").rows("AC 1.in", "WA 2.in", "WA 3.in", "AC 4.in")
	d.run(1, "--float=0", ".").says("^WA +1.in.*//judge:float")
}

func TestNoOutputHintsAtFlush(t *testing.T) {
	newDesk(t, cases(source("out := NewWriter(os.Stdout); out.Ints(1)"), "0", "1")).run(1).rows("WA 1.in").says("no output.*Flush")
}

func TestEscapesAreShownAsText(t *testing.T) {
	newDesk(t, cases(actor(t), "debug \x1b[2J\a\u202ex", "1")).run(1).
		says(`got +\\x1b\[2J\\a\\u202ex`, `stderr:\n +\\x1b\[2J`).omits("[\x1b\a\u202e]")
}

func TestChecker(t *testing.T) {
	contents := cases(actor(t), "say 10", "4", "say 7", "4", "say 0", "4", "say 3", "4")
	contents["checker.go"] = source(`
		input, _ := os.ReadFile(os.Args[1])
		output, _ := os.Open(os.Args[2])
		answer, _ := os.Open(os.Args[3])
		got, want := NewReader(output).Int(), NewReader(answer).Int()
		if got == 3 { os.Exit(3) }
		if !strings.HasPrefix(string(input), "say") || want != 4 || 100/got*got != 100 {
			fmt.Fprintln(os.Stderr, got, "does not divide 100")
			os.Exit(1)
		}`)
	d := newDesk(t, contents)
	d.run(1).rows("AC 1.in", "WA 2.in", "ERR 3.in", "ERR 4.in").
		says("7 does not divide 100", "checker.go failed, not the solution: checker.go:.*divide by zero")
	d.write(files{"checker.go": source("broken()")})
	d.run(1).says("^ERR.*checker.go does not compile", "checker.go:4:1: undefined: broken")
}
