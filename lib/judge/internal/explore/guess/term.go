package guess

import (
	"fmt"
	"go/format"
	"maps"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// Term returns the Go function term, which gives a guess's answers to a question, and then its helpers.
// A Number is returned modulo mod unless that is 0. The remarks end its comment.
func Term(q input.Question, g Guess, mod int, remarks ...string) string {
	q.Columns = g.Limits().Narrow(q.Columns)
	_, outOfRange := q.Columns.Ranges()
	write := func(reserved []string) *Function {
		f := &Function{Question: q, Mod: mod, file: &file{reserved: reserved, carried: map[int]string{}}}
		f.Linef("if %s {\npanic(\"term: the input is out of range\")\n}", strings.Join(outOfRange, " ||\n"))
		g.Write(f)
		return f
	}
	// A later part of the guess may need a name that an earlier one would take, so a draft collects those names.
	draft := write(nil)
	f := write(draft.reserved)
	for _, place := range slices.Sorted(maps.Keys(f.carried)) {
		f.helpers = append(f.helpers, f.carried[place])
	}
	declarations := append([]string{f.source("term")}, f.helpers...)
	source := strings.Join(f.imports, "") + f.comment(g, remarks) + strings.Join(declarations, "\n\n") + "\n"
	tidy, err := format.Source([]byte(library.Complete(source)))
	if err != nil {
		panic(fmt.Sprintf("guess.Term: %v in\n%s", err, source))
	}
	return string(tidy)
}

func (f *Function) comment(g Guess, remarks []string) string {
	result := "the answer"
	if f.Sense == input.Winner {
		result = "1 if the player to move wins, and otherwise 0"
	}
	if f.Mod != 0 {
		result += fmt.Sprintf(", modulo %d", f.Mod)
	}
	comment := "// term returns " + result + ":\n//\n"
	for _, line := range g.Statement() {
		comment += "//\t" + line + "\n"
	}
	sentences := []string{
		"It panics unless " + f.Columns.RangeText() + ".",
		"It takes " + strings.Join(f.times, ", and ") + ".",
	}
	return comment + "//\n" + Comment(append(sentences, remarks...)...)
}

// Comment returns the lines of a Go comment, with each sentence on lines of its own.
func Comment(sentences ...string) string {
	const width = 110 // with the last word, about that of the snippets' comments
	var text strings.Builder
	for _, sentence := range sentences {
		line := "//"
		for _, word := range strings.Fields(sentence) {
			if len(line) > width {
				text.WriteString(line + "\n")
				line = "//"
			}
			line += " " + word
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}
