package guess

import (
	"errors"
	"go/scanner"
	"go/token"
	"go/types"
	"regexp"
	"strings"
)

var printedName = regexp.MustCompile(`^term([A-Z]\w*)?$`)

// Renamed returns the source that Term gives, with another name in the place of term. The helpers get that name as
// their prefix, so that a solution can hold several such functions. The user's strings stay as they are.
func Renamed(source, name string) string {
	var text strings.Builder
	var scan scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(source))
	scan.Init(file, []byte(source), nil, scanner.ScanComments)
	from := 0
	for at, kind, literal := scan.Scan(); kind != token.EOF; at, kind, literal = scan.Scan() {
		// A doc comment and a panic's message begin with the name.
		word, isNamed := literal, kind == token.IDENT
		if rest, isComment := strings.CutPrefix(literal, "// "); kind == token.COMMENT && isComment {
			word, _, _ = strings.Cut(rest, " ")
			isNamed = strings.Contains(source, "func "+word+"(")
		} else if strings.HasPrefix(literal, `"term: `) {
			word, isNamed = "term", true
		}
		if isNamed && printedName.MatchString(word) {
			start := file.Offset(at) + strings.Index(literal, word)
			text.WriteString(source[from:start] + name)
			from = start + len("term")
		}
	}
	return text.String() + source[from:]
}

// CheckName returns an error if a function in a solution cannot have a name.
func CheckName(name string) error {
	isTaken := name == "main" || name == "init" || name == "_" || types.Universe.Lookup(name) != nil
	if !token.IsIdentifier(name) || isTaken || name != "term" && printedName.MatchString(name) {
		return errors.New("want a name for a Go function, such as wins, that Go and explore do not use themselves")
	}
	return nil
}
