package audit

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/judging/workspace"
)

// A bundle is the path of one program that holds every generator and brute force, each as a package.
// Linking is most of a small program's build, and Go's cache keeps the rest.
type bundle string

// bundleDir is where, in the checkout, the go command is told that the bundle's sources are.
const bundleDir = "lib/judge/internal/tests/audit/testdata/bundle"

// bundleMain runs the helper that its first argument names.
const bundleMain = `package main
import "os"
%s
func main() {
	os.Args = os.Args[1:]
	map[string]func(){%s}[os.Args[0]]()
}`

func bundleHelpers(t *testing.T) bundle {
	t.Helper()
	if testing.Short() {
		t.Skip("builds every generator and brute force")
	}
	sources := map[string]string{}
	var imports, mains strings.Builder
	for _, problem := range slices.Sorted(maps.Keys(indexRows(t))) {
		for _, file := range []string{workspace.Generator, workspace.Brute} {
			helper := path.Join(problem, file)
			src := readFile(t, "problems", helper)
			expanded, err := shippedLibrary(t).Expand(helper, []byte(src))
			if err != nil {
				t.Fatal(err)
			}
			text := strings.NewReplacer("//go:build ignore", "", "\npackage main", "\npackage helper").Replace(string(expanded.Source))
			dir := strings.TrimSuffix(helper, ".go")
			sources[path.Join(dir, file)] = text + "\nfunc RunAsMain() { main() }\n"
			fmt.Fprintf(&imports, "import helper%d %q\n", len(sources), path.Join("grundy", bundleDir, dir))
			fmt.Fprintf(&mains, "%q: helper%d.RunAsMain,", helper, len(sources))
		}
	}
	sources["main.go"] = fmt.Sprintf(bundleMain, &imports, &mains)
	return bundle(buildOverlaid(t, sources))
}

// buildOverlaid builds sources as if they were in bundleDir. At a new path, Go would compile them all again.
func buildOverlaid(t *testing.T, sources map[string]string) (executable string) {
	t.Helper()
	scratch, replace := t.TempDir(), map[string]string{}
	for name, text := range sources {
		file := filepath.Join(scratch, strings.ReplaceAll(name, "/", "_"))
		writeFile(t, file, []byte(text))
		replace[path.Join(bundleDir, name)] = file
	}
	listing, err := json.Marshal(map[string]map[string]string{"Replace": replace})
	if err != nil {
		t.Fatal(err)
	}
	overlay, executable := filepath.Join(scratch, "overlay.json"), filepath.Join(scratch, "bundle.exe")
	writeFile(t, overlay, listing)
	cmd := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-overlay", overlay, "-o", executable, "./"+bundleDir)
	cmd.Dir = root
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	return executable
}

// run returns what one of a problem's helpers prints. It must end well.
func (b bundle) run(t *testing.T, problem, file string, stdin []byte, args ...string) []byte {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), clockPatience)
	defer cancel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, string(b), append([]string{path.Join(problem, file)}, args...)...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%.1000s\ninput:\n%.500s", file, args, err, &stderr, stdin)
	}
	return out
}
