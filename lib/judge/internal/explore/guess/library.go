package guess

import (
	"embed"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"regexp"
	"sync"
)

// A Library gives helpers by name. They are both run by explore and printed beside a guess, so that what was
// checked is what gets submitted. They are Go 1.18, and each name begins with "term" and is in one library only.
type Library func() map[string]string

var helperName = regexp.MustCompile(`\bterm[A-Z]\w*`)

// NewLibrary returns the declarations of some embedded Go files, each with its comment.
func NewLibrary(files embed.FS) Library {
	return sync.OnceValue(func() map[string]string {
		texts := map[string]string{}
		names, _ := fs.Glob(files, "*.go")
		for _, name := range names {
			src, _ := files.ReadFile(name)
			positions := token.NewFileSet()
			file, _ := parser.ParseFile(positions, name, src, parser.ParseComments)
			for _, decl := range file.Decls {
				start := decl.Pos()
				if f, ok := decl.(*ast.FuncDecl); ok && f.Doc != nil {
					start = f.Doc.Pos()
				} else if v, ok := decl.(*ast.GenDecl); ok && v.Doc != nil {
					start = v.Doc.Pos()
				}
				text := string(src[positions.Position(start).Offset:positions.Position(decl.End()).Offset])
				texts[helperName.FindString(text)] = text
			}
		}
		return texts
	})
}

//go:embed helpers.go
var helperFiles embed.FS

var commonHelpers = NewLibrary(helperFiles)

// withHelpers returns source, and after it the helpers that it calls and those that they call.
func withHelpers(source string, libraries []Library) string {
	unprinted := map[string]string{}
	for _, library := range libraries {
		maps.Copy(unprinted, library())
	}
	for wanted := helperName.FindAllString(source, -1); len(wanted) > 0; wanted = wanted[1:] {
		if text, ok := unprinted[wanted[0]]; ok {
			delete(unprinted, wanted[0])
			source += "\n" + text + "\n"
			wanted = append(wanted, helperName.FindAllString(text, -1)...)
		}
	}
	return source
}
