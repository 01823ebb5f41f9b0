package settings

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

const all = `// Judge: AtCoder. The judge time limit is tight.
package main

//judge:url https://www.luogu.com.cn/problem/P5363
//judge:time 1.5s
//judge:memory 125MiB
//judge:float 1e-6
//judge:go 1.22
//judge:interactive
`

func TestParse(t *testing.T) {
	everything := Settings{URL: "https://www.luogu.com.cn/problem/P5363", Time: 1500 * time.Millisecond, Memory: 125 << 20, Float: 1e-6, Go: 22, Interactive: true}
	for src, want := range map[string]Settings{
		all: everything,
		"\ufeff" + strings.ReplaceAll(all, "\n", "\r\n"):               everything,
		"func main( {\n\t//judge:time\t2 sec // tight":                 {Time: 2 * time.Second},
		"//judge:memory 1024 MB\n//judge:go go1.20.6":                  {Memory: 1 << 30, Go: 20},
		"//judge:compare any-case, words\n//judge:keep Reader  Writer": {Words: true, AnyCase: true, Keep: "Reader Writer"},
		"//judge:files a.in stdout\n// Judge: keep it short":           {Files: Files{Input: "a.in"}},
		"//judge:float 0":                {Float: Exact},
		"var s = `\n//judge:nonsense\n`": {},
	} {
		got, err := Parse("a.go", []byte(src))
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("Parse(%q): %v (-want +got):\n%s", src, err, diff)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for line, want := range map[string]string{
		"//judge:tiem 1s":                        "did you mean time?",
		"//judge:":                               "there are url, time",
		"//judge:time":                           "with its unit",
		"//judge:time 2":                         "with its unit",
		"//judge:time 0s":                        "with its unit",
		"//judge:time -1s":                       "with its unit",
		"//judge:time 9999999999999999s":         "up to a day",
		"//judge:memory 256":                     "with its unit",
		"//judge:memory 2s":                      "with its unit",
		"//judge:float nan":                      "tolerance",
		"//judge:float 6":                        "tolerance",
		"//judge:compare lines":                  "words, any-case or both",
		"//judge:files a.in":                     "an input and an output",
		"//judge:files a a":                      "both",
		"//judge:files .. b":                     "no folder",
		"//judge:files a /b":                     "no folder",
		`//judge:files a c:\b`:                   "no folder",
		"//judge:files a b\n//judge:interactive": "not through files",
		"//judge:keep":                           "names of types",
		"//Judge:compare words":                  "not a setting",
		"//judge:go 22":                          "such as 1.22",
		"//judge:url atcoder.jp":                 "https://",
		"//judge:interactive no":                 "takes no value",
		"//judge:go 1.22\n//judge:go 1.22":       "already set on line 2",
		"// judge: time 1s":                      `"//judge:time 1s"`,
		"// judge:tiem 1s":                       "not a setting",
		"//judge: memory 1GiB":                   `"//judge:memory 1GiB"`,
		"//Judge:time 1s":                        "not a setting",
		"//jugde:time 1s":                        "not a setting",
		"//judge time 1s":                        "not a setting",
		"//judge：time 1s":                        "not a setting",
		"/* judge:time 1s */":                    `"//judge:time 1s"`,
	} {
		_, err := Parse("a.go", []byte("package main\n"+line))
		if err == nil || !strings.HasPrefix(err.Error(), "a.go:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", line, err, want)
		}
	}
}

func TestGoVersion(t *testing.T) {
	for s, want := range map[Settings]int{
		{}: 0,
		{URL: "https://atcoder.jp/contests/a/tasks/b"}:            25,
		{URL: "https://www.luogu.com.cn/problem/P1"}:              24,
		{URL: "https://mirror.codeforces.com/x"}:                  22,
		{URL: "https://notcodeforces.com/atcoder.jp"}:             0,
		{URL: "https://codeforc.es/contest/1/problem/A"}:          22,
		{URL: "https://vjudge.net/problem/CodeForces-1A"}:         22,
		{URL: "https://vjudge.net/problem/%E6%B4%9B%E8%B0%B7-P1"}: 24,
		{URL: "https://vjudge.net.cn/problem/CodeForces-1A"}:      22,
		{URL: "https://vjudge.csgrandeur.cn/problem/Gym-1A"}:      22,
		{URL: "https://notvjudge.net/problem/Gym-1A"}:             0,
		{URL: "https://vjudge.net/problem/POJ-1000"}:              0,
		{URL: "https://codeforces.com.example.com/"}:              0,
		{URL: "https://atcoder.jp/", Go: 20}:                      20,
	} {
		if got := s.GoVersion(); got != want {
			t.Errorf("%+v: got %d, want %d", s, got, want)
		}
	}
}

func TestSizeWarning(t *testing.T) {
	for address, limit := range map[string]int{"": 50000, "https://www.luogu.com.cn/": 50000, "https://m1.codeforces.com/": 65536, "https://hydro.ac/p/1": 131072} {
		s := Settings{URL: address}
		if at, over := s.SizeWarning("a.go", limit), s.SizeWarning("a.go", limit+1); at != "" || over == "" {
			t.Errorf("%s: got %q at the limit, and %q over it", address, at, over)
		}
	}
}

func TestWriteInto(t *testing.T) {
	const template = "//judge:time 9s\n//judge:go 1.20\n\npackage main\n\nfunc main() {}\n"
	const want = "package main\n\n//judge:time 250ms\n//judge:memory 1025KiB\n//judge:go 1.20\n\nfunc main() {}\n"
	for _, end := range []string{"\n", "\r\n"} {
		got := Settings{Time: 250 * time.Millisecond, Memory: 1025 << 10}.WriteInto([]byte(strings.ReplaceAll(template, "\n", end)))
		if diff := cmp.Diff(strings.ReplaceAll(want, "\n", end), string(got)); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestSourceLimits(t *testing.T) {
	for address, limit := range map[string]int{
		"https://atcoder.jp/contests/dp/tasks/dp_k": 524288, "https://www.luogu.com.cn/problem/P2197": 50000,
		"https://hydro.ac/p/bzoj-P2066": 131072, "https://vjudge.net/problem/CodeForces-1382B": 65536,
		"https://judge.yosupo.jp/problem/aplusb": 1048576, "https://example.com/1": 50000,
	} {
		if s := (Settings{URL: address}); s.SizeWarning("a.go", limit) != "" || s.SizeWarning("a.go", limit+1) == "" {
			t.Errorf("%s does not take just %d bytes", address, limit)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(all)
	f.Add("//judge:files a.in -\n//judge:compare words,any-case\n//judge:keep A B")
	f.Add("//judge:time .25 S // x\r\n//judge:memory 0.3g\n//judge:float 0\n")
	f.Add("/* judge: go\n*/ `//judge:x` //line a.go:7\n//judge:url http://石/?a=b#c")
	f.Fuzz(func(t *testing.T, src string) {
		s, err := Parse("a.go", []byte(src))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.go:") || strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Fatalf("%q is not one line with a place", err)
			}
			return
		}
		if s.Time < 0 || s.Memory < 0 || s.Float >= 1 {
			t.Fatalf("%+v makes no sense", s)
		}
		again, err := Parse("a.go", s.WriteInto([]byte("package main\n")))
		if diff := cmp.Diff(s, again); diff != "" || err != nil {
			t.Fatalf("%q does not read back: %v\n%s", s.Lines(), err, diff)
		}
	})
}
