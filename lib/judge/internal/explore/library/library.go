// Package library has the helpers of every guess. Explore runs them, and also prints them beside term, so what
// was checked is what gets submitted. So they are Go 1.18. In print, each name gets the prefix "term": Min is termMin.
package library

import (
	"embed"
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"grundy/lib/game"
)

// Forest is the snippet by the name that it has in a solution.
type Forest = game.Forest

//go:embed arguments.go grids.go lists.go numbers.go places.go trees.go wide.go words.go
var files embed.FS

const prefix = "term"

// Name returns the name under which a helper is printed.
func Name[Function any](helper Function) string {
	name := runtime.FuncForPC(reflect.ValueOf(helper).Pointer()).Name()
	return prefix + name[strings.LastIndexByte(name, '.')+1:]
}

// Has reports whether a helper is printed under this name.
func Has(name string) bool { return printed()[name] != "" }

var printedName = regexp.MustCompile(`\b` + prefix + `[A-Z]\w*`)

// Complete returns source, and after it the helpers that it calls and those that they call.
func Complete(source string) string {
	var done []string
	for wanted := printedName.FindAllString(source, -1); len(wanted) > 0; wanted = wanted[1:] {
		if text := printed()[wanted[0]]; text != "" && !slices.Contains(done, wanted[0]) {
			done = append(done, wanted[0])
			source += "\n" + text + "\n"
			wanted = append(wanted, printedName.FindAllString(text, -1)...)
		}
	}
	return source
}

// printed returns the text of each helper with its comment, by its printed name.
var printed = sync.OnceValue(func() map[string]string {
	// All the files are read as one text, so that an offset in it is a position.
	source := "package library\n"
	entries, _ := files.ReadDir(".")
	for _, entry := range entries {
		text, _ := files.ReadFile(entry.Name())
		source += firstDeclaration.FindString(string(text))
	}
	file, _ := parser.ParseFile(token.NewFileSet(), "", source, parser.ParseComments)
	isDeclared := map[string]bool{}
	for _, match := range declaration.FindAllStringSubmatch(source, -1) {
		isDeclared[match[1]] = true
	}
	texts, from := map[string]string{}, int(file.Name.End())-1
	for _, decl := range file.Decls {
		text := ""
		for node := range ast.Preorder(decl) {
			name, ok := node.(*ast.Ident)
			if ok && source[name.Pos()-2] != '.' && isDeclared[name.Name] {
				text, from = text+source[from:name.Pos()-1]+prefix, int(name.Pos())-1
			}
		}
		text, from = strings.TrimSpace(text+source[from:decl.End()-1]), int(decl.End())-1
		name := printedName.FindString(text)
		texts[name] = strings.Replace(text, "// "+strings.TrimPrefix(name, prefix), "// "+name, 1)
	}
	return texts
})

var (
	firstDeclaration = regexp.MustCompile(`(?s)\n(//|func ).*`)
	declaration      = regexp.MustCompile(`\n(?:func|var) (\w+)`)
)
