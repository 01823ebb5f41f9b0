package audit

import (
	"go/ast"
	"go/doc"
	"go/types"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestExportedNamesHaveDocComments(t *testing.T) {
	docs := map[string]string{}
	for _, entry := range shippedLibrary(t).Entries() {
		docs[entry.Name] = entry.Doc
	}
	for _, p := range shippedPackages(t) {
		for _, object := range p.objects() {
			if object.Exported() && docs[object.Name()] == "" {
				t.Errorf("%s: %s has no doc comment", fset.Position(object.Pos()), object.Name())
			}
		}
		for _, file := range p.files {
			for _, decl := range file.Decls {
				fn, ok := decl.(*ast.FuncDecl)
				if !ok || fn.Recv == nil || !fn.Name.IsExported() || fn.Doc != nil {
					continue
				}
				if receiver := types.ExprString(fn.Recv.List[0].Type); ast.IsExported(strings.TrimPrefix(receiver, "*")) {
					t.Errorf("%s: method %s has no doc comment", fset.Position(fn.Pos()), fn.Name)
				}
			}
		}
	}
}

var identifier = regexp.MustCompile(`\w+`)

// show marks an object, and the types that come with it: an example that calls
// NewGraph uses a Graph, and one that prints a struct uses its exported fields' types.
func (p snippetPackage) show(object types.Object, shown map[string]bool) {
	if shown[object.Name()] {
		return
	}
	shown[object.Name()] = true
	signature := object.Type().String()
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if field.Exported() {
				signature += " " + field.Type().String()
			}
		}
	}
	for _, word := range identifier.FindAllString(signature, -1) {
		if typeName, ok := p.Scope().Lookup(word).(*types.TypeName); ok {
			p.show(typeName, shown)
		}
	}
}

func TestFunctionsAndTypesAreInRunnableExamples(t *testing.T) {
	for _, p := range shippedPackages(t) {
		shown := map[string]bool{}
		for _, example := range doc.Examples(p.tests...) {
			if example.Output == "" {
				continue
			}
			for node := range ast.Preorder(example.Code) {
				selector, ok := node.(*ast.SelectorExpr)
				if !ok || types.ExprString(selector.X) != p.Name() {
					continue
				}
				if object := p.Scope().Lookup(selector.Sel.Name); object != nil {
					p.show(object, shown)
				}
			}
		}
		for _, object := range p.objects() {
			switch object.(type) {
			case *types.Func, *types.TypeName:
				if object.Exported() && !shown[object.Name()] {
					t.Errorf("%s: no Example with an Output uses %s", fset.Position(object.Pos()), object.Name())
				}
			}
		}
	}
}

var (
	fencedCode = regexp.MustCompile("(?ms)^```.*?^```")
	inlineCode = regexp.MustCompile("`[^`]+`")
	dottedName = regexp.MustCompile(`\w+(\.\w+)*`)
	// A name has a capital and, but for GCD, a small letter, unlike N, NAME and heaps.
	looksExported = regexp.MustCompile(`^[A-Z]\w*[a-z]|^GCD$`)
	link          = regexp.MustCompile(`\]\(([^)#]*)[^)]*\)`)
)

// quotedNames returns what Markdown text has in backquotes that looks like a
// snippet: Mex, game.Mex (as Mex) or Reader.Int, but not os.Stdin or README.md.
func quotedNames(text string) []string {
	var names []string
	for _, code := range inlineCode.FindAllString(fencedCode.ReplaceAllString(text, ""), -1) {
		code, _, _ = strings.Cut(code, "//")
		for _, name := range dottedName.FindAllString(code, -1) {
			if qualifier, rest, ok := strings.Cut(name, "."); ok && exists("lib", qualifier) {
				name = rest
			}
			if looksExported.MatchString(name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func TestTheLibraryGuideIsComplete(t *testing.T) {
	mentioned := quotedNames(readFile(t, "lib", "README.md"))
	known := map[string]bool{}
	for _, p := range snippetPackages(t) {
		for _, object := range p.objects() {
			name := object.Name()
			if !object.Exported() {
				continue
			}
			if p.isShipped() && !slices.ContainsFunc(mentioned, func(m string) bool { return m == name || strings.HasPrefix(m, name+".") }) {
				t.Errorf("lib/README.md does not mention `%s`", name)
			}
			known[name] = true
			for _, member := range members(object) {
				known[member], known[name+"."+member] = true, true
			}
			// XWins stands for every name that ends in Wins.
			for i := 1; i < len(name); i++ {
				known["X"+name[i:]] = known["X"+name[i:]] || ast.IsExported(name[i:])
			}
		}
	}
	for _, name := range mentioned {
		if !known[name] && name != "Example" {
			t.Errorf("lib/README.md mentions `%s`, which does not exist", name)
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages := "README.md lib/README.md lib/theory.md lib/CHANGELOG.md lib/judge/README.md lib/judge/explore.md problems/README.md"
	for page := range strings.FieldsSeq(pages) {
		dir, name := filepath.Split(page)
		text := inlineCode.ReplaceAllString(fencedCode.ReplaceAllString(readFile(t, dir, name), ""), "")
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			if target := match[1]; !strings.Contains(target, "://") && !exists(path.Join(dir, target)) {
				t.Errorf("%s links to %s, which does not exist", page, target)
			}
		}
	}
}
