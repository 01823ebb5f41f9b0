// Package build compiles one Go file as an online judge would: alone, outside any module, with the local toolchain.
package build

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"grundy/lib/judge/internal/judging/cache"
	"grundy/lib/judge/internal/judging/settings"
)

const oldestGo = 18 // the snippets need generics

// A Source is a program to build.
type Source struct {
	Path string // what errors and stack traces call it
	Text []byte
	Go   int // the version to hold it to, 22 for Go 1.22; 0 for the local one

	Judge settings.Judge
}

// An Error means that a source does not compile. It holds the compiler's messages.
type Error struct{ Text string }

func (e *Error) Error() string { return e.Text }

// A Builder builds sources, and keeps the results. It may be used from several goroutines.
type Builder struct {
	cache   *cache.Cache
	tool    string // the go command
	about   string // what of the toolchain bears on a build
	goroot  string
	version int
}

// New finds the go command, and returns a Builder that uses it.
func New(ctx context.Context, c *cache.Cache) (*Builder, error) {
	tool, err := exec.LookPath("go")
	if err != nil {
		return nil, errors.New("there is no go command on the PATH: install Go from https://go.dev/dl/")
	}
	b := &Builder{cache: c, tool: tool}
	out, err := b.goCommand(ctx, c.WorkDir(), "env", "GOROOT", "GOVERSION", "GOEXPERIMENT").Output()
	if exit := new(exec.ExitError); errors.As(err, &exit) {
		return nil, fmt.Errorf("%s does not work: %s", tool, bytes.TrimSpace(exit.Stderr))
	} else if err != nil {
		return nil, err
	}
	b.about = string(out)
	goroot, rest, _ := strings.Cut(b.about, "\n")
	b.goroot = strings.TrimSpace(goroot)
	// The version may have words around it, as in "devel go1.27-abc123 ...".
	_, rest, _ = strings.Cut(rest, "go1.")
	b.version, _ = settings.MinorVersion("go1." + append(strings.Fields(rest), "")[0])
	if b.version < oldestGo {
		return nil, fmt.Errorf("%s is older than Go 1.%d: install a newer one from https://go.dev/dl/", tool, oldestGo)
	}
	return b, nil
}

// Build returns the path of an executable, valid until the cache is closed.
// If the fault is the source's, the error is an *Error.
func (b *Builder) Build(ctx context.Context, src Source) (string, error) {
	if src.Go == 0 || src.Go > b.version {
		src.Go = b.version
	}
	recipe := fmt.Appendf(nil, "%q %q %d %d %s", b.about, src.Path, src.Go, language(src), src.Text)
	key := fmt.Sprintf("%.16x", sha256.Sum256(recipe))
	if path, ok := b.cache.Get(key); ok {
		return path, nil
	}
	if err := b.check(src); err != nil {
		return "", err
	}
	dir, program := b.cache.TempPath(""), b.cache.TempPath(".exe")
	defer os.RemoveAll(dir)
	// This go.mod hides any module above, and gives go vet and the run-time settings their version.
	err := errors.Join(
		os.Mkdir(dir, 0o700),
		os.WriteFile(filepath.Join(dir, "go.mod"), fmt.Appendf(nil, "module solution\n\ngo 1.%d\n", src.Go), 0o600),
		os.WriteFile(filepath.Join(dir, "main.go"), standalone(src), 0o600),
	)
	if err != nil {
		return "", err
	}
	tooNew := make(chan error, 1)
	go func() { tooNew <- b.checkLibrary(ctx, dir, src) }()
	compilerFlags := "-gcflags=-dwarf=false -lang=go1." + strconv.Itoa(language(src))
	args := []string{"build", compilerFlags, "-ldflags=-s -w", "-o", program}
	out, err := b.goCommand(ctx, dir, append(args, "main.go")...).CombinedOutput()
	libraryErr := <-tooNew
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil:
		return "", failure(src, dir, out, err)
	case libraryErr != nil:
		return "", libraryErr
	}
	return b.cache.Put(key, program), nil
}

func (b *Builder) goCommand(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, b.tool, args...)
	cmd.Dir = dir
	cmd.WaitDelay = time.Second
	cmd.Env = append(cmd.Environ(), "GOTOOLCHAIN=local", "GO111MODULE=on", "GOWORK=off", "GOFLAGS=-mod=mod", "GOPROXY=off",
		"CGO_ENABLED=0", "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "GOAMD64=v1", "GOTMPDIR="+dir,
		"GOGC=400") // the tools live for a moment, so collecting their garbage less often saves time
	killTogether(cmd)
	return cmd
}
