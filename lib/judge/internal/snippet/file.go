package snippet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"grundy/lib/judge/internal/judging/samples"
)

var (
	errChangedMeanwhile = errors.New("it changed while it was being updated: run the command again")
	errReadOnly         = errors.New("it is read-only")
)

// SyncFile is Sync on the file at path, which it replaces, atomically, if anything
// changed. The file keeps its mode and owner, and a symbolic link stays one.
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
	return result, result.write(path, src)
}

// RestoreFile is SyncFile with Restore. Before it discards anything, it saves the old file under a new name.
func (l *Library) RestoreFile(path string) (Result, error) {
	src, err := os.ReadFile(path)
	if err != nil {
		return Result{}, err
	}
	if _, err := l.Sync(path, src); err == nil {
		return l.SyncFile(path)
	}
	result, err := l.Restore(path, src)
	if err != nil {
		return result, err
	}
	saved := path + ".old"
	for n := 2; ; n++ {
		if err = samples.Create(saved, src); !errors.Is(err, fs.ErrExist) {
			break
		}
		saved = fmt.Sprintf("%s.old%d", path, n)
	}
	if err != nil {
		return Result{}, fmt.Errorf("cannot save the old %s, so it was left alone: %w", path, err)
	}
	result.Notes = append(result.Notes, "the old file is saved as "+saved)
	return result, result.write(path, src)
}

// write puts the result in the place of the file that held before.
func (r *Result) write(path string, before []byte) error {
	info, err := os.Stat(path)
	if err == nil {
		err = ReplaceFile(path, before, r.Source)
	}
	if err != nil {
		if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
			err = pathErr.Err // the temporary file's name would only puzzle
		}
		return fmt.Errorf("cannot update the snippets in %s: %w", path, err)
	}
	if hardLinks(info) > 1 {
		r.Notes = append(r.Notes, path+" had other hard links, which keep the old text and are no longer the same file")
	}
	return nil
}

// ReplaceFile gives a file the contents after, provided that it still has before.
func ReplaceFile(path string, before, after []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	dir, prefix := filepath.Dir(path), "."+filepath.Base(path)+".sync-"
	defer lockDir(dir)()
	if contains(path, after) {
		return nil // another sync got there first
	}
	removeLeftovers(dir, prefix)
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Mode()&0o200 == 0 {
		return errReadOnly
	}
	temp, err := os.CreateTemp(dir, prefix)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(after)
	err = cmp.Or(err, keepOwner(temp, info))
	// Some file systems have no modes and refuse to set one.
	_ = temp.Chmod(info.Mode())
	if err = cmp.Or(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	if !contains(path, before) {
		return errChangedMeanwhile
	}
	return displace(temp.Name(), path, before, after)
}

// displace swaps the file temp, which holds after, with path, which should hold before. If an editor
// has saved in between, it swaps them back, and again for as long as yet another save comes out.
func displace(temp, path string, before, after []byte) error {
	if err := swapFiles(temp, path); err != nil {
		return err
	}
	awaitWriters(temp)
	if contains(temp, before) {
		return nil
	}
	for placed := after; ; {
		newest, err := os.ReadFile(temp)
		if err = cmp.Or(err, swapFiles(temp, path)); err != nil {
			return err
		}
		if awaitWriters(temp); contains(temp, placed) {
			return errChangedMeanwhile
		}
		placed = newest
	}
}

// swapByCopy is swapFiles where the system cannot exchange two names in one step.
func swapByCopy(temp, path string) error {
	displaced, err := os.ReadFile(path)
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(temp, displaced, 0o666)
}

func contains(path string, want []byte) bool {
	got, err := os.ReadFile(path)
	return err == nil && bytes.Equal(got, want)
}

// removeLeftovers deletes the temporary files of syncs that were killed.
func removeLeftovers(dir, prefix string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if number, ok := strings.CutPrefix(entry.Name(), prefix); ok && strings.Trim(number, "0123456789") == "" {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
