package guess

import (
	"fmt"
	"go/format"
	"maps"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/input"
)

// Term returns the Go function term, which gives a guess's answers to a question, and then its helpers.
// A Number is returned modulo mod unless that is 0. The remarks end its comment.
func Term(q input.Question, g Guess, mod int, remarks ...string) string {
	q.Columns = g.Limits().Narrow(q.Columns)
	write := func(reserved []string) *Function {
		f := &Function{Question: q, Mod: mod, file: &file{reserved: reserved, carried: map[int]string{}}}
		f.Use(commonHelpers)
		f.Linef("if %s {\npanic(\"term: the input is out of range\")\n}", strings.Join(outOfRange(q.Columns), " ||\n"))
		g.Write(f)
		return f
	}
	// A later part of the guess may need a name that an earlier one would take, so a draft collects those names.
	draft := write(nil)
	f := write(draft.reserved)

	result := "the answer"
	if q.Sense == input.Winner {
		result = "1 if the player to move wins, and otherwise 0"
	}
	if mod != 0 {
		result += fmt.Sprintf(", modulo %d", mod)
	}
	comment := "// term returns " + result + ":\n//\n"
	for _, line := range g.Statement() {
		comment += "//\t" + line + "\n"
	}
	sentences := []string{"It panics unless " + strings.Join(Ranges(q.Columns), "; ") + ".", "It takes " + strings.Join(f.times, ", and ") + "."}
	comment += "//\n" + Comment(append(sentences, remarks...)...)

	for _, place := range slices.Sorted(maps.Keys(f.carried)) {
		f.helpers = append(f.helpers, f.carried[place])
	}
	declarations := append([]string{f.source("term")}, f.helpers...)
	source := strings.Join(f.imports, "") + comment + strings.Join(declarations, "\n\n") + "\n"
	tidy, err := format.Source([]byte(withHelpers(source, f.libraries)))
	if err != nil {
		panic(fmt.Sprintf("guess.Term: %v in\n%s", err, source))
	}
	return string(tidy)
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

// Ranges says in words what the ranges of the columns are.
func Ranges(columns input.Columns) (clauses []string) {
	between := func(what string, r input.Range) {
		if r.Lo == r.Hi {
			clauses = append(clauses, fmt.Sprintf("%s = %s", what, Power(r.Lo)))
		} else {
			clauses = append(clauses, fmt.Sprintf("%s <= %s <= %s", Power(r.Lo), what, Power(r.Hi)))
		}
	}
	for _, c := range columns {
		switch c.Kind {
		case input.Integer, input.Flag:
			between(c.Name, c.Values)
		case input.Vertex:
			clauses = append(clauses, c.Name+" is a vertex")
		case input.List:
			between(c.Name+"[i]", c.Values)
		case input.Word:
			clauses = append(clauses, fmt.Sprintf("%s has only the letters %q", c.Name, c.Letters))
		case input.Tree:
			clauses = append(clauses, c.Name+" is rooted at vertex 0")
		}
		if first := firstOfGroup(columns, c); first.Name != c.Name {
			clauses = append(clauses, fmt.Sprintf("len(%s) = len(%s)", c.Name, first.Name))
		} else if c.Kind.HasLength {
			between("len("+c.Name+")", c.Lengths)
		}
	}
	return clauses
}

func firstOfGroup(columns input.Columns, c input.Column) input.Column {
	for _, other := range columns {
		if c.Group != 0 && other.Group == c.Group {
			return other
		}
	}
	return c
}

// outOfRange returns, for each column, the Go condition that it breaks its range.
func outOfRange(columns input.Columns) (conditions []string) {
	number := func(n int) string { return strings.Replace(Power(n), "0^", "e", 1) }
	outside := func(code string, r input.Range) string {
		return fmt.Sprintf("%s < %s || %[1]s > %[3]s", code, number(r.Lo), number(r.Hi))
	}
	length := func(c input.Column) string {
		if c.Kind == input.Tree {
			return "len(" + c.Name + ".Parent)"
		}
		return "len(" + c.Name + ")"
	}
	for _, c := range columns {
		var tests []string
		if first := firstOfGroup(columns, c); first.Name != c.Name {
			tests = append(tests, length(c)+" != "+length(first))
		} else if c.Kind.HasLength {
			tests = append(tests, outside(length(c), c.Lengths))
		}
		switch c.Kind {
		case input.Integer:
			tests = append(tests, outside(c.Name, c.Values))
		case input.Flag:
			tests = append(tests, outside("termIndicator("+c.Name+")", c.Values))
		case input.Vertex:
			tests = append(tests, fmt.Sprintf("%s < 0 || %[1]s >= %s", c.Name, length(columns[columns.Index(input.Tree)])))
		case input.List:
			tests = append(tests, fmt.Sprintf("!termWithin(%s, %s, %s)", c.Name, number(c.Values.Lo), number(c.Values.Hi)))
		case input.Word:
			tests = append(tests, fmt.Sprintf("!termSpelled(%s, %q)", c.Name, c.Letters))
		case input.Tree:
			tests = append(tests, c.Name+".Parent[0] != -1")
		}
		conditions = append(conditions, strings.Join(tests, " || "))
	}
	return conditions
}
