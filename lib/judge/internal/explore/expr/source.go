package expr

import (
	"embed"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

//go:embed helpers_numbers.go helpers_lists.go
var helperFiles embed.FS

// Go returns a Go 1.18 function `term` with the formula's columns as its parameters, and the helpers that it calls.
// Its result is modulo mod unless that is 0. The remarks go into its comment.
func (f Formula) Go(mod int, remarks ...string) string {
	p := f.printer(true)
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }

	line("// term returns %s:\n//", []string{"the answer", "1 if the player to move wins, and otherwise 0", "the answer"}[f.Play]+modulo(mod))
	for _, statement := range f.Statement() {
		line("//\t%s", statement)
	}
	limits := "numbers up to " + Power(int(p.scale.largest))
	if f.Columns.List() >= 0 {
		limits += " and lists of up to " + Power(int(p.scale.length))
	}
	line("//\n// It is exact for %s, and panics beyond that or below the table.\n// It takes %s.", limits, f.time())
	for _, remark := range remarks {
		line("// %s", remark)
	}
	var parameters []string
	for _, column := range f.Columns {
		parameters = append(parameters, column.Name+[]string{" int", " []int"}[Indicator(column.IsList)])
	}
	line("func term(%s) int {", strings.Join(parameters, ", "))
	text.WriteString(p.guards())
	text.WriteString(p.body(mod))
	line("}")
	source := text.String()
	tidy, err := format.Source([]byte(source + helpersOf(source)))
	if err != nil {
		panic(fmt.Sprintf("Formula.Go: %v in\n%s", err, source))
	}
	return string(tidy)
}

func modulo(mod int) string {
	if mod == 0 {
		return ""
	}
	return fmt.Sprintf(", modulo %d", mod)
}

func (f Formula) time() string {
	times := []string{[]string{"O(1) time", "O(n) time for a list of n"}[Indicator(f.Body.Has(TheList))]}
	for _, op := range Operators {
		if op.time != "" && f.Body.Has(op) && !slices.Contains(times, op.time) {
			times = append(times, op.time)
		}
	}
	switch sorts := slices.Index(times, bySorting); {
	case sorts >= 0:
		times = slices.Delete(times, sorts, sorts+1)
		fallthrough
	case f.Sorted && f.Body.Has(TheList):
		times[0] = "O(n log n) time for a list of n"
	case f.Body.Has(Self):
		times[0] += " for each step from f to f, and there may be many"
	}
	return strings.Join(times, ", and ")
}

// guards returns the statements that refuse a position out of range, and sort the list.
func (p *printer) guards() string {
	var outside []string
	sorting := ""
	largest := strings.Replace(Power(int(p.scale.largest)), "0^", "e", 1)
	for i, column := range p.Columns {
		name, least := column.Name, fmt.Sprint(p.Least[i])
		if p.Least[i] < 0 {
			least = "-" + largest
		}
		if !column.IsList {
			outside = append(outside, fmt.Sprintf("%s < %s || %s > %s", name, least, name, largest))
			continue
		}
		lengths := fmt.Sprintf("len(%s) > %s", name, strings.Replace(Power(int(p.scale.length)), "0^", "e", 1))
		low := fmt.Sprintf("len(%s) > 0 && termLeast(%s) < %s", name, name, least)
		if p.LeastLength > 0 {
			lengths, low = fmt.Sprintf("len(%s) < %d || %s", name, p.LeastLength, lengths), fmt.Sprintf("termLeast(%s) < %s", name, least)
		}
		outside = append(outside, fmt.Sprintf("%s || %s || termGreatest(%s) > %s", lengths, low, name, largest))
		if p.Sorted {
			sorting = fmt.Sprintf("%s = termSorted(%s)\n", name, name)
		}
	}
	if !p.Body.Has(TheList) {
		sorting = ""
	}
	return fmt.Sprintf("if %s {\npanic(\"term: the position is out of range\")\n}\n%s", strings.Join(outside, " || "), sorting)
}

// body returns the statements that give the answer. A formula that calls itself becomes a loop.
func (p *printer) body(mod int) string {
	var text strings.Builder
	for i, e := range p.named {
		code, _ := p.spell(e)
		fmt.Fprintf(&text, "%s := %s\n", p.names[i], code)
	}
	steps := ""
	if p.countsSteps(p.Body) {
		steps = p.freeName("steps")
	}
	p.statements(&text, p.Body, steps, mod)
	switch {
	case steps != "":
		return fmt.Sprintf("for %s := 0; ; {\n%s}\n", steps, text.String())
	case p.Body.Has(Self):
		return fmt.Sprintf("for {\n%s}\n", text.String())
	}
	return text.String()
}

// countsSteps reports whether a call of the formula itself adds 1, or takes the opposite.
func (p *printer) countsSteps(e *Expr) bool {
	return (e.Op == Next || e.Op == Not) && e.Args[0].Op == Self || slices.ContainsFunc(e.Args, p.countsSteps)
}

func (p *printer) statements(text *strings.Builder, e *Expr, steps string, mod int) {
	answer := func(value string) string {
		switch {
		case steps != "" && p.Play == Numbers:
			value += " + " + steps
		case steps != "":
			value = fmt.Sprintf("(%s + %s) %% 2", value, steps)
		}
		if mod != 0 {
			value = fmt.Sprintf("termMod(%s, %d)", value, mod)
		}
		return "return " + value + "\n"
	}
	switch {
	case e.Op == If:
		fmt.Fprintf(text, "if %s {\n", p.write(e.Args[0], levelOr))
		if p.statements(text, e.Args[1], steps, mod); e.Args[1].Has(Self) {
			text.WriteString("continue\n")
		}
		text.WriteString("}\n")
		p.statements(text, e.Args[2], steps, mod)
	case e.Has(Self):
		if e.Op != Self {
			text.WriteString(steps + "++\n")
			e = e.Args[0]
		}
		var names, values []string
		for i, arg := range e.Args {
			if arg.Op != Column || arg.Value != i {
				names, values = append(names, p.Columns[i].Name), append(values, p.write(arg, levelOr))
			}
		}
		fmt.Fprintf(text, "%s = %s\n", strings.Join(names, ", "), strings.Join(values, ", "))
	case e.Op == Truth:
		text.WriteString(answer(fmt.Sprint(e.Value)))
	case p.Play == Numbers:
		text.WriteString(answer(p.write(e, []level{levelOr, levelSum}[Indicator(steps != "")])))
	default:
		fmt.Fprintf(text, "if %s {\n%s}\n%s", p.write(e, levelOr), answer("1"), answer("0"))
	}
}

var helperName = regexp.MustCompile(`\bterm[A-Z]\w*`)

// helpersOf returns the helpers that source calls, and those that they call, each with its comment.
func helpersOf(source string) string {
	texts := map[string]string{}
	names, _ := fs.Glob(helperFiles, "*.go")
	for _, name := range names {
		src, _ := helperFiles.ReadFile(name)
		files := token.NewFileSet()
		file, _ := parser.ParseFile(files, name, src, parser.ParseComments)
		for _, decl := range file.Decls {
			start := decl.Pos()
			if f, ok := decl.(*ast.FuncDecl); ok && f.Doc != nil {
				start = f.Doc.Pos()
			} else if v, ok := decl.(*ast.GenDecl); ok && v.Doc != nil {
				start = v.Doc.Pos()
			}
			text := string(src[files.Position(start).Offset:files.Position(decl.End()).Offset])
			texts[helperName.FindString(text)] = text
		}
	}
	helpers := ""
	for wanted := helperName.FindAllString(source, -1); len(wanted) > 0; wanted = wanted[1:] {
		if text, ok := texts[wanted[0]]; ok {
			delete(texts, wanted[0])
			helpers, wanted = helpers+"\n"+text+"\n", append(wanted, helperName.FindAllString(text, -1)...)
		}
	}
	return helpers
}
