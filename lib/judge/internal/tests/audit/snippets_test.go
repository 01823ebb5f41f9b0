package audit

import (
	"go/ast"
	"go/build"
	"go/format"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func exportedNames(packages []snippetPackage) []string {
	var names []string
	for _, p := range packages {
		for _, object := range p.objects() {
			if object.Exported() {
				names = append(names, object.Name())
			}
		}
	}
	return names
}

// checkPaste compiles what `snippet NAME...` prints in an empty package main.
func checkPaste(t *testing.T, names ...string) {
	t.Helper()
	imports, code, err := shippedLibrary(t).Paste(names...)
	if err != nil {
		t.Fatal(err)
	}
	if imports != "" {
		imports += "\n"
	}
	src := "package main\n\n" + imports + code
	pasted, err := typeCheck([]*ast.File{parse(t, "paste.go", src)}, nil)
	if err != nil {
		t.Fatalf("the paste of %s does not compile: %v", names, err)
	}
	if formatted, err := format.Source([]byte(src)); len(names) > 1 && (err != nil || string(formatted) != src) {
		t.Errorf("the paste of %s is not gofmt-clean (%v)", names, err)
	}
	for _, name := range names {
		if pasted.Scope().Lookup(name) == nil {
			t.Errorf("the paste of %s lacks it", name)
		}
	}
	for _, p := range shippedPackages(t) {
		for _, original := range p.objects() {
			if copied, ok := pasted.Scope().Lookup(original.Name()).(*types.TypeName); ok && len(members(copied)) != len(members(original)) {
				t.Errorf("in the paste of %s, %s has %v, want %v", names, copied.Name(), members(copied), members(original))
			}
		}
	}
}

// members returns the names of a type's fields and methods.
func members(object types.Object) []string {
	var names []string
	if named, ok := object.Type().(*types.Named); ok {
		for method := range named.Methods() {
			names = append(names, method.Name())
		}
	}
	switch underlying := object.Type().Underlying().(type) {
	case *types.Struct:
		for field := range underlying.Fields() {
			names = append(names, field.Name())
		}
	case *types.Interface:
		for method := range underlying.Methods() {
			names = append(names, method.Name())
		}
	}
	return names
}

func TestEachSnippetCompilesWhenPasted(t *testing.T) {
	for _, name := range exportedNames(shippedPackages(t)) {
		checkPaste(t, name)
	}
}

func TestAllSnippetsCompileWhenPastedTogether(t *testing.T) {
	checkPaste(t, exportedNames(shippedPackages(t))...)
}

func TestNamesAreUnique(t *testing.T) {
	fmtPackage, err := standard.Import("fmt")
	if err != nil {
		t.Fatal(err)
	}
	owners := map[string]string{}
	for _, name := range types.Universe.Names() {
		owners[name] = "the language"
	}
	for _, name := range fmtPackage.Scope().Names() {
		if token.IsExported(name) {
			owners[name] = "fmt"
		}
	}
	for _, p := range shippedPackages(t) { // a user's package may have any of these names, and wins
		for _, object := range p.objects() {
			if owner, taken := owners[object.Name()]; taken {
				t.Errorf("%s: %s is also a name of %s", fset.Position(object.Pos()), object.Name(), owner)
			}
			owners[object.Name()] = p.dir
		}
	}
}

// A contestant's names are single words, or begin with an everyday word, as readInt and maxN do.
var (
	topicPrefix   = regexp.MustCompile(`^([a-z]{3,})[A-Z]`)
	everydayWords = strings.Fields(`abs add all ans best big build calc can cell check cnt dfs bfs div edge
		fast find gcd get has inf init input inv last lcm make max min mod mul new next node num out
		pair parse pow prev print read res run scan set solve sort sub sum write`)
)

func TestUnexportedNamesCarryTheirTopic(t *testing.T) {
	for _, p := range shippedPackages(t) {
		for _, object := range p.objects() {
			match := topicPrefix.FindStringSubmatch(object.Name())
			if !object.Exported() && (match == nil || slices.Contains(everydayWords, match[1])) {
				t.Errorf("%s: a contestant might pick the name %s: begin it with its topic, as in wythoffSqrt", fset.Position(object.Pos()), object.Name())
			}
		}
	}
}

func TestSnippetsImportOnlyTheStandardLibrary(t *testing.T) {
	for _, p := range snippetPackages(t) {
		for _, path := range p.imports {
			if found, err := build.Import(path, "", build.FindOnly); err != nil || !found.Goroot {
				t.Errorf("%s imports %s", p.dir, path)
			}
		}
	}
}

func TestNothingRunsAtStartUp(t *testing.T) {
	for _, p := range shippedPackages(t) {
		computed := func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncLit:
				return false
			case *ast.CallExpr:
				if p.info.Types[node].Value == nil && !p.info.Types[node.Fun].IsType() {
					t.Errorf("%s: this call runs at start-up", fset.Position(node.Pos()))
				}
			case *ast.CompositeLit:
				if _, isMap := p.info.TypeOf(node).Underlying().(*types.Map); isMap {
					t.Errorf("%s: this map is built at start-up", fset.Position(node.Pos()))
				}
			}
			return true
		}
		for _, file := range p.files {
			for _, decl := range file.Decls {
				if fn, ok := decl.(*ast.FuncDecl); !ok {
					ast.Inspect(decl, computed)
				} else if fn.Recv == nil && fn.Name.Name == "init" {
					t.Errorf("%s: func init runs at start-up", fset.Position(fn.Pos()))
				}
			}
		}
	}
}

// TestFilesNameWhatTheyNeed serves people who paste whole files from a web view.
func TestFilesNameWhatTheyNeed(t *testing.T) {
	for _, p := range shippedPackages(t) {
		uses, extends := fileLinks(p)
		for _, file := range p.files {
			name := fileOf(file.Pos())
			firstLine, _, _ := strings.Cut(readFile(t, p.dir, name), "\n")
			var named []string
			if list, ok := strings.CutPrefix(strings.TrimSpace(firstLine), "// Needs: "); ok {
				named = strings.Split(list, ", ")
			}
			together := slices.DeleteFunc(slices.Clone(p.files), func(other *ast.File) bool {
				return other != file && !slices.Contains(named, fileOf(other.Pos()))
			})
			// A file may also name those that hold more methods of the types it needs.
			allowed := reachable(name, uses, extends)
			_, err := typeCheck(together, nil)
			if err != nil || !slices.IsSorted(named) || slices.ContainsFunc(named, func(other string) bool { return !slices.Contains(allowed, other) }) {
				t.Errorf("%s/%s says that it needs %q, but it needs %q", p.dir, name, strings.Join(named, ", "), strings.Join(reachable(name, uses), ", "))
			}
		}
	}
}

// fileLinks returns, for each file, the files whose declarations it uses, and those that add methods to its types.
func fileLinks(p snippetPackage) (uses, extends map[string][]string) {
	uses, extends = map[string][]string{}, map[string][]string{}
	for id, object := range p.info.Uses {
		if from := fileOf(id.Pos()); object.Pkg() == p.Package && !slices.Contains(uses[from], fileOf(object.Pos())) {
			uses[from] = append(uses[from], fileOf(object.Pos()))
		}
	}
	for _, object := range p.objects() {
		if named, ok := object.Type().(*types.Named); ok && named.Obj() == object {
			for method := range named.Methods() {
				extends[fileOf(object.Pos())] = append(extends[fileOf(object.Pos())], fileOf(method.Pos()))
			}
		}
	}
	return uses, extends
}

// reachable returns, sorted, the other files that the links lead to from start.
func reachable(start string, links ...map[string][]string) []string {
	found := []string{start}
	for i := 0; i < len(found); i++ {
		for _, link := range links {
			for _, next := range link[found[i]] {
				if !slices.Contains(found, next) {
					found = append(found, next)
				}
			}
		}
	}
	return slices.Sorted(slices.Values(found[1:]))
}
