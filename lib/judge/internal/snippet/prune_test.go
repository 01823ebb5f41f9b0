package snippet

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const pens = `
import "encoding/binary"

type Pen struct{ ink int }

func NewPen() *Pen                { return &Pen{ink: 1} }
func (p *Pen) Line() int          { return p.dip() }
func (p *Pen) dip() int           { return p.ink + int(binary.BigEndian.Uint64(make([]byte, 8))) }
func (p *Pen) Int() int           { return penFactor }
func (p *Pen) Uint64() uint64     { return 3 }
func (p *Pen) Pad() Pad           { return Pad{} }
func (p *Pen) Box() *Box[string]  { return &Box[string]{} }

const penFactor = 2

type Pad struct{}

func (Pad) Line() int      { return 10 }
func (Pad) Int() int       { return 20 }
func (Pad) String() string { return "pad" }

type Box[T any] struct{ item T }

func (b *Box[T]) Get() T   { return b.item }
func (b *Box[T]) Set(x T)  { b.item = x }
`

// pruneCases are bodies of main, with the methods that each must bring.
var pruneCases = []struct{ name, before, body, methods string }{
	{"by the receiver's type", "", "fmt.Println(NewPen().Line(), Pad{}.Int())", "Pen.Line Pen.dip Pad.Int Pad.String"},
	{"through a result", "", "fmt.Println(NewPen().Pad())", "Pen.Pad Pad.String"},
	{"of a generic type", "", "fmt.Println(NewPen().Box().Get())", "Pen.Box Box.Get"},
	{"a method value and expression", "", "f, g := NewPen().Int, (*Pen).Uint64; fmt.Println(f(), g(nil))", "Pen.Int Pen.Uint64"},
	{"an interface", "type liner interface{ Line() int }", "var l liner = Pad{}; fmt.Println(l.Line())", "Pad.Line Pad.String"},
	{"a type assertion", "", "_, ok := any(NewPen()).(interface{ Int() int }); fmt.Println(ok)", "Pen.Int"},
	{"a type switch in a local type", "", "type i interface{ Int() int }; switch any(NewPen()).(type) { case i: fmt.Println(1) }", "Pen.Int"},
	{"a type parameter", "func get[T interface{ Int() int }](x T) int { return x.Int() }", "fmt.Println(get(NewPen()))", "Pen.Int"},
	{"a receiver that came through the standard library", "", "var v atomic.Value; v.Store(Pad{}); fmt.Println(v.Load().(Pad).Int())", "Pad.Int Pad.String"},
	{"package rand", "type source interface{ rand.Source64 }", "_, ok := any(NewPen()).(source); fmt.Println(ok)", "Pen.Uint64"},
	{"an embedded type", "type mine struct{ *Box[int] }", "fmt.Println(mine{})", "Box.Get Box.Set"},
	{"an embedded alias", "type box = *Box[int]\ntype alias = Box[int]\ntype mine struct{ alias }", "fmt.Println(mine{})", "Box.Get Box.Set"},
	{"reflection", "", "fmt.Println(reflect.TypeOf(Pad{}).NumMethod())", "Pad.Line Pad.Int Pad.String"},
	{"a template", "import \"text/template\"", `template.Must(template.New("").Parse("{{.Int}}")).Execute(os.Stdout, Pad{})`, "Pad.Line Pad.Int Pad.String"},
	{"a keep line", "//judge:keep Box Pad", "fmt.Println(NewPen().Int())", "Pen.Int Pad.Line Pad.Int Pad.String Box.Get Box.Set"},
	{"the contestant's own method", "func (p *Pen) Twice() int { return 2 * p.Int() }", "fmt.Println(NewPen().Twice())", "Pen.Int"},
}

func methodsInBlock(t *testing.T, l *Library, src string) string {
	t.Helper()
	return strings.Join(slices.DeleteFunc(strings.Fields(inBlock(t, l, src)), func(title string) bool { return !strings.Contains(title, ".") }), " ")
}

func TestAPrunedProgramPrintsWhatTheWholeOneDoes(t *testing.T) {
	shipped := libraryOf(t, map[string]string{"game/pen.go": "package game\n" + pens})
	own := libraryOf(t, map[string]string{"mine/pen.go": "package mine\n" + pens})
	var sources []string
	for _, c := range pruneCases {
		src := program(c.before + "\nfunc main() { " + c.body + " }")
		pruned := synced(t, shipped, src)
		if diff := cmp.Diff(c.methods, methodsInBlock(t, shipped, pruned)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.name, diff)
		}
		sources = append(sources, pruned, synced(t, own, src))
	}
	outputs := runAll(t, sources, "")
	for i, c := range pruneCases {
		if pruned, whole := outputs[2*i], outputs[2*i+1]; pruned != whole || whole == "" {
			t.Errorf("%s: printed %q, and with whole types %q", c.name, pruned, whole)
		}
	}
	if got := methodsInBlock(t, own, sources[3]); !strings.Contains(got, "Pen.Uint64") || !strings.Contains(got, "Box.Set") {
		t.Errorf("the user's own types have only %s", got)
	}
}

func TestAReceiverOfUnknownTypeKeepsEveryNamesake(t *testing.T) {
	l := libraryOf(t, map[string]string{"game/pen.go": "package game\n" + pens})
	src := program("var pen, _ = slices.Clone([]*Pen{NewPen()})[0], Pad{}\n\nvar _ = pen.Int()")
	if got := methodsInBlock(t, l, string(mustSync(t, l, src).Source)); got != "Pen.Int Pad.Int Pad.String" {
		t.Errorf("copied %s", got)
	}
}

func TestMethodsComeAndGo(t *testing.T) {
	l := libraryOf(t, map[string]string{"game/pen.go": "package game\n" + pens})
	line, integer := program("var _ = NewPen().Line()"), program("var _ = NewPen().Int()")
	if diff := cmp.Diff(synced(t, l, integer), synced(t, l, replaced(t, synced(t, l, line), "Pen().Line()", "Pen().Int()"))); diff != "" {
		t.Errorf("(-fresh +resynced):\n%s", diff)
	}
	// An import that only a method left out would need is no clash.
	synced(t, l, program("var binary = NewPen().Int()"))
	mustRefuse(t, l, program("//judge:keep Pem\nvar _ = NewPen"), `"Pem"`, "did you mean Pen?")
	mustRefuse(t, l, program("//judge:keep NewPen\nvar _ = NewPen"), "names of types")
}

// TestUnseenCallsAreComplete looks for an interface of a plain package that a shipped type satisfies.
func TestUnseenCallsAreComplete(t *testing.T) {
	l := realLibrary(t)
	var shipped []*types.Named
	for _, pkg := range l.packages {
		if !pkg.decls[0].own {
			shipped = append(shipped, namedTypes(t, l, pkg)...)
		}
	}
	satisfied := 0
	for _, path := range plainPackages {
		pkg, err := standardImporter().Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			wanted, ok := pkg.Scope().Lookup(name).Type().Underlying().(*types.Interface)
			for _, typ := range shipped {
				if !ok || wanted.NumMethods() == 0 || !types.Implements(types.NewPointer(typ), wanted) {
					continue
				}
				satisfied++
				for method := range wanted.Methods() {
					if !slices.Contains(unseenCalls, method.Name()) && (method.Name() != randomCall || pkg.Name() != "rand") {
						t.Errorf("%s is a %s.%s, whose %s could be left out", typ, path, name, method.Name())
					}
				}
			}
		}
	}
	if satisfied == 0 {
		t.Error("not even the Writer was found to be an io.Writer")
	}
}

func namedTypes(t *testing.T, l *Library, pkg *libPackage) (named []*types.Named) {
	var files []*ast.File
	for _, d := range pkg.decls {
		files = append(files, d.file.syntax)
	}
	checked, err := (&types.Config{Importer: standardImporter()}).Check(pkg.name, l.fset, slices.Compact(files), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range checked.Scope().Names() {
		if object, ok := checked.Scope().Lookup(name).(*types.TypeName); ok && !object.IsAlias() {
			named = append(named, object.Type().(*types.Named))
		}
	}
	return named
}

func TestStrip(t *testing.T) {
	l := libraryOf(t, map[string]string{"game/a.go": "package game\n\n// Get gets.\n//\n//go:noinline\nfunc Get() string {\n\t// Why.\n\tprint() /* ends\n\tit */ print()\n\treturn /* this */ \"// kept\" // end\n}\n"})
	const own = "// Mine.\npackage main\n\nvar _ = Get // mine\n"
	const want = own + "\nconst _ int = 1 << 62\n\n//go:noinline\nfunc Get() string {\n\tprint()\n\tprint()\n\treturn \"// kept\"\n}\n"
	text := synced(t, l, own)
	for given, want := range map[string]string{
		text: want, text + "\n// After.\n": want + "\n// After.\n", own: own,
		text + "var after int\n":     want + "\nvar after int\n",
		string(toCRLF([]byte(text))): string(toCRLF([]byte(want))),
	} {
		got, err := l.Strip("main.go", []byte(given))
		if diff := cmp.Diff(want, string(got)); diff != "" || err != nil {
			t.Errorf("%v (-want +got):\n%s", err, diff)
		}
	}
}

func TestPastesAddUp(t *testing.T) {
	l := realLibrary(t)
	var imports, code string
	for _, names := range [][]string{{"GrundyTable"}, {"GrundySearch"}, {"Reader", "NewScoreSearch"}, {"NewWriter", "Mex"}} {
		moreImports, moreCode, err := l.PasteFor("a.go", []byte(program(imports+code)), names...)
		if imports, code = imports+moreImports, code+moreCode; err != nil {
			t.Fatal(err)
		}
	}
	if err := typeCheck("amd64", program(imports+code+"var _, _ = NewGrundySearch[int], NewReader(nil).Float")); err != nil {
		t.Error(err)
	}
	if got := strings.Count(code, wordSizeCheck); got != 1 {
		t.Errorf("the guard is there %d times", got)
	}
	if _, more, err := l.PasteFor("a.go", []byte(program(imports+code)), "Mex", "Reader"); more != "" || err != nil {
		t.Errorf("nothing is lacking, but got %v and\n%s", err, more)
	}
	pruned := synced(t, l, program("var _ = NewReader(nil).Int()"))
	if _, more, _ := l.PasteFor("a.go", []byte(pruned), "Reader"); !strings.Contains(more, ") Float(") || strings.Contains(more, ") Int(") {
		t.Errorf("for a file with part of the Reader, got\n%s", more)
	}
	if _, _, err := l.PasteFor("a.go", []byte(program("type Move int")), "NimWinningMove"); err == nil || !strings.Contains(err.Error(), "rename yours") {
		t.Errorf("beside another Move, got %v", err)
	}
}
