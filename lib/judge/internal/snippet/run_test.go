package snippet

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// runCases are solutions that must run as they would with the library imported.
var runCases = []struct{ name, src, copied, output string }{
	{"dependencies", `func main() { fmt.Println(MexTwice([]int{0, 1})) }`,
		"Mex MexTwice toyFactor", "4"},
	{"methods of a generic type", `func main() { s := NewStack[string](); s.Push("a"); fmt.Println(s.Top()) }`,
		"Stack NewStack Stack.Push Stack.Top", "a"},
	{"two type parameters", `func main() { fmt.Println(Pair[int, string]{First: 1, Ones: "b"}.Swap()) }`,
		"Pair Pair.Swap", "{b 1}"},
	{"a String method that only fmt calls, and an iota group", `func main() { fmt.Println(Win, int(Win)) }`,
		"Outcome Lose Outcome.String toyNames", "win 2"},
	{"heap.Interface", `func main() { fmt.Println(Least(5, 2, 9)) }`,
		"toyHeap toyHeap.Len toyHeap.Less toyHeap.Swap toyHeap.Push toyHeap.Pop Least", "2"},
	{"an embedded type", `func main() { var c Clock; c.Next(); fmt.Println(c.Next()) }`,
		"Counter Counter.Next Clock", "2"},
	{"a snippet embedded by the contestant", "type mine struct{ *toy.Counter }\nfunc main() { fmt.Println(mine{Counter: &Counter{}}.Next()) }",
		"Counter Counter.Next", "1"},
	{"two variables from one call", `func main() { fmt.Println(High) }`,
		"Low toyBounds", "7"},
	{"a variable filled by another's initialiser", `func main() { fmt.Println(Squares) }`,
		"Squares toyFilled toyFill", "[0 1 4 9]"},
	{"a local, a field, a label and a key named like snippets", `type row struct{ Mex, Win int }
func main() {
	Least := row{Mex: 1, Win: 2}
Clock:
	for range "ab" {
		continue Clock
	}
	fmt.Println(Least.Mex, []row{{Win: 3}}, Ones(7))
}`, "Ones", "1 [{0 3}] 3"},
	{"a snippet as a map key", `func main() { fmt.Println(map[int]int{Low: 1}) }`,
		"Low toyBounds", "map[3:1]"},
	{"names in a comment and a string", "// Mex is not used.\nfunc main() { fmt.Println(\"Least()\", Ones(1)) /* Clock */ }",
		"Ones", "Least() 1"},
	{"the contestant's own max", "func max(a, b int) int { return a + b }\nfunc main() { fmt.Println(max(Mex(nil), 2)) }",
		"Mex", "2"},
	{"the contestant's own Mex", "func Mex(s string) string { return s }\nfunc main() { fmt.Println(Mex(\"mine\"), Ones(1)) }",
		"Ones", "mine 1"},
	{"locals called sort and bits", `func main() { sort, bits := 1, 2; fmt.Println(sort, bits, Mex(nil), Ones(3)) }`,
		"Mex Ones", "1 2 0 2"},
	{"a global called bits that no snippet minds", "var bits = 5\nfunc main() { fmt.Println(bits, Mex(nil)) }",
		"Mex", "5 0"},
	{"a dot import of fmt", "import . \"fmt\"\nfunc main() { Print(Mex(nil)); Shout(\"x\") }",
		"Shout Mex", "0X"},
	{"a dot import that has a snippet's name", "import . \"strings\"\nfunc main() { fmt.Println(NewReader(\"abc\").Len(), Ones(1)) }",
		"Ones", "3 1"},
	{"the same package under two names", "import b \"math/bits\"\nfunc main() { fmt.Println(b.Len(4), Ones(1), Roll()) }",
		"Roll Ones", "3 1 0"},
	{"CRLF, also in a raw string", "func main() {\r\n\tfmt.Printf(\"%q\", Banner+`\r\n`)\r\n}\r",
		"Banner", `"a\nb\n"`},
	{"a template with imports and a pasted snippet", `import (
	"bufio"
	"fmt"
	"os"
)
func Mex(values []int) int { return 10 }
func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	fmt.Fprintln(out, MexTwice(nil))
}`, "MexTwice toyFactor", "20"},
	{"qualified names", "import (\n\t\"grundy/lib/tool\"\n\tt \"grundy/lib/toy\"\n)\nfunc main() { tool.Shout(t.Draw.String()) }",
		"Shout Outcome Lose Outcome.String toyNames", "DRAW"},
	{"a dot import of a snippet package", "import . \"grundy/lib/toy\"\nfunc main() { fmt.Println(Ones(3)) }",
		"Ones", "2"},
	{"a local that takes the name only afterwards", "import \"grundy/lib/toy\"\nfunc main() { Mex := toy.Mex([]int{0}); fmt.Println(Mex) }",
		"Mex", "1"},
	{"a local named like the package", "import \"grundy/lib/toy\"\nfunc main() { toy := struct{ Mex int }{toy.Ones(3)}; fmt.Println(toy.Mex) }",
		"Ones", "2"},
	{"a method of the contestant's on a snippet's type", "func (c Counter) Peek() int { return c.count }\nfunc main() { var c Counter; c.Next(); fmt.Println(c.Peek()) }",
		"Counter Counter.Next", "1"},
	{"an overridden method", "func (o Outcome) String() string { return \"?\" }\nfunc main() { fmt.Println(Win) }",
		"Outcome Lose", "?"},
	{"an overridden constant", "const toyFactor = 3\nfunc main() { fmt.Println(MexTwice([]int{0})) }",
		"Mex MexTwice", "3"},
	{"an overridden type", "type Counter struct{ count, spare int }\nfunc main() { var c Clock; fmt.Println(c.Next(), c.spare) }",
		"Counter.Next Clock", "1 0"},
	{"an unrelated type of the same name", "type Counter []int\ntype other int\nfunc (other) Next() {}\nfunc main() { other(0).Next(); fmt.Println(Counter{Ones(1)}) }",
		"Ones", "[1]"},
}

// TestSyncedSolutionsRun runs all the cases as packages of one program.
func TestSyncedSolutionsRun(t *testing.T) {
	l := toyLibrary(t)
	var sources []string
	for _, c := range runCases {
		t.Run(c.name, func(t *testing.T) {
			text := synced(t, l, program(c.src))
			if diff := cmp.Diff(c.copied, inBlock(t, l, text)); diff != "" {
				t.Errorf("copied (-want +got):\n%s", diff)
			}
			sources = append(sources, text)
			expanded(t, l, program(c.src))
		})
	}
	if len(sources) < len(runCases) {
		return
	}
	for i, output := range runAll(t, sources, "") {
		if c := runCases[i]; strings.TrimSpace(output) != c.output {
			t.Errorf("%s: printed %q, want %q", c.name, output, c.output)
		}
	}
}

// runAll builds solutions outside the module as Go 1.18, and returns what each prints.
func runAll(t *testing.T, sources []string, stdin string) []string {
	t.Helper()
	files := map[string]string{"go.mod": "module batch\n\ngo 1.18\n"}
	var imports, calls string
	for i, src := range sources {
		name := fmt.Sprint("case", i)
		files[name+"/main.go"] = strings.Replace(src, "package main", "package "+name, 1)
		files[name+"/run.go"] = "package " + name + "\nfunc Run() { main() }\n"
		imports += fmt.Sprintf("import %q\n", "batch/"+name)
		calls += name + ".Run(); os.Stdout.WriteString(\"\\x00\")\n"
	}
	files["main.go"] = "package main\nimport \"os\"\n" + imports + "func main() {\n" + calls + "}\n"
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		writeFile(t, path, text)
	}
	cmd := exec.Command("go", "run", ".")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off", "GOFLAGS=-buildvcs=false")
	cmd.Stdin = strings.NewReader(stdin)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go run: %v\n%s", err, out)
	}
	return strings.Split(string(out), "\x00")[:len(sources)]
}
