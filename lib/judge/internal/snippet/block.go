package snippet

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"go/ast"
	"go/format"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// Format 1 of the block is
//
//	// ==== Grundy snippets, format 1: begin ====
//	BODY
//	// sums: SUM SUM ...
//	// ==== Grundy snippets: end ====
//
// The body is a sequence of pieces: declarations, and the comment groups
// between them. Each has a sum, so a piece may leave the block but none may
// change or enter unnoticed, whatever the library has become since.
//
// Solutions keep their blocks for good. The markers, the division into pieces
// and the way a sum is computed must never change within a format.
const (
	blockFormat = "1"
	beginMarker = "// ==== Grundy snippets, format " + blockFormat + ": begin ===="
	endMarker   = "// ==== Grundy snippets: end ===="
	sumsPrefix  = "// sums:"
	sumLength   = 5 // characters of base 64: 30 bits
	sumsPerLine = 15
)

var beginPattern = regexp.MustCompile(`^// ==== Grundy snippets, format (\w+): begin ====$`)

// isBlockLine reports whether a comment belongs to the block itself, and not to the code in it.
func isBlockLine(comment string) bool {
	comment = strings.TrimSpace(comment)
	return comment == beginMarker || comment == ownDivider || strings.HasPrefix(comment, sumsPrefix)
}

// wordSizeGuard opens every block and every paste.
const (
	wordSizeCheck = "const _ int = 1 << 62"
	wordSizeGuard = wordSizeCheck + " // the snippets need a 64-bit int\n"
)

const preamble = `// Copied by sync. To keep an edit, move that declaration above this block.

//lint:file-ignore U1000 Not all of a snippet may be in use.

` + wordSizeGuard

// raisedLine opens a block that cannot stand at the end of its file.
const raisedLine = "// This block is above your variables so that Go initialises them as if it were imported.\n\n"

// HasBlock reports whether a file has had snippets copied into it.
func HasBlock(src []byte) bool { return bytes.Contains(src, []byte(beginMarker)) }

// A block is the marked part of a solution.
type block struct {
	start, end int // offsets: the first byte of one marker, and past the last byte of the other
	pieces     []piece
	sums       []string // as recorded when it was written
	sumLines   []*ast.Comment
}

// A piece is a declaration, or a comment group outside any declaration.
type piece struct {
	declared // zero for a comment
	line     int
	sum      string
}

// findBlock returns the block of a solution, or nil if it has none.
func (s *solution) findBlock() (*block, error) {
	var begin, end *ast.Comment
	var sums []*ast.Comment
	for _, group := range s.syntax.Comments {
		for _, comment := range group.List {
			text := strings.TrimSpace(comment.Text)
			switch match := beginPattern.FindStringSubmatch(text); {
			case match != nil && match[1] != blockFormat:
				return nil, s.errorf(comment, "the snippet block has format %s, and this release reads only format %s: update Grundy", match[1], blockFormat)
			case match != nil && begin != nil:
				return nil, s.errorf(comment, "a second snippet block begins here (the first is at %s): delete one, with its markers", s.place(begin))
			case match != nil:
				begin = comment
			case text == endMarker && (begin == nil || end != nil):
				return nil, s.errorf(comment, "a snippet block ends here but never began: put back the line %q, or delete the rest of the block", beginMarker)
			case text == endMarker:
				end = comment
			case begin != nil && end == nil && strings.HasPrefix(text, sumsPrefix) && !s.inDeclaration(comment):
				sums = append(sums, comment)
			}
		}
	}
	if begin == nil {
		return nil, nil
	}
	if end == nil {
		return nil, s.errorf(begin, "the snippet block that begins here never ends: put back the line %q, or delete the block", endMarker)
	}
	for _, marker := range []*ast.Comment{begin, end} {
		start := s.offset(marker.Pos())
		if s.inDeclaration(marker) || marker.Pos() < s.headerEnd() || !isBlank(s.src[lineStart(s.src, start):start]) {
			return nil, s.errorf(marker, "a marker of the snippet block must be on a line of its own, below the imports and outside any declaration")
		}
	}

	b := &block{start: s.offset(begin.Pos()), end: lineEnd(s.src, s.offset(end.Pos())), sumLines: sums}
	var body []byte
	from := lineEnd(s.src, b.start)
	for _, comment := range sums {
		b.sums = append(b.sums, wordsOf(comment)...)
		body = append(body, s.src[from:s.offset(comment.Pos())]...)
		from = lineEnd(s.src, s.offset(comment.Pos()))
	}
	body = append(body, s.src[from:s.offset(end.Pos())]...)
	var err error
	b.pieces, err = splitPieces(body, s.fset.PositionFor(begin.Pos(), false).Line)
	return b, err
}

// wordsOf returns what a line of sums lists.
func wordsOf(line *ast.Comment) []string {
	return strings.Fields(strings.TrimPrefix(line.Text, sumsPrefix))
}

// splitPieces divides top-level Go text, which begins on line firstLine.
func splitPieces(body []byte, firstLine int) ([]piece, error) {
	src := append([]byte("package p;"), toLF(body)...)
	fset := token.NewFileSet()
	syntax, err := Parse(fset, "snippets", src)
	if err != nil {
		return nil, err
	}
	file := fset.File(syntax.Package)
	var pieces []piece
	add := func(node ast.Node, d declared) {
		text := src[file.Offset(node.Pos()):file.Offset(node.End())]
		if sum := Checksum(text); sum != "" {
			pieces = append(pieces, piece{d, firstLine - 1 + file.PositionFor(node.Pos(), false).Line, sum})
		}
	}
	comments := syntax.Comments
	for _, node := range syntax.Decls {
		for ; len(comments) > 0 && comments[0].Pos() < node.End(); comments = comments[1:] {
			if comments[0].Pos() < node.Pos() {
				add(comments[0], declared{})
			}
		}
		add(node, describe(node))
	}
	for _, group := range comments {
		add(group, declared{})
	}
	return pieces, nil
}

// Checksum digests a piece, leaving out all that gofmt may change. It returns ""
// if nothing else is there.
func Checksum(text []byte) string {
	var scan scanner.Scanner
	scan.Init(token.NewFileSet().AddFile("", -1, len(text)), text, nil, scanner.ScanComments)
	var words, commentLines []string
	dropLast := func(word string) {
		if n := len(words); n > 0 && words[n-1] == word {
			words = words[:n-1]
		}
	}
	for _, tok, literal := scan.Scan(); tok != token.EOF; _, tok, literal = scan.Scan() {
		switch tok {
		case token.COMMENT:
			for line := range strings.Lines(literal) {
				if line = plainComment(line); line != "" {
					commentLines = append(commentLines, line)
				}
			}
		case token.IDENT, token.STRING, token.CHAR:
			words = append(words, literal)
		case token.INT, token.FLOAT, token.IMAG:
			words = append(words, strings.ToLower(literal))
		case token.RPAREN, token.RBRACK, token.RBRACE:
			// A separator before a closing bracket comes and goes with the line break.
			dropLast(";")
			dropLast(",")
			words = append(words, tok.String())
		default:
			words = append(words, tok.String())
		}
	}
	dropLast(";")
	// Since Go 1.19 gofmt moves directives and links to the end of a comment.
	slices.Sort(commentLines)
	words = append(words, commentLines...)
	if len(words) == 0 {
		return ""
	}
	digest := sha256.Sum256([]byte(strings.Join(words, "\x00")))
	return base64.RawURLEncoding.EncodeToString(digest[:])[:sumLength]
}

// plainComment strips a comment line of white space and of what gofmt rewrites
// in doc comments: bullets, the # of a heading, "1)" and quotation marks.
func plainComment(line string) string {
	line = strings.Map(func(r rune) rune {
		if strings.ContainsRune(" \t\r\n\u00a0.)`'“”", r) {
			return -1
		}
		return r
	}, line)
	return strings.TrimLeft(strings.TrimSuffix(line, "*/"), "/*#+-•")
}

func sumsOf(pieces []piece) []string {
	sums := make([]string, len(pieces))
	for i, p := range pieces {
		sums[i] = p.sum
	}
	return sums
}

// holds reports whether the block has exactly the given pieces, and says so.
func (b *block) holds(pieces []piece) bool {
	sums := sumsOf(pieces)
	return b != nil && slices.Equal(sumsOf(b.pieces), sums) && slices.Equal(b.sums, sums)
}

// strangers returns the pieces of the block whose sums it does not record.
func (b *block) strangers() []piece {
	return slices.DeleteFunc(slices.Clone(b.pieces), func(p piece) bool { return slices.Contains(b.sums, p.sum) })
}

// joinDecls returns head followed by the declarations, with blank lines between.
func joinDecls(head string, decls []*decl) []byte {
	text := []byte(head)
	for _, d := range decls {
		text = append(append(append(text, '\n'), d.text...), '\n')
	}
	return text
}

// gofmt formats top-level Go text. Declarations that were lined up with their
// neighbours in the library need it once they stand apart.
func gofmt(text []byte) ([]byte, error) {
	const clause = "package p\n\n"
	formatted, err := format.Source(append([]byte(clause), text...))
	return bytes.TrimPrefix(formatted, []byte(clause)), err
}

// renderBlock returns the block that holds head and decls, the user's own last, without a final newline,
// or "" if old already is that block.
func renderBlock(head string, decls []*decl, old *block) (string, error) {
	firstOwn := len(decls)
	for firstOwn > 0 && decls[firstOwn-1].own {
		firstOwn--
	}
	body := joinDecls(head, decls[:firstOwn])
	if firstOwn < len(decls) {
		body = append(body, joinDecls("\n"+ownDivider+"\n", decls[firstOwn:])...)
	}
	// Formatting is the slow part and seldom changes a sum, so try without.
	if pieces, err := splitPieces(body, 1); err != nil || old.holds(pieces) {
		return "", err
	}
	body, err := gofmt(body)
	if err != nil {
		return "", err
	}
	pieces, err := splitPieces(body, 1)
	if err != nil || old.holds(pieces) {
		return "", err
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n", beginMarker, body)
	for sums := range slices.Chunk(sumsOf(pieces), sumsPerLine) {
		fmt.Fprintln(&text, sumsPrefix, strings.Join(sums, " "))
	}
	return text.String() + endMarker, nil
}

// BlockSpan returns the offsets between which a file has its copied snippets. They are equal if it has none.
func BlockSpan(src []byte) (start, end int) {
	start = max(bytes.Index(src, []byte(beginMarker)), 0)
	return start, start + max(bytes.Index(src[start:], []byte(endMarker)), 0)
}
