package snippet

import (
	"fmt"
	"go/format"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib"
)

const mexSolution = "package main\n\nfunc main() {\n\tprintln(MexTwice(nil))\n}\n"

func TestAFileWithoutSnippetsIsUntouched(t *testing.T) {
	l := toyLibrary(t)
	for _, src := range []string{
		"package main\nimport \"os\"\nfunc main(){fmt.Println( undefined )}",
		"package other\r\n",
		program("const s = `\n" + beginMarker + "\n`\n/*\n" + endMarker + "\n*/"),
	} {
		if result := mustSync(t, l, src); result.Changed {
			t.Errorf("%q became %q", src, result.Source)
		}
	}
}

func TestTheWholeResult(t *testing.T) {
	got := synced(t, toyLibrary(t), program("const toyFactor = 3\n\nvar _ = Ones"))
	want := `package main

import "math/bits"

const toyFactor = 3

var _ = Ones

// ==== Grundy snippets, format 1: begin ====
// Copied by sync. To keep an edit, move that declaration above this block.

//lint:file-ignore U1000 Not all of a snippet may be in use.

const _ int = 1 << 62 // the snippets need a 64-bit int

// The rest is from your own packages.

// Ones counts the bits that are set.
func Ones(x uint) int { return bits.OnesCount(x) }

// sums: YFnIN ktiao T1bd0 qE0-X x1bMg 5dAFt bUa1U
// ==== Grundy snippets: end ====
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if err := typeCheck("386", got); err == nil || !strings.Contains(err.Error(), "overflows") {
		t.Errorf("on a 32-bit target: %v, want an overflow", err)
	}
}

func TestCommentsAreCopied(t *testing.T) {
	mustContain(t, synced(t, toyLibrary(t), mexSolution),
		"// Mex returns the least", "if value == mex { // a repeated value counts once\n", "const toyFactor = 2 // not three\n")
}

func TestOwnCodeIsNotReformatted(t *testing.T) {
	const code = "func   main( ) {\n  x:=%sLow   // kept\n        println( x ) }\n\n\n\nvar z,a=1,2\n"
	got := synced(t, toyLibrary(t), "package main\n"+strings.Replace(code, "%s", "toy.", 1))
	if diff := cmp.Diff("package main\n"+strings.Replace(code, "%s", "", 1), ownPart(got)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestADroppedQualifierKeepsAFileFormatted(t *testing.T) {
	src := program("type t struct {\n\ta toy.Counter // one\n\tb int         // two\n}")
	mustContain(t, synced(t, toyLibrary(t), src), "\ta Counter // one\n\tb int     // two\n")
}

func TestWhatIsNoLongerUsedIsRemoved(t *testing.T) {
	l := toyLibrary(t)
	text := synced(t, l, mexSolution)
	text = synced(t, l, replaced(t, text, "MexTwice(nil)", "Ones(1)"))
	if diff := cmp.Diff(synced(t, l, replaced(t, mexSolution, "MexTwice(nil)", "Ones(1)")), text); diff != "" {
		t.Errorf("(-fresh +resynced):\n%s", diff)
	}
	text = synced(t, l, replaced(t, text, "Ones(1)", "1"))
	if diff := cmp.Diff(replaced(t, mexSolution, "MexTwice(nil)", "1"), text); diff != "" {
		t.Errorf("with no snippet left (-want +got):\n%s", diff)
	}
}

func TestCodeAfterTheBlockIsKept(t *testing.T) {
	l := toyLibrary(t)
	const tail = "// late comes last.\nfunc late() int { return Ones(1) }\n"
	text := synced(t, l, synced(t, l, mexSolution)+tail)
	if !strings.HasSuffix(text, endMarker+"\n"+tail) {
		t.Errorf("the code after the block has moved:\n%s", text)
	}
	if got := inBlock(t, l, text); got != "Mex MexTwice toyFactor Ones" {
		t.Errorf("copied %s", got)
	}
}

func TestLineEndsAreKept(t *testing.T) {
	l := toyLibrary(t)
	src := program("var _, _ = Banner, toy.Mex")
	want := string(toCRLF([]byte(synced(t, l, src))))
	if diff := cmp.Diff(want, synced(t, l, string(toCRLF([]byte(src))))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	mustContain(t, synced(t, l, "package main\n\nvar a = 1\r\nvar _ = Mex\n"), "var a = 1\r\nvar _ = Mex\n")
}

func TestHandEditsStopSync(t *testing.T) {
	l := toyLibrary(t)
	text := synced(t, l, mexSolution)
	for _, c := range []struct{ name, old, new, want string }{
		{"a statement", "mex := 0", "mex := 1", "main.go:19: Mex was edited"},
		{"an operator", "value == mex", "value >= mex", "Mex was edited"},
		{"a constant", "toyFactor = 2", "toyFactor = 3", "toyFactor was edited"},
		{"a comment inside", "counts once", "counts twice", "Mex was edited"},
		{"a doc comment", "twice the mex", "thrice the mex", "a comment was edited"},
		{"a new function", "// MexTwice returns", "func mine() {}\n\n// MexTwice returns", "mine was edited or added"},
		{"a function after the sums", endMarker, "func mine() {}\n" + endMarker, "mine was edited or added"},
		{"the heading", "above this block.", "above this block. Mine!", "a comment was edited"},
		{"the directive", "be in use.", "be in use. Mine!", "a comment was edited"},
		{"the guard", "64-bit int", "64-bit int, mine", "a comment was edited"},
		{"a new comment", "// sums:", "// remember this\n\n// sums:", "a comment was edited or added"},
	} {
		t.Run(c.name, func(t *testing.T) {
			edited := replaced(t, text, c.old, c.new)
			mustRefuse(t, l, edited, c.want, "move the whole declaration above the block")
			// The edit is not lost even if nothing needs the block any more.
			mustRefuse(t, l, replaced(t, edited, "MexTwice(nil)", "1"), c.want)
		})
	}
}

func TestTextOnTheBlocksOwnLinesStopsSync(t *testing.T) {
	l := toyLibrary(t)
	text := synced(t, l, program("var _, _, _ = MexTwice, Least, Win"))
	lines, tried := strings.Split(text, "\n"), 0
	for i, line := range lines {
		if !isBlockLine(line) && line != endMarker {
			continue
		}
		tried++
		edits := []string{line + "!", strings.Replace(line, ": ", ": check ", 1)}
		for _, added := range []string{"n is odd here", "hello", "check again", "dp_2x", "偶数", "// x", "/* x */"} {
			edits = append(edits, line+" "+added)
		}
		for _, edit := range edits {
			if edit == line {
				continue
			}
			edited := []byte(strings.Join(slices.Concat(lines[:i], []string{edit}, lines[i+1:]), "\n"))
			if _, err := l.Sync("main.go", edited); err == nil {
				t.Errorf("sync accepts %q", edit)
			}
			if restored, err := l.Restore("main.go", edited); err != nil || string(restored.Source) != text {
				t.Errorf("sync --force does not discard %q: %v", edit, err)
			}
		}
	}
	if tried != 5 {
		t.Errorf("tried %d lines, want two markers, the divider and two lines of sums", tried)
	}
	mustRefuse(t, l, replaced(t, text, "\n"+endMarker, " mine\n"+endMarker), fmt.Sprintf(`main.go:%d: "mine" on this line of sums was edited`, len(lines)-2))
}

func TestTheSumsOfDeletedSnippetsAreNoEdit(t *testing.T) {
	version := func(n string) *Library {
		return libraryOf(t, map[string]string{"a/a.go": "package a\n\nconst A = " + n + "\n\nconst B = " + n + "\n"})
	}
	src := program("var _, _ = A, B")
	old := synced(t, version("1"), src)
	for _, c := range []struct{ deleted, library string }{
		{"const B = 1\n", "1"},
		{"const A = 1\n", "2"},
		{"const A = 1\n\nconst B = 1\n", "2"},
	} {
		l := version(c.library)
		if diff := cmp.Diff(synced(t, l, src), synced(t, l, replaced(t, old, c.deleted, ""))); diff != "" {
			t.Errorf("without %q (-fresh +updated):\n%s", c.deleted, diff)
		}
	}
}

func TestManyEditsGetFewLines(t *testing.T) {
	l := realLibrary(t)
	_, err := l.Sync("main.go", []byte(strings.ReplaceAll(synced(t, l, program("//judge:keep Reader")), "r.", "reader.")))
	if err == nil || strings.Count(err.Error(), "\n") > 4 || !strings.Contains(err.Error(), "sync --force") {
		t.Errorf("got %v", err)
	}
}

func TestDamagedMarkersStopSync(t *testing.T) {
	l := toyLibrary(t)
	text := synced(t, l, mexSolution)
	block := text[strings.Index(text, beginMarker):]
	mustRefuse(t, l, replaced(t, text, endMarker, ""), "main.go:9", "never ends")
	mustRefuse(t, l, replaced(t, text, beginMarker, ""), "never began")
	mustRefuse(t, l, text+"\n"+block, "a second snippet block", "main.go:9")
	mustRefuse(t, l, replaced(t, text, "format 1", "format 2"), "format 2", "update Grundy")
	mustRefuse(t, l, program("func main() {\n"+beginMarker+"\n}\n"+endMarker), "main.go:4", "outside any declaration")
	mustRefuse(t, l, program("var a = 1 "+beginMarker+"\n"+endMarker), "main.go:3", "a line of its own")
	mustRefuse(t, l, program(beginMarker+"\nimport \"os\"\n"+endMarker), "main.go:3", "below the imports")
}

func TestKeepingAnEdit(t *testing.T) {
	l := toyLibrary(t)
	text := synced(t, l, program("var _, _ = MexTwice, Win\n\nvar _ = new(Counter).Next"))
	const (
		function = "func MexTwice(values []int) int { return toyFactor * Mex(values) }\n"
		constant = "const toyFactor = 2 // not three\n"
		method   = "func (o Outcome) String() string { return toyNames[o] }\n"
		typ      = "// A Counter counts; its zero value is ready.\ntype Counter struct{ count int }\n"
		named    = "type Outcome int\n"
	)
	for _, c := range []struct{ name, old, new, note string }{
		{"a function, without its comment", function, strings.Replace(function, "*", "+", 1), ""},
		{"a constant", constant, "const toyFactor = 3\n", "toyFactor"},
		{"a method", method, "func (o Outcome) String() string { return \"\" }\n", "Outcome.String"},
		{"a type that only its methods use", typ, "type Counter struct{ count, more int }\n", "Counter"},
		{"a type that is no struct", named, "type Outcome uint8\n", "Outcome"},
	} {
		t.Run(c.name, func(t *testing.T) {
			moved := replaced(t, replaced(t, text, c.old, ""), beginMarker, c.new+"\n"+beginMarker)
			kept := synced(t, l, moved)
			mustContain(t, ownPart(kept), c.new)
			if notes := mustSync(t, l, kept).Notes; c.note != "" {
				mustContain(t, strings.Join(notes, "\n"), "your "+c.note+" in place of")
			}
			// Deleting the override brings the library's back.
			if diff := cmp.Diff(text, synced(t, l, replaced(t, kept, c.new+"\n", ""))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}

	t.Run("copied above, not cut", func(t *testing.T) {
		const edit = "const toyFactor = 3\n"
		both := replaced(t, replaced(t, text, constant, edit), beginMarker, edit+"\n"+beginMarker)
		if got := strings.Count(synced(t, l, both), edit); got != 1 {
			t.Errorf("the edit is there %d times", got)
		}
	})
}

func TestAChangedLibraryIsNoHandEdit(t *testing.T) {
	version := func(body string) *Library {
		return libraryOf(t, map[string]string{"a/a.go": "package a\n\n" + body + "\n"})
	}
	src := program("var _ = Get")
	old := synced(t, version("import \"os\"\n\n// Get is old.\nvar Get = helper\n\nvar helper = os.Args"), src)
	later := version("// Get is new.\nvar Get = 2")
	if diff := cmp.Diff(synced(t, later, src), synced(t, later, old)); diff != "" {
		t.Errorf("(-fresh +updated):\n%s", diff)
	}
	mustRefuse(t, later, replaced(t, old, "os.Args", "os.Stdin"), "helper was edited")

	// An edit that the library has adopted is not lost either.
	edited := replaced(t, synced(t, later, src), "Get = 2", "Get = 3")
	mustContain(t, synced(t, version("// Get is new.\nvar Get = 3"), edited), "Get = 3")
}

func TestFormattingIsNoHandEdit(t *testing.T) {
	// As gofmt left it before Go 1.19, and before it lowered 0X.
	const before = `// Get has a doc comment that gofmt rewrites.
//
//go:noinline
// [link]: https://example.com
//
// A Heading
//
// Some ` + "``quoted''" + ` text, and a [link]:
//  * one
//  + two
// Then:
//  1) three
// Code:
//     x := 1
func Get() int {
	/* a block
	comment */
	return len([]int{0XFF,
		2,
	})
}
`
	after, err := gofmt([]byte(before))
	if err != nil || string(after) == before {
		t.Fatalf("gofmt changed nothing: %v", err)
	}
	l := libraryOf(t, map[string]string{"a/a.go": "package a\n\n" + before})
	text := synced(t, l, program("var _ = Get"))
	touching := replaced(t, text, "\n\n"+beginMarker, "\n"+beginMarker) + "func late() {}\n"
	reformatted, err := format.Source([]byte(touching))
	if err != nil {
		t.Fatal(err)
	}
	for name, variant := range map[string]string{
		"an older gofmt":      replaced(t, text, string(after), before),
		"touching markers":    string(reformatted),
		"CRLF":                strings.ReplaceAll(text, "\n", "\r\n"),
		"mixed line ends":     strings.Replace(strings.ReplaceAll(text, "\n", "\r\n"), "\r\n", "\n", 1),
		"spaces for tabs":     strings.ReplaceAll(text, "\t", "    "),
		"trailing spaces":     strings.ReplaceAll(text, "\n", " \n"),
		"no final newline":    strings.TrimSpace(text),
		"a bracket pulled up": replaced(t, text, "2,\n\t})", "2})"),
	} {
		if result := mustSync(t, l, variant); result.Changed {
			t.Errorf("%s: rewritten as\n%s", name, result.Source)
		}
	}
}

// TestFormat1 opens a solution as the first release left it. Never regenerate that file.
func TestFormat1(t *testing.T) {
	data, err := os.ReadFile("testdata/format1/main.go")
	if err != nil {
		t.Fatal(err)
	}
	frozen := string(toLF(data))
	// Nothing of that day's library is needed to see that the block is intact...
	kept := synced(t, libraryOf(t, nil), frozen)
	// ...or that it is not.
	l := realLibrary(t)
	mustRefuse(t, l, replaced(t, frozen, "sum ^= size", "sum += size"), "NimSum was edited")

	updated := mustSync(t, l, frozen)
	if len(updated.Notes) > 0 {
		t.Errorf("it is not brought up to date: %q", updated.Notes)
	}
	for _, src := range []string{kept, string(updated.Source)} {
		if got := runAll(t, []string{src}, "3\n3 4 5\n")[0]; got != "0 1\n" {
			t.Errorf("printed %q", got)
		}
	}
}

func TestSyncFromSeveralGoroutines(t *testing.T) {
	src := program("import . \"math\"\n\nvar _, _, _ = MexTwice, Win, Pi")
	want := synced(t, toyLibrary(t), src)
	l := toyLibrary(t)
	var group sync.WaitGroup
	for range 8 {
		group.Add(1)
		go func() {
			defer group.Done()
			if result, err := l.Sync("main.go", []byte(src)); err != nil || string(result.Source) != want {
				t.Errorf("got %v and\n%s", err, result.Source)
			}
		}()
	}
	group.Wait()
}

// BenchmarkUnchanged is what the copier adds to each judging.
func BenchmarkUnchanged(b *testing.B) {
	result, err := realLibrary(b).Sync("main.go", []byte(program("var _, _, _ = NewReader, NewWriter, DAGGrundy")))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		l, err := Load(lib.Sources, "lib")
		if err != nil {
			b.Fatal(err)
		}
		if again, err := l.Sync("main.go", result.Source); err != nil || again.Changed {
			b.Fatal(err, again.Changed)
		}
	}
}
