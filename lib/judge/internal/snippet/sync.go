package snippet

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/format"
	"regexp"
	"slices"
	"strings"
)

// A Result is a solution with its snippets up to date.
type Result struct {
	Source  []byte   // the finished file
	Changed bool     // whether Source differs from what was given
	Notes   []string // what every run must say, such as an overridden declaration
	Used    []string // the library's names that the contestant's code uses, sorted
}

// errUnsound reports a fault in this package, caught before it could do harm.
var errUnsound = errors.New("sync could not rewrite this file safely and left it alone")

// Sync returns src with the snippets that it uses copied into its block, and
// its imports mended. A file that uses no snippet comes back as it is.
// Sync writes nothing; filename is only for messages.
func (l *Library) Sync(filename string, src []byte) (Result, error) {
	return l.sync(filename, src, mode{})
}

// Restore is Sync, but discards what was typed into the block.
func (l *Library) Restore(filename string, src []byte) (Result, error) {
	result, err := l.sync(filename, src, mode{discardEdits: true})
	if at := wholeBlock.FindIndex(src); err != nil && at != nil {
		// The block may no longer parse.
		if again, againErr := l.Sync(filename, slices.Concat(src[:at[0]], src[at[1]:])); againErr == nil {
			again.Changed = true
			return again, nil
		}
	}
	return result, err
}

// wholeBlock finds the markers by their rules of equal signs, since a search and replace may have reached their words,
// and takes in what was typed after them.
var wholeBlock = regexp.MustCompile(`(?ms)^// ==== [^\n]*, [^\n]* 1: [^\n]* ====[^\n]*$.*?^// ==== [^\n,]*: [^\n]* ====[^\n]*$\n?`)

// MendImports is Sync, but mends the imports even of a file that uses no snippet.
func (l *Library) MendImports(filename string, src []byte) (Result, error) {
	return l.sync(filename, src, mode{anyFile: true})
}

type mode struct{ discardEdits, anyFile, keepPlaces bool }

func (l *Library) sync(filename string, src []byte, m mode) (Result, error) {
	text := toLF(src)
	crlf := len(text) < len(src) && bytes.Equal(toCRLF(text), src)
	if !crlf {
		text = src // mixed line ends stay as they are
	}
	result, err := l.rewrite(filename, text, m)
	if err != nil {
		return Result{}, err
	}
	if !result.Changed {
		result.Source = src
		return result, nil
	}
	// A second pass checks the first, and its notes have the new line numbers.
	result, err = l.rewrite(filename, result.Source, mode{})
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w: %w", filename, errUnsound, err)
	}
	if result.Changed {
		return Result{}, fmt.Errorf("%s: %w", filename, errUnsound)
	}
	if crlf {
		result.Source = toCRLF(result.Source)
	}
	result.Changed = true
	return result, nil
}

// prepare reads a file, and plans the snippets for what it is once its qualifiers are gone.
func (l *Library) prepare(filename string, src []byte, m mode) (original *solution, p *plan, err error) {
	if original, err = l.readSolution(filename, src); err != nil {
		return nil, nil, err
	}
	if err := l.checkHandEdits(original); err != nil && !m.discardEdits {
		return nil, nil, err
	}
	s := original
	qualifiers, err := l.dropQualifiers(s)
	if err != nil {
		return nil, nil, err
	}
	if m.keepPlaces {
		qualifiers = s.keepingPlaces(qualifiers)
	}
	if len(qualifiers) > 0 {
		if s, err = l.readSolution(filename, apply(src, qualifiers)); err != nil {
			return nil, nil, err
		}
		s.qualified = original.qualified
	}
	if p, err = l.planFor(s); err != nil {
		return nil, nil, err
	}
	if name := s.syntax.Name; name.Name != "main" && p.concernsLibrary() {
		return nil, nil, s.errorf(name, "this is package %s, and snippets are copied only into package main", name.Name)
	}
	return original, p, nil
}

// concernsLibrary reports whether the solution uses a snippet, has a block, or imports a snippet package.
func (p *plan) concernsLibrary() bool {
	return len(p.queue) > 0 || p.solution.block != nil || p.lib.importedBy(p.solution)
}

func (l *Library) rewrite(filename string, src []byte, m mode) (Result, error) {
	original, p, err := l.prepare(filename, src, m)
	if err != nil {
		return Result{}, err
	}
	if !p.concernsLibrary() && !m.anyFile {
		return Result{Source: src}, nil
	}
	importEdits, err := p.mendImports()
	if err != nil {
		return Result{}, err
	}
	blockEdits, err := p.mendBlock()
	if err != nil {
		return Result{}, err
	}
	out := apply(p.solution.src, append(importEdits, blockEdits...))
	changed := !bytes.Equal(out, src)
	if changed && isFormatted(original.withoutBlock()) {
		// Dropping a qualifier can leave a column of comments out of line.
		if formatted, err := format.Source(out); err == nil {
			out = formatted
		}
	}
	return Result{Source: out, Changed: changed, Notes: p.notes, Used: p.used}, nil
}

func isFormatted(src []byte) bool {
	formatted, err := format.Source(src)
	return err == nil && bytes.Equal(formatted, src)
}

// importedBy reports whether the solution imports a snippet package.
func (l *Library) importedBy(s *solution) bool {
	for _, spec := range s.syntax.Imports {
		if l.packageAt(importOf(spec).path) != nil {
			return true
		}
	}
	return false
}

// mendBlock returns the edits, if any are needed, that add, replace, move or remove the block.
func (p *plan) mendBlock() ([]edit, error) {
	s := p.solution
	src, old := s.src, s.block
	var cut []edit
	if old != nil {
		cut = []edit{cutParagraph(src, old.start, old.end)}
	}
	if len(p.queue) == 0 {
		return cut, nil
	}
	first, head := p.blockMustPrecede(), preamble
	stays := old != nil && !bytes.Contains(src[old.start:old.end], []byte(strings.TrimSpace(raisedLine)))
	if first != nil {
		head, stays = raisedLine+preamble, old != nil && old.start < s.offset(first.Pos())
	}
	if stays {
		text, err := renderBlock(head, p.decls(), old)
		if err != nil || text == "" {
			return nil, err
		}
		return []edit{{old.start, old.end, text}}, nil
	}
	text, err := renderBlock(head, p.decls(), nil)
	if err != nil {
		return nil, err
	}
	if first != nil {
		return append(cut, s.insertAbove(first, text)), nil
	}
	return append(cut, edit{len(src), len(src), gapAfter(s.withoutBlock()) + text + "\n"}), nil
}

// insertAbove puts a paragraph before a declaration and its doc comment.
func (s *solution) insertAbove(node ast.Decl, text string) edit {
	at := s.offset(node.Pos())
	if doc := docOf(node); doc != nil {
		at = s.offset(doc.Pos())
	}
	if start := lineStart(s.src, at); isBlank(s.src[start:at]) {
		at = start
	}
	return edit{at, at, gapAfter(s.src[:at]) + text + "\n\n"}
}

// gapAfter returns the line breaks that make text end in a blank line.
func gapAfter(text []byte) string {
	trailing := text[len(bytes.TrimRight(text, " \t\r\n")):]
	gap := strings.Repeat("\n", max(0, 2-bytes.Count(trailing, []byte("\n"))))
	if gap == "" && text[len(text)-1] != '\n' {
		gap = "\n"
	}
	return gap
}
