package snippet

import (
	"go/ast"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib"
)

func TestScopes(t *testing.T) {
	l := toyLibrary(t)
	for src, want := range map[string]string{
		`func f(Mex int) (Ones int) { return Mex + Ones }`:                       "",
		`func f(Counter Counter) { Counter.Next() }`:                             "Counter",
		`func f[Mex any](x Mex) {}`:                                              "",
		`type t[Clock any] struct{ c Clock; Counter }`:                           "Counter",
		`type t interface{ Mex(Ones int) Clock }`:                                "Clock",
		`var f func(Mex int) = func(Ones int) { _ = Ones }`:                      "",
		`func f() { { Mex := 1; _ = Mex }; Mex(nil) }`:                           "Mex",
		`func f() { Mex(nil); Mex := 1; _ = Mex }`:                               "Mex",
		`func f() { var Mex = Mex(nil); _ = Mex }`:                               "Mex",
		`func f() { const Low = 1; _ = Low }`:                                    "",
		`func f() { type Clock struct{ next *Clock } }`:                          "",
		`func f() { if Low := 1; Low > 0 {} else { _ = Low }; _ = High }`:        "High",
		`func f() { if Low := 1; Low > 0 {}; _ = Low }`:                          "Low",
		`func f() { for Low := 0; Low < 1; Low++ {} }`:                           "",
		`func f() { for _, Squares := range Squares { _ = Squares } }`:           "Squares",
		`func f() { for Low := range 3 { _ = Low }; for High = range 3 {} }`:     "High",
		`func f() { switch { case true: Low := 1; _ = Low; default: _ = Low } }`: "Low",
		`func f() { switch Low := 1; Low {} }`:                                   "",
		`func f(x any) { switch Clock := x.(type) { case Clock: _ = Clock } }`:   "Clock",
		`func f(x any) { switch Mex := x.(type) { case int: _ = Mex } }`:         "",
		`func f(c chan int) { select { case Low := <-c: _ = Low } }`:             "",
		`func f(c chan int) { select { case Low := <-c: ; default: _ = Low } }`:  "Low",
		`func f() { Mex: for { goto Mex } }`:                                     "",
		`func (Mex t) Ones() { Mex.Least() }`:                                    "",
		`func f() { undefined(func() { missing[Mex(nil)].x = nope{Ones(1)} }) }`: "Mex Ones",
		`var _ = [...]int{Win: 1}`:                                               "Win",
		`type m map[int]s; type s struct{ Low int }; var _ = m{High: {Low: 1}}`:  "High",
		`type s struct{ Low int }; var _ = map[s][]*s{{Low: 1}: {{Low: 2}}}`:     "",
		`func f() { type s struct{ Low int }; _ = s{Low: 1} }`:                   "",
		`type s struct{}; func f() { type s []int; _ = s{Win: 1} }`:              "Win",
		`var _ = image.Point{Mex: 1}; var _ = sort.IntSlice{Win: 1}`:             "Win",
		`type a b; type b a; var _ = a{Mex: 1}`:                                  "",
		`import Mex "math"; var _ = Mex.Pi`:                                      "",
	} {
		if diff := cmp.Diff(want, strings.Join(mustSync(t, l, program(src)).Used, " ")); diff != "" {
			t.Errorf("%s\nuses (-want +got):\n%s", src, diff)
		}
	}
}

// TestScopesAgreeWithTheTypeChecker compares the two on the whole library, where every name is declared.
func TestScopesAgreeWithTheTypeChecker(t *testing.T) {
	for _, pkg := range realLibrary(t).packages {
		fset := token.NewFileSet()
		var files []*ast.File
		for _, file := range pkg.files() {
			src, err := fs.ReadFile(lib.Sources, file.path)
			if err != nil {
				t.Fatal(err)
			}
			syntax, err := Parse(fset, path.Base(file.path), src)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, syntax)
		}
		info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
		checked, err := (&types.Config{Importer: standardImporter()}).Check(pkg.name, fset, files, info)
		if err != nil {
			t.Fatal(err)
		}
		var want, got []string
		for id, object := range info.Uses {
			if _, isPackage := object.(*types.PkgName); isPackage || object.Parent() == checked.Scope() || object.Parent() == types.Universe {
				want = append(want, fset.Position(id.Pos()).String()+" "+id.Name)
			}
		}
		for _, file := range files {
			for _, node := range file.Decls {
				for _, ref := range freeNames(node, pkg.typeNamed) {
					if !ref.unsure || slices.Contains(want, fset.Position(ref.name.Pos()).String()+" "+ref.name.Name) {
						got = append(got, fset.Position(ref.name.Pos()).String()+" "+ref.name.Name)
					}
				}
			}
		}
		slices.Sort(want)
		slices.Sort(got)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-type checker +resolver):\n%s", pkg.dir, diff)
		}
	}
}

// files returns the package's files that declare something.
func (p *libPackage) files() (files []*libFile) {
	for _, d := range p.decls {
		files = append(files, d.file)
	}
	return slices.Compact(files)
}
