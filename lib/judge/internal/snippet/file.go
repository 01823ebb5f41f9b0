package snippet

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

var errChangedMeanwhile = errors.New("it changed while sync was running: run sync again")

// SyncFile is Sync on the file at path, which it replaces, atomically, if
// anything changed. The file keeps its mode, and a symbolic link stays one.
// If only the writing fails, the result is returned along with the error.
func (l *Library) SyncFile(path string) (Result, error) {
	src, err := os.ReadFile(path)
	if err != nil {
		return Result{}, err
	}
	result, err := l.Sync(path, src)
	if err != nil || !result.Changed {
		return result, err
	}
	if err := replaceFile(path, src, result.Source); err != nil {
		if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
			err = pathErr.Err // the temporary file's name would only puzzle
		}
		return result, fmt.Errorf("cannot update the snippets in %s: %w", path, err)
	}
	return result, nil
}

// replaceFile gives a file the contents after, provided that it still has before.
func replaceFile(path string, before, after []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	dir, prefix := filepath.Dir(path), "."+filepath.Base(path)+".sync-"
	temp, err := os.CreateTemp(dir, prefix)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(after)
	// Some file systems have no modes and refuse to set one.
	_ = temp.Chmod(info.Mode())
	if err = errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}

	err = errChangedMeanwhile
	if contains(path, before) {
		err = os.Rename(temp.Name(), path)
	}
	// Another sync may have got there first, with the same result.
	if err != nil && !contains(path, after) {
		return err
	}
	removeLeftovers(dir, prefix)
	return nil
}

func contains(path string, want []byte) bool {
	got, err := os.ReadFile(path)
	return err == nil && bytes.Equal(got, want)
}

// removeLeftovers deletes the temporary files of syncs that were killed. The
// file has just been replaced, so a sync that still runs has no use for its own.
func removeLeftovers(dir, prefix string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if number, ok := strings.CutPrefix(entry.Name(), prefix); ok && strings.Trim(number, "0123456789") == "" {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
