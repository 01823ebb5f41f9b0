//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// newScriptDesk returns a desk that runs judge.sh in a checkout, "kit", whose judge only prints what it is given.
func newScriptDesk(t *testing.T) *desk {
	d := newDesk(t, files{
		"kit/go.mod":            "module grundy\n\ngo 1.24\n",
		"kit/lib/judge/main.go": source(`fmt.Printf("%q in %s\n", os.Args[1:], os.Getenv("GRUNDY_CHECKOUT"))`),
	})
	d.ownCache()
	script, err := os.ReadFile(filepath.Join(root, "judge.sh"))
	d.must(err)
	d.write(files{"kit/judge.sh": string(script)})
	d.program = "/bin/sh"
	return d
}

// useGo puts a script first on the PATH, under the name go.
func (d *desk) useGo(script string) {
	d.must(os.MkdirAll(d.path("bin"), 0o777))
	// A shell writes it: a file that this process had open could be busy in a child that another test forks.
	d.must(exec.Command("sh", "-c", `printf '#!/bin/sh\n%s\n' "$1" >"$2" && chmod +x "$2"`, "sh", script, d.path("bin/go")).Run())
	d.env = append(d.env, "PATH="+d.path("bin")+":"+os.Getenv("PATH"))
}

func (d *desk) cached() []string {
	names, _ := filepath.Glob(d.path("cache/bin/*"))
	return names
}

func TestScriptBuildsOnlyWhenStale(t *testing.T) {
	d := newScriptDesk(t)
	first, second := d.prepare("kit/judge.sh", "a b").start(), d.prepare("kit/judge.sh").start()
	first.wait(0).says(`\["a b"\] in .*/my contest/kit$`)
	second.wait(0)
	if len(d.cached()) != 1 {
		t.Fatalf("two builds at once left %q", d.cached())
	}

	lastWeek := time.Now().AddDate(0, 0, -7)
	d.must(os.Chtimes(d.cached()[0], lastWeek, lastWeek))
	d.write(files{"kit/lib/judge/main.go": source(`println("edited")`)})
	d.run(0, "kit/judge.sh").says("building the judge", "edited")
	if len(d.cached()) != 1 {
		t.Errorf("the old judge was kept: %q", d.cached())
	}

	d.useGo("echo go was run; exit 1")
	d.write(files{"kit/lib/judge/main_test.go": "", "kit/lib/README.md": "new"})
	d.write(files{"kit/lib/judge/.main.go.swp": "vim", "kit/lib/judge/main.go~": "backup", "kit/lib/judge/#main.go#": "emacs"})
	d.must(os.Symlink("kit/judge.sh", d.path("link")))
	d.run(0, "link").says(`\Aedited\n\z`)
}

func TestScriptBuildsWithSnippetsThatCannotBeEmbedded(t *testing.T) {
	d := newScriptDesk(t)
	d.write(files{
		"kit/lib/judge/main.go": "package main\nimport _ \"grundy/lib\"\nfunc main() {}\n",
		"kit/lib/mine/aux.go":   "package mine\n",
		"elsewhere/tree.go":     "package linked\n",
	})
	for _, name := range []string{"embed.go", "embed_checkout.go"} {
		text, err := os.ReadFile(filepath.Join(root, "lib", name))
		d.must(err)
		d.write(files{"kit/lib/" + name: string(text)})
	}
	d.must(os.Symlink(d.path("elsewhere"), d.path("kit/lib/linked")))
	d.run(0, "kit/judge.sh")
}

func TestScriptSurvivesAnInterruptedBuild(t *testing.T) {
	d := newScriptDesk(t)
	usual := d.env
	d.useGo(`[ "$1" = version ] && exec echo go version go1.24.0 linux/amd64; : >"$GOTMPDIR/half"; echo compiling; exec sleep 600`)
	d.prepare("kit/judge.sh").start().awaitText("compiling").signal(syscall.SIGINT).wait(130)
	if len(d.cached()) != 0 {
		t.Errorf("the build left %q", d.cached())
	}
	d.env = usual
	d.run(0, "kit/judge.sh").says("building the judge")
}

func TestScriptNeedsGo(t *testing.T) {
	d := newScriptDesk(t)
	for _, version := range []string{"go1.9.7", "go1.18.3", "go1.23.12"} {
		d.useGo("echo go version " + version + " linux/amd64")
		d.run(1, "kit/judge.sh").says("Go 1.24 or later is needed.*" + version)
	}
	d.must(os.Remove(d.path("bin/go")))
	for _, name := range []string{"dirname", "mkdir", "find", "cat", "cksum"} {
		path, err := exec.LookPath(name)
		d.must(err)
		d.must(os.Symlink(path, d.path("bin/"+name)))
	}
	d.env = append(d.env, "PATH="+d.path("bin"))
	d.run(1, "kit/judge.sh").says("Go is not on the PATH")
}

func TestScriptWithoutAHome(t *testing.T) {
	d := newScriptDesk(t)
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	d.must(err)
	d.write(files{"home/keep": "", "tmp/keep": ""})
	d.env = append(d.env, "GRUNDY_CACHE=", "XDG_CACHE_HOME=", "TMPDIR="+d.path("tmp"), "GOCACHE="+strings.TrimSpace(string(goCache)))
	for home, cache := range map[string]string{d.path("home"): "home/.cache/grundy", "": "tmp/grundy-cache-*"} {
		d.env = append(d.env, "HOME="+home)
		d.run(0, "kit/judge.sh")
		if built, _ := filepath.Glob(d.path(cache + "/bin/judge-*")); len(built) != 1 {
			t.Errorf("with HOME=%q, %s holds %q", home, cache, built)
		}
	}
}
