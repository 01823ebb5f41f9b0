package program

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
)

// parse analyses a user's code, which begins on line 2, with a stand-in for the snippets after it.
func parse(t *testing.T, own string) *Code {
	t.Helper()
	own = "package main\n" + own + "\n"
	code := ParseCode([]byte(own+"func exploreStep(a, b int) {}\nfunc ExploreRange(string, int, int) {}\nfunc ExploreSkip() {}\n"), strings.Count(own, "\n"))
	if code == nil {
		t.Fatalf("this does not parse:\n%s", own)
	}
	return code
}

func TestConstants(t *testing.T) {
	code := parse(t, `const most = 3 << 10
var step = 7
func unused(n int) bool { return n == 999 }
func main() { ExploreRange("n", 5, 6000); f(0) }
func f(n int) bool {
	best, twice := int(1e9), 2*step*100
	best--
	return n%most == 0 || best == 1e9 || n-twice > n+'a' || []int{50}[0] == n
}`)
	var got []string
	for _, c := range code.folder().constants() {
		got = append(got, fmt.Sprint(c.Value, map[bool]string{true: " limit"}[c.IsLimit]))
	}
	if diff := cmp.Diff([]string{"2", "3", "7", "10", "14", "50", "100", "1400 limit", "3072 limit", "1000000000"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestWhichStatementsMatter(t *testing.T) {
	text, statements := parse(t, `func main() { f(0, nil) }
func f(n int, add func(int)) bool {
	if n > 1e6 { ExploreSkip() }
	if n < 0 { return false }
	if n > 30 { return true }
	switch {
	case n == 1:
		add(0)
	case n/500 == 1:
	}
	if n*n == 2*n { n++ }
	if f(n, nil) { n-- }
	if add == nil { return n < 0 }
	for {}
}`).instrument()
	got := map[string]bool{}
	for _, s := range statements {
		got[fmt.Sprint(s.Line, " ", s.Text, " ", s.Limit)] = s.Matters
	}
	for statement, want := range map[string]bool{
		"4 ExploreSkip() 0": false, "5 return false 0": false, "6 return true 0": true, "9 add(0) 0": true, "10 n/500 500": true,
		"12 n++ 0": true, "13 n-- 0": true, "14 return n < 0 0": false,
	} {
		if matters, ok := got[statement]; !ok || matters != want {
			t.Errorf("%s: want %t, in %v", statement, want, got)
		}
	}
	if _, ok := got["4 n > 1e6 1000000"]; ok || ParseCode(text, 16) == nil || !strings.Contains(string(text), "for {exploreStep(0, 1);}") {
		t.Errorf("got %v, and\n%s", got, text)
	}
}

func TestWhichStatementsCanRun(t *testing.T) {
	const rule = "type P struct{ x, y int }\nfunc (p *P) grow() { p.y = 9 }\nfunc ExploreGame(func(P)) {}\nfunc add() {}\nfunc main() { ExploreGame(f) }\nfunc f(p P) {\n%s\n}"
	for body, want := range map[string]bool{
		"if p.y > 4 { add() }":                 false,
		"if p.y > 3 { add() }":                 true,
		"if p.x > 4 { add() }":                 true,
		"if p.y > 4 {} else { add() }":         true,
		"if p.y > 4 || p.x == 7 { add() }":     true,
		"if uint(p.y)-1 > 4 { add() }":         true,
		"p.y *= 2; if p.y > 4 { add() }":       true,
		"p.grow(); if p.y > 4 { add() }":       true,
		"f(P{y: 9}); if p.y > 4 { add() }":     true,
		"if p := (P{y: 9}); p.y > 4 { add() }": true,
		"for k := 1; k <= min(p.x, p.y); k++ { if k%2 == 1 && (k == 2 || k == 5) { add() } }": false,
		"for k := 1; k <= p.x; k++ { if k%2 == 1 && (k == 2 || k == 5) { add() } }":           true,
		"for k := 1; k <= p.y; k++ { k += 9; if k == 10 { add() } }":                          true,
	} {
		_, statements := parse(t, fmt.Sprintf(rule, body)).instrument()
		last := statements[len(statements)-1]
		if got := last.Guard.MayHold([]input.Range{{Lo: 0, Hi: 1e18}, {Lo: 0, Hi: 4}}); got != want || last.Text != "add()" {
			t.Errorf("%s: %s can run: %t", body, last.Text, got)
		}
	}
}

func TestSettings(t *testing.T) {
	code := parse(t, "func main() {}\nfunc f(a, b []int, s string, v int) bool\nfunc h()")
	describeBrute := func(settings ...string) (*description, error) {
		return describe(2, append([]string{
			`column "" "list"`, `column "" "list"`, `column "" "string"`, `column "" "int"`, `answer "main.f" 3 "bool" "list;list;string;int;"`,
		}, settings...), code)
	}
	d, err := describeBrute(`range "len(b)" 2 5`, `range "len" 0 9`, `same "a" "b"`, `letters "s" "x x"`, `range "v" -3 3`)
	if err != nil {
		t.Fatal(err)
	}
	if c := d.Columns; c[0].Lengths != c[1].Lengths || c[0].Lengths != (input.Range{Lo: 2, Hi: 5}) || c[2].Lengths.Hi != 9 || c[2].Letters != "x " || c[3].Values.Lo != -3 {
		t.Errorf("got %+v", c)
	}
	for setting, want := range map[string]string{
		`range "v" 1 2`:                    "ExploreLetters",
		`range "v" 2 1`:                    "must not be empty",
		`range "len(v)" 1 2`:               "does not go with v",
		`range "s" 1 2`:                    "does not go with s",
		`letters "s" "é"`:                  "ASCII",
		`letters "t" "ab"`:                 `no parameter "t", only "a b s v"`,
		`same "a"`:                         "two names",
		`vertices "v"`:                     "*Forest",
		`misere`:                           "only rules",
		`hint "main.h" 4 "int" "int;" 1`:   "must take ([]int, []int, string, int)",
		`hint "main.f.func1" 4 "int" "" 1`: "needs a name",
		`fast`:                             "is no setting",
	} {
		if _, err := describeBrute(setting); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", setting, err, want)
		}
	}
}

func TestWhatIsAsked(t *testing.T) {
	scored, plain := parse(t, "func main() { o.AddScored(0) }"), parse(t, "func main() {}\nfunc unused() { o.AddScored(0) }")
	for _, c := range []struct {
		code     *Code
		protocol int
		settings string
		want     source.Play
	}{
		{plain, 2, "heap", source.Values},
		{plain, 2, "heap winners", source.Winners},
		{plain, 2, "scores", source.Scores},
		{scored, 2, "heap", source.Scores},
		{scored, 1, "values", source.Scores},
		{scored, 2, "values", source.Values},
		{scored, 2, "misere winners", source.MisereWinners},
	} {
		d, err := describe(c.protocol, append([]string{`column "" int`}, strings.Fields(c.settings)...), c.code)
		if err != nil || d.Play != c.want {
			t.Errorf("%s in protocol %d: got %+v, %v", c.settings, c.protocol, d, err)
		}
	}
}
