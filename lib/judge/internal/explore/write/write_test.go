package write

import (
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib"
	"grundy/lib/judge/internal/snippet"
)

const (
	plain = "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(term(6)) } // mine\n"
	first = `// term returns the answer.
func term(n int) int { return termOnes(n) }

func termOnes(n int) int { return bits.OnesCount(uint(n)) }
`
	second = "func term(n int) int { return n + 1 }\n"
	hint   = "// sum is a hint.\nfunc sum(n int) int { return game.NimSum([]int{n, step}) }\n"
	hinted = "func term(n int) int { return sum(n) }\n\n" + hint + "\nconst step = 3\n"
)

// A solution is a main.go under test.
type solution struct {
	*testing.T
	path string
}

func newSolution(t *testing.T, text string) solution {
	s := solution{T: t, path: filepath.Join(t.TempDir(), "main.go")}
	s.save(text)
	return s
}

func (s solution) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s solution) save(text string) { s.must(os.WriteFile(s.path, []byte(text), 0o640)) }

func (s solution) text() string {
	text, err := os.ReadFile(s.path)
	s.must(err)
	return string(text)
}

func (s solution) write(source string, wantChange bool) {
	s.Helper()
	before := s.text()
	changed, err := Term(s.library(), s.path, "term", source, compiles)
	s.must(err)
	if changed != wantChange || changed != (s.text() != before) {
		s.Fatalf("changed = %v, want %v:\n%s", changed, wantChange, cmp.Diff(before, s.text()))
	}
}

func compiles([]byte) error { return nil }

var shipped = sync.OnceValues(func() (*snippet.Library, error) { return snippet.Load(lib.Sources, "lib") })

func (s solution) library() *snippet.Library {
	library, err := shipped()
	s.must(err)
	return library
}

func (s solution) sync() {
	_, err := s.library().SyncFile(s.path)
	s.must(err)
}

func (s solution) prints(want string) {
	s.Helper()
	s.sync()
	output, err := exec.CommandContext(s.Context(), "go", "run", s.path).CombinedOutput()
	if err != nil || strings.TrimSpace(string(output)) != want {
		s.Fatalf("got %q, %v; want %s from\n%s", output, err, want, s.text())
	}
	if formatted, _ := format.Source([]byte(s.text())); string(formatted) != s.text() {
		s.Errorf("gofmt would change\n%s", s.text())
	}
}

func TestTermReplacesWhatItWrote(t *testing.T) {
	s := newSolution(t, plain)
	s.write(first, true)
	s.write(first, false)
	s.prints("2")
	s.write(hinted, true)
	s.prints("5") // sync has now dropped a qualifier, and added a block
	s.write(hinted, false)
	s.write(second, true)
	s.prints("7")
	if !strings.Contains(s.text(), "} // mine\n") || strings.Contains(s.text(), "termOnes") {
		t.Errorf("got\n%s", s.text())
	}
}

func TestTermGoesAboveTheBlock(t *testing.T) {
	s := newSolution(t, strings.Replace(plain, "term(6)", "term(GCD(6, 9))", 1))
	s.sync()
	before := s.text()
	s.write(second, true)
	at := strings.Index(before, "// ====")
	if !strings.HasPrefix(s.text(), before[:at]+beginMarker) || !strings.HasSuffix(s.text(), "----\n\n"+before[at:]) {
		t.Errorf("got\n%s", s.text())
	}
	s.prints("4")
}

func TestTermKeepsABlockUpToDate(t *testing.T) {
	s := newSolution(t, strings.Replace(plain, "term(6)", "term(GCD(6, 9))", 1))
	s.sync()
	for _, source := range []string{first, hinted, second} {
		s.write(source, true)
		written := s.text()
		s.sync()
		if diff := cmp.Diff(written, s.text()); diff != "" {
			t.Error(diff)
		}
		s.write(source, false)
	}
}

func TestTermReadsTheFirstFormat(t *testing.T) {
	s := newSolution(t, plain+`
// ---- Written by explore: begin ----

func term(n int) int { return n + 1 }

// ---- Written by explore: end, sum nCZV9 ----
`)
	s.write(first, true)
}

func TestTermKeepsLineEndsAndMode(t *testing.T) {
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	unix, windows := newSolution(t, plain), newSolution(t, crlf(plain))
	for _, source := range []string{first, second} {
		unix.write(source, true)
		windows.write(source, true)
		windows.write(source, false)
		if diff := cmp.Diff(crlf(unix.text()), windows.text()); diff != "" {
			t.Error(diff)
		}
	}
	if info, err := os.Stat(unix.path); err != nil || info.Mode().Perm() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestLayoutIsNoEdit(t *testing.T) {
	s := newSolution(t, strings.TrimSuffix(plain, "\n"))
	s.write(first, true)
	s.save(strings.NewReplacer("{ return", "{\n    return", ") }\n", ")\n}\n", "----\n", "---- \r\n").Replace(s.text()))
	s.write(first, false)
	s.write(second, true)
}

func TestTermLeavesOutWhatTheFileHas(t *testing.T) {
	s := newSolution(t, plain+"\nconst (\n\tother = 1\n\tstep  = 3\n)\n\nfunc sum(n int) int {\n\treturn NimSum([]int{n, step})\n}\n")
	s.write(hinted, true)
	s.prints("5")
	s.write(hinted, false)
}

func TestTermRefuses(t *testing.T) {
	s := newSolution(t, plain)
	s.write(first, true)
	written := s.text()
	edited := func(old, new string) string { return strings.Replace(written, old, new, 1) }
	for _, test := range []struct{ name, text, source, want string }{
		{name: "edited code", text: edited("uint(n)", "uint(n+1)"), source: first, want: "was edited"},
		{name: "edited package", text: edited("bits.", "mine."), source: second, want: "was edited"},
		{name: "added comment", text: edited("func termOnes", "// why?\nfunc termOnes"), source: second, want: "was edited"},
		{name: "own term", text: plain + second, source: second, want: "main.go:6: you have a term of your own"},
		{name: "own helper", text: plain + "var termOnes int\n", source: first, want: "termOnes of your own"},
		{name: "no beginning", text: edited("begin", "start"), source: second, want: "never began"},
		{name: "no end", text: edited("end, sum", "sum"), source: second, want: "lost its end marker"},
		{name: "two regions", text: written + beginMarker, source: second, want: "a second time"},
		{name: "syntax", text: plain + "func {", source: second, want: "a file that parses"},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := newSolution(t, test.text)
			_, err := Term(s.library(), s.path, "term", test.source, compiles)
			if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), "\n") {
				t.Errorf("got %v, want one line with %q", err, test.want)
			}
			if s.text() != test.text {
				t.Error("the file changed")
			}
		})
	}
	_, err := Term(nil, filepath.Join(t.TempDir(), "main.go"), "term", first, compiles)
	if err == nil || !strings.Contains(err.Error(), "there is no") {
		t.Errorf("without a file, got %v", err)
	}
}

func TestTermRenamesWhatClashes(t *testing.T) {
	for _, test := range []struct{ name, own, source, want string }{
		{name: "other constant", own: "const step = 4\n", source: hinted, want: "5"},
		{name: "other iota", own: "const (\n\tz = iota\n\ta\n)\n", want: "6",
			source: "func term(n int) int { return n + a }\nconst (a = iota; b)"},
		{name: "same variable", own: "var a = 1\n\nfunc init() { a = 9 }\n", want: "7",
			source: "func term(n int) int { return n + a }\nvar a = 1"},
		{name: "snippet", own: "func GCD(a, b int) int { return 1000 }\n", want: "2",
			source: "func term(n int) int { return GCD(n, 4) }\n"},
		{name: "package", own: "var bits int\n", source: first, want: "2"},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := newSolution(t, plain+"\n"+test.own)
			s.write(test.source, true)
			s.prints(test.want)
			s.write(test.source, false)
		})
	}
}
