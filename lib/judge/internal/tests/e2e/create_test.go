//go:build linux

package e2e

import (
	"go/format"
	"net/http"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"grundy/lib/judge/internal/tests/thorough"
)

func TestNew(t *testing.T) {
	d := newDesk(t, nil)
	d.run(0, "new", "first")
	d.holds(".", "first/main.go", "first/samples/1.in", "first/samples/1.out")
	d.run(1, "first").rows("SKIP 1.in").omits("updated")

	d.write(files{"first/samples/1.in": "2\n5 6\n", "first/samples/1.out": "2\n", "first/main.go": d.read("first/main.go") + "\n// mine\n"})
	d.run(1, "new", "first").says("exists already")
	d.run(0, "new", "first", "--stress").says("brute.go", "gen.go").omits("main.go")
	if !strings.HasSuffix(d.read("first/main.go"), "// mine\n") {
		t.Error("main.go was overwritten")
	}
	d.run(0, "first").rows("AC 1.in")
	d.run(0, "bench", "first", "--seeds", "1")
	d.run(1, "stress", "first").says("brute.go failed.*write the brute force")
	d.write(files{"first/brute.go": strings.Replace(d.read("first/brute.go"), `panic("write the brute force")`, "fmt.Println(len(values))", 1)})
	d.run(0, "stress", "first", "--cases", "10").says("gen.go is untouched")

	for _, name := range []string{"../out", "a/b", ".", "a b", "stress", "a.go"} {
		d.run(2, "new", name)
	}
	d.run(2, "new")
}

func TestNewToExplore(t *testing.T) {
	thorough.Only(t)
	d := newDesk(t, nil)
	d.run(0, "new", "coins")
	d.run(2, "explore", "coins").says("coins has no rule.go", "new --explore")
	d.run(0, "new", "--explore", "coins").says("rule.go").omits("main.go")
	d.run(0, "explore", "coins").says(`xor\(x % 3 for x in a\) = 0`).omits("updated")
	if strings.Contains(d.read("coins/rule.go"), "Grundy snippets") {
		t.Error("rule.go has a block")
	}

	// The other ways to name it need no search.
	d.write(files{"coins/rule.go": source("missing()")})
	for _, name := range []string{"coins/", "coins/rule.go"} {
		d.run(1, "explore", name).says("coins/rule.go:4:1: undefined: missing")
	}
}

func TestNewInteractive(t *testing.T) {
	thorough.Only(t)
	d := newDesk(t, nil)
	d.run(0, "new", "--interactive", "--stress", "duel")
	d.holds(".", "duel/gen.go", "duel/interactor.go", "duel/main.go", "duel/samples/1.in")
	d.run(0, "duel").rows("AC 1.in").omits("updated")
	d.run(0, "stress", "duel", "--cases", "10")
	d.run(0, "bench", "duel", "--seeds", "1")
	right := d.read("duel/main.go")
	d.write(files{"duel/main.go": strings.Replace(right, "ourTurn := match.Wins()", "ourTurn := !match.Wins()", 1)})
	d.run(1, "duel").rows("WA 1.in").says("the solution has no move, and loses")
	d.write(files{"duel/main.go": strings.Replace(right, "out.Ints(move.heap, move.take)", "out.Ints(move.heap, move.take+3)", 1)})
	d.run(1, "duel").rows("WA 1.in").says("the move .* is illegal")
}

func TestNewOutsideACheckoutImportsNoSnippets(t *testing.T) {
	d := newDesk(t, nil)
	d.run(0, "new", "--explore", "--interactive", "p")
	for _, name := range []string{"p/rule.go", "p/interactor.go"} {
		text := d.read(name)
		formatted, _ := format.Source([]byte(text))
		if string(formatted) != text || regexp.MustCompile(`grundy/|game\.["A-Z]`).MatchString(text) {
			t.Errorf("%s is not as gofmt has it, or names a snippet package:\n%s", name, text)
		}
	}
}

func TestASnippetIsSuggestedByItsSubject(t *testing.T) {
	d := newDesk(t, nil)
	for typed, want := range map[string]string{"nim": "NimSum, NimWins", "wytoff": "WythoffWins"} {
		d.run(2, "snippet", typed).says("did you mean " + want)
	}
}

func TestTemplates(t *testing.T) {
	d := newDesk(t, files{"start.txt": double, "kit/gen.go": lists})
	d.run(0, "new", "a", "b", "--template", "start.txt", "--dir", "round")
	d.env = append(d.env, "GRUNDY_TEMPLATE="+d.path("kit"))
	d.run(0, "new", "--stress", "c")
	if d.read("round/b/main.go") != double || d.read("c/gen.go") != lists || !strings.Contains(d.read("c/main.go"), "NewReader") {
		t.Error("the templates were not used")
	}
	d.run(2, "new", "d", "--template", "missing").says("cannot read the template")
}

func TestListen(t *testing.T) {
	d := newDesk(t, files{"work/notes": ""})
	c := d.prepare("listen", "--port", "0", "--dir", "work").start().awaitText("Ctrl-C")
	address := regexp.MustCompile(`127\.0\.0\.1:(\d+)`).FindStringSubmatch(c.text())
	post := func(body string) {
		t.Helper()
		response, err := http.Post("http://"+address[0], "application/json", strings.NewReader(body))
		d.must(err)
		if response.Body.Close(); response.StatusCode != http.StatusOK {
			t.Errorf("%s: %s", body, response.Status)
		}
	}
	const luogu = `{"name": "P1 取石子", "group": "Luogu", "url": "https://www.luogu.com.cn/problem/P1", "timeLimit": 1500, "memoryLimit": 62.5,
		"tests": [{"input": "1\n7\n", "output": "1\n"}, {"input": "0\n", "output": "0\n"}], "batch": {"id": "x", "size": 2}, "languages": {}}`
	post(luogu)
	post(`{"name": "../../石取り\n//go:build x\nfunc init() {} */", "url": "https://example.com/1", "interactive": true, "batch": {"id": "x", "size": 2}}`)
	post(`{"name": "A", "url": "https://example.com/2"}`)
	post(`{"name": "A", "url": "https://example.com/3"}`)
	post(`{"name": "A", "url": "https://example.com/3"}`)

	main := d.read("work/luogu-p1/main.go")
	const header = "// Problem: P1 取石子 (Luogu)\n\npackage main\n\n//judge:url https://www.luogu.com.cn/problem/P1\n//judge:time 1.5s\n//judge:memory 62.5MiB\n\nimport"
	if formatted, _ := format.Source([]byte(main)); !strings.HasPrefix(main, header) || string(formatted) != main {
		t.Errorf("main.go is not as gofmt has it, or does not begin with\n%s:\n%.400s", header, main)
	}
	d.write(files{"work/luogu-p1/main.go": main + "\n// mine\n"})
	post(luogu)
	d.run(1, "listen", "--port", address[1]).says("--port")
	c.signal(syscall.SIGINT).wait(0).says(`^\[1/2\] created work/luogu-p1/main.go, with 2 samples`, `^\[2/2\] `, "luogu-p1/main.go exists already")

	const hostile = "石取り-go-build-x-func-init"
	want := []string{"work/notes", "work/luogu-p1/samples/2.in", "work/luogu-p1/samples/2.out"}
	for _, name := range []string{"luogu-p1", hostile, "a", "a-2"} {
		want = append(want, "work/"+name+"/main.go", "work/"+name+"/samples/1.in", "work/"+name+"/samples/1.out")
	}
	d.holds(".", want...)
	if d.read("work/luogu-p1/main.go") != main+"\n// mine\n" {
		t.Error("main.go was overwritten")
	}
	d.run(0, "work/luogu-p1").rows("AC 1.in", "AC 2.in")
	d.run(1, "work/"+hostile).says("interactive.*no interactor.go")
}
