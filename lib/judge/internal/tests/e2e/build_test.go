//go:build linux

package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestCompileErrors(t *testing.T) {
	d := newDesk(t, files{
		"types/main.go":   source("var n int = \"x\"; println(n)"),
		"syntax/main.go":  source("println(Mex(nil)\n"),
		"foreign/main.go": "package main\nimport _ \"github.com/emirpasic/gods/sets\"\nfunc main() {}\n",
		"local/main.go":   "package main\nimport _ \"mylib/heap\"\nfunc main() {}\n",
		"library/main.go": "package solution\n",
		"nomain/main.go":  "package main\n",
	})
	d.run(1).rows("CE foreign", "CE library", "CE local", "CE nomain", "CE syntax", "CE types").says(
		`^ +types/main.go:4:13: cannot use`, `^ +syntax/main.go:4:`, "package main, not package solution", "function main is undeclared",
		`^ +foreign/main.go:2:8: "github.com.* a judge will not have it`, `"mylib/heap" .* a judge will not have it`, `0 of 6 problems passed \(6 CE\)`)
	d.run(1, "run", "types").says("types/main.go:4:13")
}

func TestCompileErrorsNameOnlyTheUsersFile(t *testing.T) {
	newDesk(t, files{"main.go": double + "func main() {}\n"}).run(1).
		says(`main.go:6:6: main redeclared`, `^ +main.go:3:6: other declaration`).omits("grundy-run")
}

func TestGoVersion(t *testing.T) {
	d := newDesk(t, files{
		"language/main.go": source("for range 3 {}") + "//judge:go 1.21\n",
		"library/main.go":  "//go:build ignore\n\n" + source(`_ = slices.Repeat([]int{1}, 2)`) + "//judge:go 1.22\n",
		"byurl/main.go":    source("println(min(1, 2))") + "//judge:url https://judge.yosupo.jp/problem/aplusb\n",
		"future/main.go":   source("for range 3 {}") + "//judge:go 1.99\n",
		"loopvar/main.go":  source("var p []*int; for i := 0; i < 2; i++ { p = append(p, &i) }; fmt.Println(*p[0])") + "//judge:go 1.21\n",
		"loopvar/1.in":     "-",
		"loopvar/1.out":    "2",
	})
	d.run(1).rows("CE byurl", "SKIP future", "CE language", "CE library", "AC loopvar").says(
		`byurl/main.go:4:.*the judge has Go 1.18`, `language/main.go:4:.*requires go1.22.*//judge:go`,
		`^ +library/main.go:6:.*slices.Repeat requires go1.23`).omits("go.mod")
}

func TestAGoBuildLineSetsTheLanguage(t *testing.T) {
	loop := source("var p []*int; for i := 0; i < 2; i++ { p = append(p, &i) }; fmt.Println(*p[0])")
	d := newDesk(t, files{"1.in": "-"})
	for line, want := range map[string]string{
		"//go:build go1.21": "2", "\ufeff//go:build ignore && go1.18\r": "2", "//go:build go1.21 || ignore": "0",
	} {
		d.write(files{"main.go": line + "\n\n" + loop, "1.out": want})
		d.run(0)
	}
	d.write(files{"main.go": "//go:build go1.99\n\n" + loop})
	d.run(1).says("^CE", "requires go1.99")
}

func TestBadSettingsAreErrors(t *testing.T) {
	d := newDesk(t, cases(double+"// judge: time 1s\n", "1", "2"))
	d.run(1).says(`^ERR.*main.go:6: .*"//judge:time 1s"`)
	d.write(files{"main.go": double + "//judge:tiem 1s\n"})
	d.run(1).says("did you mean time")
}

func TestItIsBuiltAloneWhateverSurroundsIt(t *testing.T) {
	d := newDesk(t, files{
		"go.mod": "module mine\ngo 1.99\n", "go.work": "nonsense", "util.go": "package main\nfunc helper() {}\n",
		"a_windows.go": "\ufeff" + double, "b.go": source("helper()"), "1.in": "1", "1.out": "2",
	})
	d.ownCache()
	d.env = append(d.env, "GOOS=plan9", "GOFLAGS=-mod=vendor", "GO111MODULE=off", "GOTOOLCHAIN=go1.99.0")
	d.run(1).rows("AC a_windows.go", "CE b.go").says("undefined: helper")
}

func TestSnippetsAreSyncedOnce(t *testing.T) {
	d := newDesk(t, cases(source("fmt.Println(Mex([]int{0, 1, 3}))"), "-", "2"))
	d.run(0).says("updated the snippets in main.go")
	if !strings.Contains(d.read("main.go"), "func Mex(") {
		t.Error("Mex was not copied")
	}
	d.run(0).omits("updated")
	d.write(files{"main.go": source("fmt.Println(Mex([]int{0}))")})
	d.run(1).rows("WA 1.in")
}

func TestRun(t *testing.T) {
	d := newDesk(t, files{"a/main.go": actor(t)})
	c := d.prepare("run", "a")
	c.cmd.Stdin = strings.NewReader("echo\n\x1b raw\n")
	c.start().wait(0).says(`\A\x1b raw\n\z`)
	c = d.prepare("run", "a")
	c.cmd.Stdin = strings.NewReader("exit")
	c.start().wait(1).says("exit status 7")
	d.run(2, "run").says("name a problem")
}

func TestRunWhenCtrlCReachesTheSolutionFirst(t *testing.T) {
	main := source("self, _ := os.FindProcess(os.Getpid()); self.Signal(os.Interrupt); time.Sleep(time.Hour)")
	newDesk(t, files{"main.go": main}).run(130, "run").says("interrupted")
}

func TestReadOnlyDirectory(t *testing.T) {
	main := "package main\n\nimport \"os\"\n\nfunc main() {\n\tprintln(1 / NewReader(os.Stdin).Int())\n\tos.Stdout.WriteString(\"ok\")\n}\n"
	d := newDesk(t, files{"p/main.go": main, "p/1.in": "1", "p/1.out": "ok", "p/2.in": "0", "p/2.out": "ok"})
	d.must(os.Chmod(d.path("p"), 0o555))
	t.Cleanup(func() { os.Chmod(d.path("p"), 0o777) })
	c := d.prepare("p")
	if os.Geteuid() == 0 {
		// Root ignores permissions, so run as an ordinary user to whom root's files belong.
		ids := []syscall.SysProcIDMap{{ContainerID: 1000, HostID: 0, Size: 1}}
		c.cmd.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWUSER, UidMappings: ids, GidMappings: ids}
	}
	if err := c.cmd.Start(); err != nil {
		t.Skip("cannot run without root's privileges:", err)
	}
	c.wait(1).rows("AC 1.in", "RE 2.in").says("building a synced copy", "main.go:6: panic")
	d.holds("p", "main.go", "1.in", "1.out", "2.in", "2.out")
	if d.read("p/main.go") != main {
		t.Error("main.go changed")
	}
}

func TestColdCacheIsShared(t *testing.T) {
	d := newDesk(t, cases(source("fmt.Println(Mex(nil))"), "-", "0"))
	d.ownCache()
	first, second := d.prepare().start(), d.prepare().start()
	first.wait(0)
	second.wait(0)
	d.holds("cache/tmp")
	d.must(os.RemoveAll(d.path("cache")))
	d.holds(".", "main.go", "1.in", "1.out")
}

func TestAnUnusableCacheMovesToTheTemporaryDirectory(t *testing.T) {
	d := newDesk(t, files{"p/main.go": double, "p/1.in": "1", "p/1.out": "2", "tmp/keep": ""})
	d.env = append(d.env, "GRUNDY_CACHE="+d.path("tmp/keep/cache"), "TMPDIR="+d.path("tmp"))
	d.run(0, "p").rows("AC 1.in")
}

func TestInstalledCommandNeedsGo(t *testing.T) {
	d := newDesk(t, files{"main.go": double, "bin/go": "#!/bin/sh\necho /usr/lib/go; echo go1.17.2\n"})
	d.env = append(d.env, "PATH="+d.path("bin"))
	d.run(1).says("no go command on the PATH")
	d.must(os.Chmod(d.path("bin/go"), 0o777))
	d.run(1).says("older than Go 1.18")
}
