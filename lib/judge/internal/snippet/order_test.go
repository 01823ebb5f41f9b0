package snippet

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A libraryImporter gives the type checker the snippet packages, as well as the standard ones.
type libraryImporter map[string]*types.Package

func (i libraryImporter) Import(path string) (*types.Package, error) {
	if pkg := i[path]; pkg != nil {
		return pkg, nil
	}
	return standardImporter().Import(path)
}

func importerOf(t *testing.T, l *Library) libraryImporter {
	t.Helper()
	importer := libraryImporter{}
	for _, pkg := range l.packages {
		var files []*ast.File
		for _, d := range pkg.decls {
			files = append(files, d.file.syntax)
		}
		checked, err := (&types.Config{Importer: importer}).Check(importPrefix+pkg.dir, l.fset, slices.Compact(files), nil)
		if err != nil {
			t.Fatal(err)
		}
		importer[checked.Path()] = checked
	}
	return importer
}

// initialised returns a program's variables named mineN, in the order in which the compiler initialises them.
func initialised(t *testing.T, importer types.Importer, src string) (order []string, pkg *types.Package) {
	t.Helper()
	fset, info := token.NewFileSet(), &types.Info{}
	file, err := Parse(fset, "main.go", []byte(src))
	if err == nil {
		pkg, err = (&types.Config{Importer: importer}).Check("main", fset, []*ast.File{file}, info)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, src)
	}
	for _, initialiser := range info.InitOrder {
		if name := initialiser.Lhs[0].Name(); strings.HasPrefix(name, "mine") {
			order = append(order, name)
		}
	}
	return order, pkg
}

// mention returns an expression for an exported function, method or variable, or "" for anything else.
func mention(pkg *types.Package, d *decl) string {
	if len(d.names) == 0 || !d.names[0].IsExported() || !token.IsExported(d.typeOrName()) || d.kind != token.FUNC && d.kind != token.VAR {
		return ""
	}
	text := pkg.Name() + "." + d.typeOrName()
	if generic, ok := pkg.Scope().Lookup(d.typeOrName()).Type().(interface{ TypeParams() *types.TypeParamList }); ok && generic.TypeParams().Len() > 0 {
		text += "[" + strings.Repeat("int,", generic.TypeParams().Len()) + "]"
	}
	if d.receiver != "" {
		return "(*" + text + ")." + d.names[0].Name
	}
	return text
}

// variablesUsing returns a program whose variables, in a random order and layout, use a snippet or do not.
func variablesUsing(random *rand.Rand, path, snippet string) string {
	specs := []string{
		[]string{"mine0 = use(" + snippet + ")", "mine0 = through()", "mine0 = way{}.method()", "mine0 = stored()"}[random.Intn(4)],
		"mine1 = use(1)",
		"mine2 = use(" + []string{"2", "mine0", "mine1", "late", snippet}[random.Intn(5)] + ")",
		"mine3 = calls",
		"stored = func() int { return use(" + snippet + ") }",
		"late = 1",
	}
	random.Shuffle(len(specs), func(i, j int) { specs[i], specs[j] = specs[j], specs[i] })
	variables := []string{
		"var " + strings.Join(specs, "\n\n// A comment.\nvar "),
		"var (\n" + strings.Join(specs, "\n") + "\n)",
		"type first int; var " + strings.Join(specs, "; var "),
	}[random.Intn(3)]
	return program(fmt.Sprintf(`import %q

var calls int

%s

type way struct{}

func (way) method() int { return through() }
func through() int { return use(%s) }
func use(any) int { calls++; return calls }
func main() {}`, path, variables, snippet))
}

func TestVariablesAreInitialisedAsWithAnImport(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for _, c := range []struct {
		library *Library
		rounds  int
	}{{realLibrary(t), 1}, {toyLibrary(t), 20}} {
		l, importer := c.library, importerOf(t, c.library)
		isVariable := func(d *decl) bool { return d.kind == token.VAR && len(d.names) > 0 }
		unseen := slices.DeleteFunc(slices.Clone(l.decls), func(d *decl) bool { return !isVariable(d) })
		for _, d := range slices.Repeat(l.decls, c.rounds) {
			path := importPrefix + d.file.pkg.dir
			snippet := mention(importer[path], d)
			if snippet == "" || !slices.ContainsFunc(d.closure(), isVariable) {
				continue
			}
			src := variablesUsing(random, path, snippet)
			want, _ := initialised(t, importer, src)
			for _, text := range []string{string(mustSync(t, l, src).Source), expanded(t, l, src)} {
				got, pkg := initialised(t, importer, text)
				if diff := cmp.Diff(want, got); diff != "" {
					t.Fatalf("order (-imported +copied):\n%s\n%s", diff, src)
				}
				unseen = slices.DeleteFunc(unseen, func(d *decl) bool { return pkg.Scope().Lookup(d.title()) != nil })
			}
		}
		for _, d := range unseen {
			t.Errorf("no program had the variable %s", d.title())
		}
	}
}

func TestStartUpRunsAsWithAnImport(t *testing.T) {
	shipped, toy := realLibrary(t), toyLibrary(t)
	copies := libraryOf(t, map[string]string{"a/a.go": "package a\n\nvar now = 1\n\nvar First = now\n\nfunc Set() int { now = 2; return now }\n"})
	const reads = "var in = NewReader(os.Stdin)\nvar n = in.Int()\nvar s = in.Word()\n"
	// The first release left the block at the end.
	released := synced(t, shipped, program("func main() { fmt.Println(NewReader(os.Stdin).Int()) }"))
	released = replaced(t, released, "func main() { fmt.Println(NewReader(os.Stdin).Int()) }",
		strings.Replace(reads, "os.Stdin", `strings.NewReader("4 x")`, 1)+"func main() { fmt.Println(n, s) }")
	filled := synced(t, toy, program("var nine = Squares[3]\n\nfunc main() { fmt.Println(nine) }"))
	sources := []string{
		synced(t, shipped, program(reads+"func main() { fmt.Println(n, s) }")),
		synced(t, shipped, released),
		filled,
		synced(t, libraryOf(t, nil), filled), // the block has the only copy
		synced(t, copies, program("var two = Set()\n\nfunc main() { fmt.Println(First, two) }")),
	}
	want := []string{"3 101\n", "4 x\n", "9\n", "9\n", "1 2\n"}
	if diff := cmp.Diff(want, runAll(t, sources, "3 101")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTheBlockIsLastUnlessOrderMatters(t *testing.T) {
	l := realLibrary(t)
	const usual = `var in, out = NewReader(os.Stdin), NewWriter(os.Stdout)

var memo, inf = make([]int, 10), math.MaxInt

var read = func() int { return in.Int() }

func main() { out.Ints(read()) }`
	last := synced(t, l, program(usual))
	if !strings.HasSuffix(last, endMarker+"\n") {
		t.Errorf("the block is not last:\n%s", last)
	}
	const reads = "var n = read()\n\n"
	raised := synced(t, l, replaced(t, last, "func main", reads+"func main"))
	mustContain(t, raised, ")\n\n"+beginMarker+"\n"+raisedLine, endMarker+"\n\nvar in, out")
	if diff := cmp.Diff(last, synced(t, l, replaced(t, raised, reads, ""))); diff != "" {
		t.Errorf("the block does not return (-want +got):\n%s", diff)
	}
}
