package build

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// cppStandards are tried in turn. Most helpers build as C++17. Luogu's are C++14, where names such as size and data
// are still free, and a few need C++20.
var cppStandards = []string{"-std=gnu++17", "-std=gnu++14", "-std=gnu++2a"}

// BuildCPP is Build for the C++ file at path, whose headers may be in headerDirs.
func (b *Builder) BuildCPP(ctx context.Context, path string, headerDirs []string) (string, error) {
	compiler, err := cppCompiler()
	if err != nil {
		return "", fmt.Errorf("%s cannot be built: %w", path, err)
	}
	shared := sharedHeaderDir()
	headerDirs = append(slices.Clip(headerDirs), shared)
	sum := sha256.New()
	fmt.Fprintf(sum, "%q", compiler)
	hashIncludes(sum, path, headerDirs, map[string]bool{})
	key := fmt.Sprintf("%.16x", sum.Sum(nil))
	if program, ok := b.cache.Get(key); ok {
		return program, nil
	}
	program := b.cache.TempPath(".exe")
	args := append(compiler[1:], "-O2", "-w", "-o", program, path)
	for _, dir := range headerDirs {
		args = append(args, "-I", dir)
	}
	var firstError error
	for _, standard := range cppStandards {
		cmd := exec.CommandContext(ctx, compiler[0], append(args, standard)...)
		cmd.WaitDelay = time.Second
		killTogether(cmd)
		out, err := cmd.CombinedOutput()
		if err == nil {
			return b.cache.Put(key, program), nil
		}
		text := cmp.Or(string(bytes.TrimSpace(out)), err.Error())
		if testlibLine.MatchString(text) {
			return "", &Error{Text: fmt.Sprintf("%s\nGet testlib.h from github.com/MikeMirzayanov/testlib, and put it beside %s or, once for all problems, in %s",
				text, filepath.Base(path), shared)}
		}
		firstError = cmp.Or[error](firstError, &Error{Text: text})
	}
	return "", cmp.Or(ctx.Err(), firstError)
}

// testlibLine matches the line of source that a compiler quotes, in any language, when it cannot find testlib.h.
var testlibLine = regexp.MustCompile(`#\s*include\s*["<]testlib\.h`)

// sharedHeaderDir returns the directory whose headers all problems may include.
func sharedHeaderDir() string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "/usr/local/include"
	}
	return filepath.Join(dir, "grundy", "include")
}

// cppCompiler returns the words of the command in $CXX, or else the first usual compiler on the PATH.
func cppCompiler() ([]string, error) {
	if words := strings.Fields(os.Getenv("CXX")); len(words) > 0 {
		_, err := exec.LookPath(words[0])
		return words, err
	}
	for _, name := range []string{"c++", "g++", "clang++"} {
		if path, err := exec.LookPath(name); err == nil {
			return []string{path}, nil
		}
	}
	return nil, errors.New("there is no C++ compiler on the PATH; install g++ or clang++, or set CXX")
}

var includeLine = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)`)

// hashIncludes adds a file to sum, and the headers that it includes from beside itself or from dirs.
func hashIncludes(sum hash.Hash, path string, dirs []string, seen map[string]bool) {
	text, err := os.ReadFile(path)
	if err != nil || seen[path] {
		return
	}
	seen[path] = true
	fmt.Fprintf(sum, "%d %s", len(text), text)
	for _, m := range includeLine.FindAllSubmatch(text, -1) {
		for _, dir := range append([]string{filepath.Dir(path)}, dirs...) {
			hashIncludes(sum, filepath.Join(dir, string(m[1])), dirs, seen)
		}
	}
}
