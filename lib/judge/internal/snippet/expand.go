package snippet

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"path"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/judging/build"
)

// Expand returns a text for the compiler alone: src with its imports mended and its snippets after its last line.
// The file's own code keeps its line numbers, and a block that it has becomes empty lines.
func (l *Library) Expand(filename string, src []byte) (Result, error) {
	_, p, err := l.prepare(filename, src, mode{keepPlaces: true})
	if err != nil {
		return Result{}, err
	}
	s := p.solution
	add, unwanted := p.importChanges()
	var edits []edit
	for _, spec := range s.syntax.Imports {
		if unwanted(spec) {
			edits = append(edits, s.disable(spec)...)
		}
	}
	if b := s.block; b != nil {
		edits = append(edits, edit{start: b.start, end: b.end, text: lineBreaksOf(s.src[b.start:b.end])})
	}

	var head strings.Builder // what joins the last line of the imports
	for _, line := range add {
		head.WriteString("; import " + line)
	}
	var rest []*decl
	for _, d := range p.decls() {
		if d.kind == token.VAR {
			// Go initialises variables in the order of their declarations, and an imported package's come first.
			head.WriteString("; " + onOneLine(d.text))
		} else {
			rest = append(rest, d)
		}
	}
	at := s.offset(s.headerEnd())
	text := apply(s.src, append(edits, edit{start: at, end: at, text: head.String()}))
	if len(p.queue) > 0 {
		text = appendSnippets(text, rest)
	}
	return Result{Source: text, Changed: !bytes.Equal(text, src), Notes: p.notes, Used: p.used}, nil
}

// disable turns an import into one that has no effect, which unlike a cut is right wherever the import stands.
func (s *solution) disable(spec *ast.ImportSpec) []edit {
	replace := func(node ast.Node, text string) edit {
		return edit{start: s.offset(node.Pos()), end: s.offset(node.End()), text: text}
	}
	if spec.Name == nil {
		return []edit{replace(spec.Path, `_ "unsafe"`)}
	}
	return []edit{replace(spec.Name, "_"), replace(spec.Path, `"unsafe"`)}
}

func appendSnippets(text []byte, decls []*decl) []byte {
	text = append(text, '\n')
	nextLine := bytes.Count(text, []byte("\n")) + 1
	text = append(text, build.LineDirective("snippets", nextLine+1)+wordSizeGuard...)
	for _, d := range decls {
		text = append(text, '\n')
		if d.kept {
			text = append(text, build.LineDirective(d.file.path, d.line)...)
		} else {
			text = append(text, build.LineDirective(path.Join(importPrefix, d.file.path), d.line)...)
		}
		text = fmt.Appendln(text, d.text)
	}
	return text
}

// onOneLine returns a declaration without its comments and line breaks.
func onOneLine(text string) string {
	var scan scanner.Scanner
	scan.Init(token.NewFileSet().AddFile("", -1, len(text)), []byte(text), nil, 0)
	var words []string
	for {
		_, tok, literal := scan.Scan()
		switch {
		case tok == token.EOF:
			return strings.TrimSuffix(strings.Join(words, " "), " ;")
		case tok == token.STRING:
			value, _ := strconv.Unquote(literal)
			words = append(words, strconv.Quote(value))
		case tok.IsLiteral():
			words = append(words, literal)
		default:
			words = append(words, tok.String())
		}
	}
}

// keepingPlaces changes cuts so that the code after them stays on its lines, and if it can, in its columns.
func (s *solution) keepingPlaces(cuts []edit) []edit {
	var edits []edit
	for _, cut := range cuts {
		breaks := lineBreaksOf(s.src[cut.start:cut.end])
		if breaks == "" {
			cut.text = strings.Repeat(" ", cut.end-cut.start)
		} else {
			// Where it was, a line break could now end a statement. Beside another it means nothing.
			at := s.lineEndOutsideStrings(cut.end)
			edits = append(edits, edit{start: at, end: at, text: breaks})
		}
		edits = append(edits, cut)
	}
	return edits
}

// lineEndOutsideStrings is lineEnd, but passes over the lines of a raw string.
func (s *solution) lineEndOutsideStrings(offset int) int {
	at := lineEnd(s.src, offset)
	for node := range ast.Preorder(s.syntax) {
		if literal, ok := node.(*ast.BasicLit); ok && s.offset(literal.Pos()) < at && at < s.offset(literal.End()) {
			at = lineEnd(s.src, s.offset(literal.End()))
		}
	}
	return at
}

func lineBreaksOf(text []byte) string {
	return strings.Repeat("\n", bytes.Count(text, []byte("\n")))
}
