package snippet

import (
	"bytes"
	"errors"
	"go/ast"
	"go/scanner"
	"go/token"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// FuzzSync checks that Sync refuses a file or leaves the contestant's code and
// comments whole, and that a second run changes nothing.
func FuzzSync(f *testing.F) {
	l := toyLibrary(f)
	for _, src := range []string{
		mexSolution,
		"package main;import \"os\";/*f*/var a,b=toy.Low,os.Args // g",
		"package main;import(\"os\";t \"grundy/lib/toy\"/*a*/);import . \"fmt\" // b\nvar _=t.Win;func f(){Println(io.EOF)}",
		"\ufeffpackage main\r\n\r\nimport \"sort\" // c\r\n\r\nvar s = `\r\n` + Banner\r\n",
		program("import (\n\t// d\n\t\"os\"\n\n\t\"grundy/lib/tool\"\n)\n\ntype Counter struct{ count int }\n\nvar _, _ = Clock{}, tool.Roll // e"),
		program("func f[T any](x any) {\n\tswitch Mex := x.(type) {\n\tcase Clock:\n\t\t_ = map[int]Pair[T, T]{Low: {Ones: Mex}}\n\t}\n}"),
	} {
		f.Add([]byte(src))
		if result, err := l.Sync("main.go", []byte(src)); err != nil {
			f.Fatal(err)
		} else if len(result.Source) < 1000 {
			f.Add(append(result.Source, "var _ = Ones // after"...))
		}
	}
	f.Fuzz(func(t *testing.T, src []byte) { checkHarmless(t, l, src) })
}

// TestCommentsAndLineBreaksAnywhere tries each between every two tokens of
// files whose imports sync has to edit.
func TestCommentsAndLineBreaksAnywhere(t *testing.T) {
	l := toyLibrary(t)
	for _, src := range []string{
		"package main \n var _ = toy . Ones \n",
		"package main \n import \"io\" \n var _ , _ = Ones , io . EOF \n",
		"package main \n import t \"grundy/lib/toy\" \n import \"os\" \n var _ = t . Ones \n",
		"package main \n import ( \n o \"os\" \n \"io\" \n ) \n var _ , _ = Ones , io . EOF \n",
		"package main ; import ( \"os\" ; \"io\" ) ; var _ = Low",
		"package main \n type t int \n var _ = Low \n",
	} {
		words := strings.Split(src, " ")
		for gap := range len(words) + 1 {
			for _, extra := range []string{"/* kept */", "// kept\n", "/* kept\n*/", "\n", "\r\n", ";"} {
				checkHarmless(t, l, []byte(strings.Join(slices.Insert(slices.Clone(words), gap, extra), " ")))
			}
		}
	}
}

func checkHarmless(t *testing.T, l *Library, src []byte) {
	given := bytes.Clone(src)
	result, err := l.Sync("main.go", src)
	if errors.Is(err, errUnsound) || !bytes.Equal(given, src) {
		t.Errorf("%v\n%q", err, given)
	}
	if err != nil {
		return
	}
	if again, err := l.Sync("main.go", result.Source); err != nil || again.Changed {
		t.Fatalf("second run: %v\n%s\nbecame\n%s", err, result.Source, again.Source)
	}
	code, comments := ownTokens(t, l, src)
	newCode, newComments := ownTokens(t, l, result.Source)
	if diff := cmp.Diff(code, newCode); diff != "" {
		t.Errorf("code (-before +after):\n%s", diff)
	}
	if diff := cmp.Diff(comments, newComments); diff != "" {
		t.Errorf("comments of %q (-before +after):\n%s", src, diff)
	}
}

// ownTokens returns the tokens outside the block and the imports, without
// qualifiers, and the words of the comments outside the block.
func ownTokens(t *testing.T, l *Library, src []byte) (code, comments []string) {
	s, err := l.readSolution("main.go", src)
	if err != nil {
		t.Fatal(err)
	}
	qualifiers := map[string]bool{"toy": true, "tool": true}
	for _, d := range s.own {
		for node := range ast.Preorder(d.node) {
			if selector, ok := node.(*ast.SelectorExpr); ok && l.byName[selector.Sel.Name] != nil {
				if id, ok := selector.X.(*ast.Ident); ok {
					qualifiers[id.Name] = true
				}
			}
		}
	}
	file := token.NewFileSet().AddFile("", -1, len(src))
	var scan scanner.Scanner
	scan.Init(file, src, nil, scanner.ScanComments)
	words := map[string]bool{}
	for pos, tok, literal := scan.Scan(); tok != token.EOF; pos, tok, literal = scan.Scan() {
		at, n := file.Offset(pos), len(code)
		switch {
		case s.block != nil && s.block.start <= at && at < s.block.end:
		case tok == token.COMMENT:
			for _, word := range strings.FieldsFunc(literal, func(r rune) bool { return r < 'a' || r > 'z' }) {
				words[word] = true
			}
		case at < s.offset(s.headerEnd()) || tok == token.SEMICOLON:
		case l.byName[literal] != nil && n >= 2 && code[n-1] == "." && qualifiers[code[n-2]]:
			code = append(code[:n-2], literal)
		case literal != "":
			code = append(code, literal)
		default:
			code = append(code, tok.String())
		}
	}
	return code, slices.Sorted(maps.Keys(words))
}
