//go:build linux

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// hang is how long anything may take before a test gives up on it.
const hang = 3 * time.Minute

var (
	root   string // the checkout
	shared string // holds the installed command and its cache
)

func TestMain(m *testing.M) {
	var err error
	if root, err = filepath.Abs("../../../../.."); err == nil {
		shared, err = os.MkdirTemp("", "grundy-test-")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(shared)
	m.Run()
}

// installed returns the command that go install makes of a copy of the checkout, which is then deleted.
var installed = sync.OnceValues(func() (string, error) {
	// Go's build cache knows a package by its path, so every run makes its copy in the same place, in turn.
	place := filepath.Join(os.TempDir(), fmt.Sprint("grundy-install-", os.Getuid()))
	if err := os.MkdirAll(place, 0o700); err != nil {
		return "", err
	}
	turn, err := os.Open(place)
	if err != nil {
		return "", err
	}
	defer turn.Close()
	if err := syscall.Flock(int(turn.Fd()), syscall.LOCK_EX); err != nil {
		return "", err
	}
	checkout := filepath.Join(place, "checkout")
	os.RemoveAll(checkout) // a run that was killed leaves its copy
	defer os.RemoveAll(checkout)
	if err := os.CopyFS(filepath.Join(checkout, "lib"), os.DirFS(filepath.Join(root, "lib"))); err != nil {
		return "", err
	}
	module, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err == nil {
		err = os.WriteFile(filepath.Join(checkout, "go.mod"), module, 0o666)
	}
	if err != nil {
		return "", err
	}
	install := exec.Command("go", "install", "./lib/judge")
	install.Dir = checkout
	install.Env = append(install.Environ(), "GOBIN="+shared, "GOPROXY=off", "CGO_ENABLED=0")
	if out, err := install.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go install: %w\n%s", err, out)
	}
	return filepath.Join(shared, "judge"), nil
})

// files maps paths to contents.
type files map[string]string

// A desk is a user's directory, outside any checkout and with a space in its path.
type desk struct {
	testing.TB
	dir     string
	program string
	env     []string
}

func newDesk(t testing.TB, contents files) *desk {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	program, err := installed()
	if err != nil {
		t.Fatal(err)
	}
	d := &desk{TB: t, dir: filepath.Join(t.TempDir(), "my contest"), program: program}
	d.env = []string{"GRUNDY_CACHE=" + filepath.Join(shared, "cache"), "GRUNDY_CHECKOUT=", "GRUNDY_TEMPLATE=", "GOPROXY=off"}
	d.must(os.Mkdir(d.dir, 0o777))
	d.write(contents)
	return d
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) path(name string) string { return filepath.Join(d.dir, name) }

func (d *desk) write(contents files) {
	d.Helper()
	for name, text := range contents {
		d.must(os.MkdirAll(filepath.Dir(d.path(name)), 0o777))
		d.must(os.WriteFile(d.path(name), []byte(text), 0o666))
	}
}

func (d *desk) read(name string) string {
	d.Helper()
	text, err := os.ReadFile(d.path(name))
	d.must(err)
	return string(text)
}

// holds checks which files are under a directory of the desk.
func (d *desk) holds(dir string, want ...string) {
	d.Helper()
	var got []string
	d.must(fs.WalkDir(os.DirFS(d.path(dir)), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			got = append(got, path)
		}
		return err
	}))
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		d.Errorf("files in %s (-want +got):\n%s", dir, diff)
	}
}

// ownCache gives the desk a cold cache, in its directory "cache".
func (d *desk) ownCache() {
	d.env = append(d.env, "GRUNDY_CACHE="+d.path("cache"))
}

// A call is a run of the judge, with its stdout and stderr mixed.
type call struct {
	*desk
	cmd *exec.Cmd

	mu     sync.Mutex
	output bytes.Buffer
}

func (c *call) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.output.Write(p)
}

func (c *call) text() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.output.String()
}

func (d *desk) prepare(args ...string) *call {
	ctx, cancel := context.WithTimeout(context.Background(), hang)
	d.Cleanup(cancel)
	c := &call{desk: d, cmd: exec.CommandContext(ctx, d.program, args...)}
	c.cmd.Dir, c.cmd.Stdout, c.cmd.Stderr = d.dir, c, c
	c.cmd.Env = append(c.cmd.Environ(), d.env...)
	c.cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return c
}

func (c *call) start() *call {
	c.Helper()
	c.must(c.cmd.Start())
	return c
}

// signal signals the whole job, as a terminal does.
func (c *call) signal(sig syscall.Signal) *call {
	c.Helper()
	c.must(syscall.Kill(-c.cmd.Process.Pid, sig))
	return c
}

func (c *call) wait(status int) *call {
	c.Helper()
	c.cmd.Wait()
	if got := c.cmd.ProcessState.ExitCode(); got != status {
		c.Errorf("%q: exit status %d, want %d; it printed:\n%s", c.cmd.Args[1:], got, status, c.text())
	}
	return c
}

// run runs the judge, and checks its exit status.
func (d *desk) run(status int, args ...string) *call {
	d.Helper()
	return d.prepare(args...).start().wait(status)
}

// says checks that the output matches each pattern, in which ^ and $ match at every line.
func (c *call) says(patterns ...string) *call {
	c.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)" + pattern).MatchString(c.text()) {
			c.Errorf("%q does not say %q; it printed:\n%s", c.cmd.Args[1:], pattern, c.text())
		}
	}
	return c
}

func (c *call) omits(pattern string) *call {
	c.Helper()
	if regexp.MustCompile("(?m)" + pattern).MatchString(c.text()) {
		c.Errorf("%q says %q; it printed:\n%s", c.cmd.Args[1:], pattern, c.text())
	}
	return c
}

var row = regexp.MustCompile(`(?m)^([A-Z]{2,4}) +(\S+)`)

// rows checks the verdict and the name of every row, as in "AC 1.in".
func (c *call) rows(want ...string) *call {
	c.Helper()
	var got []string
	for _, m := range row.FindAllStringSubmatch(c.text(), -1) {
		got = append(got, m[1]+" "+m[2])
	}
	if diff := cmp.Diff(want, got); diff != "" {
		c.Errorf("%q: rows (-want +got):\n%s\nit printed:\n%s", c.cmd.Args[1:], diff, c.text())
	}
	return c
}

func (d *desk) await(what string, happened func() bool) {
	d.Helper()
	for deadline := time.Now().Add(hang); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatal("gave up waiting for", what)
		}
	}
}

func (d *desk) awaitFile(name string) {
	d.Helper()
	d.await(name, func() bool { _, err := os.Stat(d.path(name)); return err == nil })
}

func (c *call) awaitText(text string) *call {
	c.Helper()
	c.await(text, func() bool { return strings.Contains(c.text(), text) })
	return c
}

// actor returns the source of a solution that does what its input says.
func actor(t testing.TB) string {
	text, err := os.ReadFile("testdata/actor.go")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// source returns a program with body in its main, from line 4 on, and the imports that it names.
func source(body string) string {
	var imports []string
	for _, path := range []string{"fmt", "math/rand", "os", "slices", "strconv", "strings", "time"} {
		if strings.Contains(body, filepath.Base(path)+".") {
			imports = append(imports, `"`+path+`"`)
		}
	}
	return fmt.Sprintf("package main\nimport (%s)\nfunc main() {\n%s\n}\n", strings.Join(imports, "; "), body)
}

// double is a solution that prints twice the number that it reads.
var double = source("var n int; fmt.Scan(&n); fmt.Println(2 * n)")

// cases returns the samples 1, 2, ... from inputs and outputs in turn, beside a main.go.
func cases(main string, texts ...string) files {
	contents := files{"main.go": main}
	for i, text := range texts {
		contents[fmt.Sprint(i/2+1, []string{".in", ".out"}[i%2])] = text
	}
	return contents
}
