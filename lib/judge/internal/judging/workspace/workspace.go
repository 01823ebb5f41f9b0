// Package workspace knows where things are: the checkout, its problems, and the solutions that targets name.
package workspace

import (
	"os"
	"path/filepath"
	"strings"
)

// CheckoutVariable is the environment variable through which judge.sh names its checkout.
const CheckoutVariable = "GRUNDY_CHECKOUT"

// A Workspace is the place from which a command was given. Its paths are absolute.
type Workspace struct {
	Dir      string // the current directory
	Checkout string // the root of the checkout; empty for the installed command outside one
}

// Open returns the workspace of this process: judge.sh's checkout, or else the one around the current directory.
func Open() (*Workspace, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	w := &Workspace{Dir: resolveLinks(dir)}
	if root := os.Getenv(CheckoutVariable); root != "" {
		w.Checkout = w.Abs(root)
	} else {
		w.Checkout = enclosingCheckout(w.Dir)
	}
	return w, nil
}

// enclosingCheckout returns the root of the checkout that holds dir, or "".
func enclosingCheckout(dir string) string {
	for {
		if isFile(filepath.Join(dir, "judge.sh")) && isDir(filepath.Join(dir, "lib", "judge")) {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}

// InCheckout reports whether a directory lies in any checkout, where an import of a snippet package resolves.
func InCheckout(dir string) bool {
	return enclosingCheckout(dir) != ""
}

// LibDir returns the checkout's lib directory, or "" if there is no checkout.
func (w *Workspace) LibDir() string {
	if w.Checkout == "" {
		return ""
	}
	return filepath.Join(w.Checkout, "lib")
}

// ProblemsDir returns the directory whose subdirectories are the problems known by name.
func (w *Workspace) ProblemsDir() string {
	if w.Checkout == "" {
		return w.Dir
	}
	return filepath.Join(w.Checkout, "problems")
}

// Problem returns the target that a problem called name is, or would be once created.
func (w *Workspace) Problem(name string) Target {
	return w.ProblemIn(w.ProblemsDir(), name)
}

// ProblemIn is Problem for a problem in any directory.
func (w *Workspace) ProblemIn(dir, name string) Target {
	return w.target(filepath.Join(dir, name, mainFile))
}

// Abs returns path as an absolute path.
func (w *Workspace) Abs(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(w.Dir, path)
}

// Show returns an absolute path as messages give it: relative, if it is under the current directory.
func (w *Workspace) Show(path string) string {
	if rel, ok := under(w.Dir, path); ok {
		return rel
	}
	return path
}

// under returns path relative to dir, if it is dir or lies inside it.
func under(dir, path string) (string, bool) {
	rel, err := filepath.Rel(dir, path)
	return rel, err == nil && rel != ".." && !strings.HasPrefix(rel, ".."+string(filepath.Separator))
}

func resolveLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
