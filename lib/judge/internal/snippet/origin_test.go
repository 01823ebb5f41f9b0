package snippet

import (
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var (
	shippedNumbers = map[string]string{"count/gcd.go": `package count
func GCD(a, b int) int { return -1 }
func Twice(x int) int { return 2 * x }
type Tree struct{ Parent []int }
func NewTree() *Tree { return &Tree{Parent: nil} }`}

	ownNumbers = map[string]string{"mine/mine.go": `package mine
import "math/bits"
// MyGcd is mine.
func MyGcd(a, b int) int { return helper{a}.ones() + b }
type helper struct{ x int }
func (h helper) ones() int { return bits.OnesCount(uint(h.x)) }
func GCD(a, b int) int { return 7 }
func Unused() {}`}
)

func merged(sets ...map[string]string) map[string]string {
	all := map[string]string{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
}

func TestWhatIsInUseOutlivesItsPackage(t *testing.T) {
	before := synced(t, libraryOf(t, merged(shippedNumbers, ownNumbers)), program("var _, _, _, _ = MyGcd, GCD, Twice, Unused"))
	for name, other := range map[string]string{
		"no package":               "package other",
		"another helper elsewhere": "package other\nvar helper = 5\nvar Other = helper",
	} {
		l := libraryOf(t, merged(shippedNumbers, map[string]string{"other/a.go": other}))
		if diff := cmp.Diff(before, synced(t, l, before)); diff != "" {
			t.Errorf("%s (-before +after):\n%s", name, diff)
		}
		mustContain(t, strings.Join(mustSync(t, l, before).Notes, "\n"), "keeps MyGcd, helper, helper.ones, GCD, Unused")
		after := synced(t, l, replaced(t, before, "Twice, Unused", "1, 2"))
		if got := inBlock(t, l, after); got != "MyGcd helper helper.ones GCD" {
			t.Errorf("%s: kept %s", name, got)
		}
		mustContain(t, after, "// MyGcd is mine.", "return 7", `"math/bits"`)
	}
}

func TestABlockWithoutADividerKeepsTheUsersNames(t *testing.T) {
	body := strings.Replace(preamble, "//lint:file-ignore U1000 Not all of a snippet may be in use.", undividedLine, 1) +
		"\nfunc GCD(a, b int) int { return 7 }\n\nfunc Mex() int { return 0 }\n"
	pieces, _ := splitPieces([]byte(body), 1)
	src := program("var _, _ = GCD, Mex\n\n" + beginMarker + "\n" + body + "\n" + sumsPrefix + " " + strings.Join(sumsOf(pieces), " ") + "\n" + endMarker)
	l := libraryOf(t, merged(shippedNumbers, map[string]string{"game/mex.go": "package game\nfunc Mex() int { return 1 }"}))
	mustContain(t, synced(t, l, src), "func Mex() int { return 1 }\n\n"+ownDivider+"\n\nfunc GCD(a, b int) int { return 7 }")
}

func TestTheUsersPackageWins(t *testing.T) {
	shipped, both := libraryOf(t, shippedNumbers), libraryOf(t, merged(shippedNumbers, ownNumbers))
	const mine, theirs = "return 7", "return -1"
	mustContain(t, synced(t, both, program("var _ = GCD")), mine)
	mustContain(t, synced(t, both, program("var _ = mine.GCD")), mine)
	mustContain(t, synced(t, both, program("var _ = count.GCD")), theirs)
	mustRefuse(t, both, program("var _, _ = GCD, count.GCD"), "lib/count/gcd.go:2", "lib/mine/mine.go:7")
	mustRefuse(t, both, program("var _, _ = mine.GCD, count.GCD"), "lib/count/gcd.go:2", "lib/mine/mine.go:7")
	if _, code, _ := both.Paste("GCD"); !strings.Contains(code, mine) {
		t.Errorf("pasted\n%s", code)
	}
	// A solution that was written with Grundy's keeps its meaning.
	result := mustSync(t, both, synced(t, shipped, program("var _ = GCD")))
	if mustContain(t, strings.Join(result.Notes, "\n"), "GCD is Grundy's"); result.Changed {
		t.Errorf("it became\n%s", result.Source)
	}
}

func TestCodeThatLeansOnOldDetailsKeepsItsBlock(t *testing.T) {
	version := func(field, more string) *Library {
		return libraryOf(t, map[string]string{"game/a.go": "package game\n" + more + "\ntype Box struct{ " + field + " int }\n" +
			"func NewBox() *Box { return &Box{" + field + ": 1} }\nfunc (b *Box) Get() int { return b." + field + " }\nfunc Extra() {}\n"})
	}
	old, later := version("old", ""), version("fresh", "import \"strings\"\nvar _ = strings.Cut\nfunc init2() {}")
	for _, src := range []string{
		"var _ = NewBox().old",
		"func (b *Box) Get() int { return 2 * b.old }\n\nvar _ = NewBox().Get()",
		"type Box struct{ old, more int }\n\nvar _ = NewBox().Get()",
	} {
		before := synced(t, old, program(src))
		if diff := cmp.Diff(before, synced(t, later, before)); diff != "" {
			t.Errorf("%s (-before +after):\n%s", src, diff)
		}
		mustContain(t, strings.Join(mustSync(t, later, before).Notes, "\n"), "keeps the older snippets")
		mustContain(t, synced(t, later, before+"\nvar _ = Extra\n"), "func Extra", "old: 1")
	}
	// Any other solution is brought up to date, whatever else is wrong with it.
	before := synced(t, old, program("var _ = NewBox().Get()")) + "\nvar _ = undefined\n"
	mustContain(t, string(mustSync(t, later, before).Source), "fresh: 1")
}

// TestFormat1WithAMovedMethod moves a private method of the first release's Reader above its block, as the manual advises for an edit.
func TestFormat1WithAMovedMethod(t *testing.T) {
	data, err := os.ReadFile("testdata/format1/main.go")
	if err != nil {
		t.Fatal(err)
	}
	text := string(toLF(data))
	start := strings.Index(text, "func (r *Reader) scan(")
	method := text[start : start+strings.Index(text[start:], "\n}\n")+3]
	moved := replaced(t, replaced(t, text, method, ""), beginMarker, method+"\n"+beginMarker)
	if got := runAll(t, []string{synced(t, realLibrary(t), moved)}, "3\n3 4 5\n")[0]; got != "0 1\n" {
		t.Errorf("printed %q", got)
	}
}

func TestAnUnrelatedDeclarationIsNamed(t *testing.T) {
	l := realLibrary(t)
	mustRefuse(t, l, program("type Move struct{ from, to int }\n\nvar _ = NimWinningMove"), "main.go:3: your Move", "lib/game/move.go:", "rename yours")
	mustRefuse(t, l, program("type Graph [][]int\n\nvar _ = DAGGrundy"), "main.go:3: your Graph", "lib/game/graph.go:", "rename yours")
	mustRefuse(t, l, program("func Mex(a, b int) int { return a }\n\nvar _ = GrundyTable"), "main.go:3: your Mex", "rename yours")
	synced(t, l, program("type Move struct{ from, to int }\n\ntype Graph [][]int\n\nvar _ = NimSum"))

	// A package that is broken by itself is not the override's fault.
	broken := libraryOf(t, map[string]string{"a/a.go": "package a\nconst limit = 1\nvar Get string = limit"})
	mustSync(t, broken, program("const limit = 2\n\nvar _ = Get"))
}

func TestEverySnippetChecksWithoutTheStandardLibrary(t *testing.T) {
	l := realLibrary(t)
	for _, pkg := range l.packages {
		if faults := l.checkTypes(nil, pkg.decls).errors; len(faults) > 0 && !pkg.decls[0].own {
			t.Errorf("%s: %v", pkg.dir, faults)
		}
	}
}
