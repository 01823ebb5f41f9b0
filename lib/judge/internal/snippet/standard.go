package snippet

import (
	"fmt"
	"go/build"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// commonPackages are those that sync imports for a contestant who uses them.
var commonPackages = strings.Fields(`bufio bytes cmp container/heap container/list container/ring
	context encoding/binary encoding/hex encoding/json errors flag fmt hash/crc32 hash/fnv hash/maphash
	index/suffixarray io io/ioutil iter log maps math math/big math/bits math/cmplx math/rand os reflect
	regexp runtime runtime/debug runtime/pprof slices sort strconv strings sync sync/atomic syscall time
	unicode unicode/utf8 unsafe`)

// onlyInRandV2 are the names that tell math/rand/v2 from math/rand.
var onlyInRandV2 = strings.Fields("ChaCha8 Int32 Int32N Int64 Int64N IntN N NewChaCha8 NewPCG PCG Uint Uint32N Uint64N UintN")

// guessImport returns the path of the package that ref, as in os.Stdin, means, or "".
func guessImport(ref reference) string {
	if ref.member == nil || !ref.member.IsExported() {
		return ""
	}
	if ref.name.Name == "rand" && slices.Contains(onlyInRandV2, ref.member.Name) {
		return "math/rand/v2"
	}
	return CommonPackage(ref.name.Name)
}

// CommonPackage returns the path that sync imports for a name such as bits, or "".
func CommonPackage(name string) string {
	for _, path := range commonPackages {
		if defaultName(path) == name {
			return path
		}
	}
	return ""
}

// fmtExports spares the commonest dot import a look at the Go installation.
var fmtExports = strings.Fields(`Append Appendf Appendln Errorf FormatString Formatter Fprint Fprintf
	Fprintln Fscan Fscanf Fscanln GoStringer Print Printf Println Scan ScanState Scanf Scanln Scanner
	Sprint Sprintf Sprintln Sscan Sscanf Sscanln State Stringer`)

var exportCache struct {
	sync.Mutex
	byPath map[string]map[string]bool
}

// exportsOf returns the names that a standard package exports.
func exportsOf(path string) (map[string]bool, error) {
	exportCache.Lock()
	defer exportCache.Unlock()
	if exports, ok := exportCache.byPath[path]; ok {
		return exports, nil
	}
	names := fmtExports
	if path != "fmt" {
		var err error
		if names, err = readExports(path); err != nil {
			return nil, err
		}
	}
	exports := map[string]bool{}
	for _, name := range names {
		exports[name] = true
	}
	if exportCache.byPath == nil {
		exportCache.byPath = map[string]map[string]bool{}
	}
	exportCache.byPath[path] = exports
	return exports, nil
}

// readExports parses a standard package, which is much quicker than importing it.
func readExports(path string) ([]string, error) {
	root, err := goRoot()
	if err != nil {
		return nil, err
	}
	pkg, err := build.ImportDir(filepath.Join(root, "src", filepath.FromSlash(path)), 0)
	if err != nil {
		return nil, fmt.Errorf("the Go in %s has no package %s", root, path)
	}
	var names []string
	for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles) {
		src, err := os.ReadFile(filepath.Join(pkg.Dir, name))
		if err != nil {
			return nil, err
		}
		syntax, err := Parse(token.NewFileSet(), name, src)
		if err != nil {
			return nil, err
		}
		for _, node := range syntax.Decls {
			d := describe(node)
			for _, id := range d.names {
				if d.receiver == "" && id.IsExported() {
					names = append(names, id.Name)
				}
			}
		}
	}
	return names, nil
}

// goRoot finds the Go that will build the solution.
var goRoot = sync.OnceValues(func() (string, error) {
	cmd := exec.Command("go", "env", "GOROOT")
	cmd.Env = append(os.Environ(), "GOTOOLCHAIN=local")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go env GOROOT: %w", err)
	}
	return strings.TrimSpace(string(out)), nil
})
