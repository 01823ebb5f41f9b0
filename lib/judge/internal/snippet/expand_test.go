package snippet

import (
	"strings"
	"testing"
)

// expanded returns what Expand makes of src, which must compile and have every "// here" on its line of src.
func expanded(t *testing.T, l *Library, src string) string {
	t.Helper()
	result, err := l.Expand("main.go", []byte(src))
	if err != nil {
		t.Fatalf("Expand: %v\n%s", err, src)
	}
	text := string(result.Source)
	if err := typeCheck("amd64", text); err != nil {
		t.Fatalf("the result does not compile: %v\n%s", err, text)
	}
	lines := strings.Split(text, "\n")
	for i, line := range strings.Split(src, "\n") {
		if strings.Contains(line, "// here") && !strings.Contains(lines[i], "// here") {
			t.Errorf("line %d has moved in:\n%s", i+1, text)
		}
	}
	return text
}

func TestExpandKeepsLines(t *testing.T) {
	l := toyLibrary(t)
	const last = "\nvar last = 1 // here"
	for _, src := range []string{
		"package main; import \"grundy/lib/toy\"; import \"os\"; func main() { fmt.Println(toy.Ones(1), Low) }",
		"\ufeffpackage main // here\r\n\r\nfunc main() { fmt.Println(Squares, Win) } // here\r",
		program("import (\n\t. \"grundy/lib/toy\" // here\n\tunused /* x */ \"os\"\n) // here\nfunc main() { Ones(1) }"),
		program("func f() int {\n\treturn toy.\n\t\tOnes(uint(len(`a\nb`)))\n}\nfunc main() { f() } // here"),
		synced(t, l, program("func main() { fmt.Println(Squares, Win) } // here")),
		strings.Replace(synced(t, l, program("func main() { println(Ones(1)) } // here")), "Ones(1)", "Least(1)", 1),
	} {
		expanded(t, l, src+last)
	}
}

func TestExpandLeavesACompleteFileAlone(t *testing.T) {
	src := program("import \"os\"\n\nfunc main() { os.Exit(0) }")
	if got := expanded(t, toyLibrary(t), src); got != src {
		t.Errorf("got:\n%s", got)
	}
}

func TestOnOneLine(t *testing.T) {
	got := onOneLine("// Doc.\nvar (\n\ta = `x\ny` // one\n\tb = []rune{\n\t\t'c',\n\t}\n) // end")
	if want := `var ( a = "x\ny" ; b = [ ] rune { 'c' , } ; )`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
