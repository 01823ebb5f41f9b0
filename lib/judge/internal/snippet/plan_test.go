package snippet

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestClashesNameBothPlaces(t *testing.T) {
	l := toyLibrary(t)
	for _, c := range []struct {
		name, src string
		want      []string
	}{
		{"a global sort", "var sort int\nvar _ = Mex", []string{"main.go:3", `var sort clashes with the import "sort"`, "lib/toy/toy.go:11"}},
		{"a function bits", "var _ = Ones\nfunc bits() {}", []string{"main.go:4", `"math/bits"`, "lib/toy/toy.go:29"}},
		{"another package called sort", "import sort \"os\"\nvar _, _ = Mex, sort.Args", []string{"main.go:3", `sort "os"`, "lib/toy/toy.go:11"}},
		{"a builtin redeclared", "func cap() {}\nvar _ = Larger", []string{"main.go:3", "cap hides the builtin", "lib/tool/tool.go:23"}},
		{"a builtin as an import's name", "import len \"os\"\nvar _ = Larger", []string{"main.go:3", "builtin len", "lib/tool/tool.go:23"}},
		{"another kind", "var Mex int\nvar _ = MexTwice", []string{"main.go:3", "var Mex clashes with the func Mex", "lib/toy/toy.go:11", "MexTwice"}},
		{"part of a const group", "const Draw = 5\nvar _ = Win", []string{"main.go:3", "Draw", "whole", "lib/toy/toy.go:58"}},
		{"half of a pair of variables", "var Low = 5\nvar _ = High", []string{"main.go:3", "Low", "lib/toy/toy.go:100"}},
		{"an import named like a dependency", "import Mex \"os\"\nvar _ = MexTwice", []string{"main.go:3", "Mex", "lib/toy/toy.go:11"}},
		{"a dot import against a dependency", "import . \"bufio\"\nvar _ = ReadAll", []string{"main.go:3", "NewReader", "lib/tool/tool.go:17"}},
		{"a qualified name beside a local", "func f() {\n\tMex := 1\n\ttoy.Mex([]int{Mex})\n}", []string{"main.go:5", "your Mex at main.go:4", "lib/toy/toy.go:11"}},
		{"a qualified name beside a parameter", "func f(Mex int) { toy.Mex(nil) }", []string{"your Mex at main.go:3"}},
		{"a qualified name beside a function", "func Mex() int {\n\treturn toy.Mex(nil)\n}", []string{"main.go:4", "your Mex at main.go:3"}},
		{"a qualified name beside a dot import", "import . \"strings\"\nvar _ = tool.NewReader", []string{"main.go:4", "imported at main.go:3"}},
		{"a comment inside a qualified name", "var _ = toy. /* why */ Mex", []string{"main.go:3", "comment"}},
		{"a mistyped qualified name", "import \"grundy/lib/toy\"\nvar _ = toy.Mxe", []string{"main.go:4", "no snippet Mxe", "did you mean Mex?"}},
		{"a dot import that does not exist", "import . \"math/nothing\"\nvar _ = Mex", []string{"main.go:3", "no package math/nothing"}},
		{"a syntax error", "var _ = Mex(\nfunc", []string{"main.go:4"}},
	} {
		t.Run(c.name, func(t *testing.T) { mustRefuse(t, l, program(c.src), c.want...) })
	}
	mustRefuse(t, l, "package toy\n\nvar _ = Mex\n", "main.go:1", "package main")
	mustRefuse(t, l, "\xff\xfep\x00a\x00", "UTF-16")
	mustRefuse(t, l, "// A solution.\rpackage main\r", "CR alone")
}

func TestOverridesAreNoted(t *testing.T) {
	l := toyLibrary(t)
	toy := filepath.Join("lib", "toy", "toy.go")
	for src, want := range map[string][]string{
		"func Mex([]int) int { return 0 }\nvar _ = MexTwice": {"main.go:3: copied code uses your Mex in place of the one at " + toy + ":11"},
		"func (*Counter) Next() int { return 0 }":            {"main.go:3: copied code uses your Counter.Next in place of the one at " + toy + ":91"},
		// The line is that of the finished file, which has gained an import.
		"const toyFactor = 3\nvar _ = MexTwice":          {"main.go:5: copied code uses your toyFactor in place of the one at " + toy + ":26"},
		"func Mex([]int) int { return 0 }\nvar _ = Ones": nil,
	} {
		if diff := cmp.Diff(want, mustSync(t, l, program(src)).Notes); diff != "" {
			t.Errorf("%s\nnotes (-want +got):\n%s", src, diff)
		}
	}
}

func TestAPastedTypeGetsOnlyMethodsThatItLacks(t *testing.T) {
	l := toyLibrary(t)
	const pasted = "type Counter struct{ count, more int }\n\n"
	if mustSync(t, l, program(pasted+"var c Counter")).Changed {
		t.Error("methods were copied that nothing calls")
	}
	if got := inBlock(t, l, synced(t, l, program(pasted+"var _ = new(Counter).Next()"))); got != "Counter.Next" {
		t.Errorf("copied %q, want Counter.Next", got)
	}
}

func TestUnfaithfulSnippetsAreRefused(t *testing.T) {
	const lookup = "package mine\nvar table [3]int\nfunc Get() int { return table[0] }\n"
	for _, c := range []struct {
		name  string
		files map[string]string
		want  []string
	}{
		{"init", map[string]string{"a.go": lookup + "func init() { table[0] = 1 }"}, []string{"Get (lib/mine/a.go:3)", "func init at lib/mine/a.go:4"}},
		{"init in another file", map[string]string{"a.go": lookup, "b.go": "package mine\nfunc init() { fill() }\nfunc fill() { table[0] = 1 }"}, []string{"table", "func init at lib/mine/b.go:2"}},
		{"var _", map[string]string{"a.go": lookup + "var _ = fill()\nfunc fill() int { table[0] = 1; return 0 }"}, []string{"Get", "var _ = fill() at lib/mine/a.go:4"}},
		{"a function literal called at once", map[string]string{"a.go": lookup + "var _ = func() int { table[0] = 1; return 0 }()"}, []string{"Get", "start-up"}},
		{"a build constraint", map[string]string{"a.go": "//go:build linux\n\n" + lookup}, []string{"Get", "//go:build linux"}},
		{"a platform's file", map[string]string{"a_amd64.go": lookup}, []string{"Get", "one platform"}},
		{"assembly", map[string]string{"a.go": "package mine\nfunc Get() int"}, []string{"Get", "no body"}},
		{"an embedded file", map[string]string{"a.go": "package mine\nimport \"embed\"\n//go:embed x\nvar Get embed.FS"}, []string{"Get", "embeds"}},
		{"a dot import", map[string]string{"a.go": "package mine\nimport . \"fmt\"\nfunc Get() { Println() }"}, []string{"Get", `. "fmt"`}},
		{"another snippet package", map[string]string{"a.go": "package mine\nimport \"grundy/lib/toy\"\nvar Get = toy.Mex"}, []string{"Get", "only the standard library"}},
		{"an undeclared name", map[string]string{"a.go": "package mine\nvar Get = limit"}, []string{"Get", "limit"}},
		{"main", map[string]string{"a.go": "package mine\nvar Get = main\nfunc main() {}"}, []string{"main (lib/mine/a.go:3)"}},
		{"declared twice", map[string]string{"a.go": lookup, "b.go": "package mine\nfunc Get() {}"}, []string{"lib/mine/a.go:3", "lib/mine/b.go:2"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			files := map[string]string{"mine/other.go": "package mine\nfunc Fine() {}\n"}
			for name, text := range c.files {
				files["mine/"+name] = text
			}
			l := libraryOf(t, files)
			mustRefuse(t, l, program("var _ = Get"), c.want...)
			synced(t, l, program("var _ = Fine"))
		})
	}
}

func TestClashesBetweenPackages(t *testing.T) {
	l := libraryOf(t, map[string]string{
		"a/a.go": "package a\nimport \"math/rand\"\nfunc Both() {}\nvar A = helper\nfunc helper() {}\nvar RandA = rand.Int\nfunc max() {}\nvar MaxA = max",
		"b/b.go": "package b\nimport \"crypto/rand\"\nfunc Both() {}\nvar B = helper\nfunc helper() {}\nvar RandB = rand.Int\nvar MaxB = max(1, 2)",
	})
	synced(t, l, program("var _, _ = A, RandB"))
	mustRefuse(t, l, program("var _ = Both"), "main.go:3", "lib/a/a.go:3", "lib/b/b.go:3")
	mustRefuse(t, l, program("var _, _ = A, B"), "helper", "lib/a/a.go:5", "lib/b/b.go:5")
	mustRefuse(t, l, program("var _, _ = RandA, RandB"), "math/rand", "crypto/rand", "lib/a/a.go:6", "lib/b/b.go:6")
	mustRefuse(t, l, program("var _, _ = MaxA, MaxB"), "lib/a/a.go:7", "lib/b/b.go:7")
	mustRefuse(t, l, program("var _, _ = MaxA, max(1, 2)"), "main.go:3", "lib/a/a.go:7")
	if mustSync(t, l, program("var _ = max(1, 2)")).Changed {
		t.Error("the builtin max was taken for a snippet")
	}
}

func TestLoadTakesOnlySnippetPackages(t *testing.T) {
	l := libraryOf(t, map[string]string{
		"embed.go":           "package lib\nvar Sources int",
		"judge/main.go":      "package judge\nvar Judge int",
		"cmd/main.go":        "package main\nvar Command int",
		"testdata/a.go":      "broken",
		"_old/a.go":          "broken",
		"mine/.#a.go":        "broken",
		"mine/a_test.go":     "broken",
		"mine/notes.txt":     "broken",
		"mine/testdata/a.go": "broken",
		"mine/gen.go":        "//go:build ignore\n\npackage mine\nvar Ignored int",
		"mine/a.go":          "\ufeffpackage mine\r\n\r\n// Mine is mine.\r\nconst Mine = `a\r\nb`\r\nconst hidden = 1\r\n",
	})
	if diff := cmp.Diff([]Entry{{"Mine", "mine/a.go", "Mine is mine.\n"}}, l.Entries()); diff != "" {
		t.Errorf("entries (-want +got):\n%s", diff)
	}
	mustContain(t, synced(t, l, program("var _ = Mine")), "// Mine is mine.\nconst Mine = `a\nb`\n")

	_, err := Load(fstest.MapFS{"mine/a.go": {Data: []byte("package mine\nfunc (")}}, "lib")
	if err == nil || !strings.Contains(err.Error(), "a.go:2") {
		t.Errorf("a library file that does not parse gave %v", err)
	}
}

func TestPaste(t *testing.T) {
	l := toyLibrary(t)
	imports, code, err := l.Paste("toy.Ones", "Counter.Next", "Roll", "Ones")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff("import (\n\t\"math/bits\"\n\tmrand \"math/rand\"\n)\n", imports); diff != "" {
		t.Errorf("imports (-want +got):\n%s", diff)
	}
	if err := typeCheck("amd64", program(imports+code+"var _, _, _ = Ones, Roll, new(Counter).Next")); err != nil {
		t.Error(err)
	}
	if _, _, err := l.Paste("toy.mex"); err == nil || err.Error() != `there is no snippet "toy.mex"; did you mean Mex?` {
		t.Errorf("a mistyped name gave %v", err)
	}
}

func TestAMovedTypeKeepsItsMethods(t *testing.T) {
	l := libraryOf(t, map[string]string{"a/a.go": "package a\n\ntype Coin int\n\nfunc (Coin) String() string { return \"\" }\n"})
	text := synced(t, l, program("var _ Coin"))
	moved := replaced(t, replaced(t, text, "type Coin int\n", ""), "var _ Coin\n", "var _ Coin\n\ntype Coin uint8\n")
	if got := inBlock(t, l, synced(t, l, moved)); got != "Coin.String" {
		t.Errorf("copied %q, want Coin.String", got)
	}
	// A type written from scratch, with the library's still in the block, is another type.
	if got := inBlock(t, l, synced(t, l, text+"\ntype Coin string\n")); got != "" {
		t.Errorf("copied %q, want nothing", got)
	}
}
