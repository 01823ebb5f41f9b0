// Package cache keeps built programs between runs, within a bound, and gives each run a scratch directory
// that does not outlive it for long, however it ends. Any number of processes may share one cache.
package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"
	"time"
)

const maxBytes = 256 << 20

// A Cache is one run's handle on the cache directory.
type Cache struct {
	programs string
	scratch  string
	lock     *os.File // held on scratch, so that other runs leave it alone
	names    atomic.Int64
}

const scratchPrefix = "grundy-run-"

func open(dir string) (*Cache, error) {
	programs, scratchParent := filepath.Join(dir, "bin"), filepath.Join(dir, "tmp")
	if err := os.MkdirAll(scratchParent, 0o700); err != nil {
		return nil, err
	}
	sweep(scratchParent)
	scratch, err := os.MkdirTemp(scratchParent, scratchPrefix)
	if err != nil {
		return nil, err
	}
	c := &Cache{programs: programs, scratch: scratch, lock: hold(scratch)}
	for _, dir := range []string{c.programs, c.WorkDir()} {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			c.Close()
			return nil, err
		}
	}
	return c, nil
}

// Close removes the scratch directory.
func (c *Cache) Close() {
	os.RemoveAll(c.scratch)
	if c.lock != nil {
		c.lock.Close()
	}
}

// WorkDir returns a directory for programs to run in.
func (c *Cache) WorkDir() string {
	return filepath.Join(c.scratch, "work")
}

// TempPath returns a new path in the scratch directory.
func (c *Cache) TempPath(suffix string) string {
	return filepath.Join(c.scratch, strconv.FormatInt(c.names.Add(1), 10)+suffix)
}

// Get returns the path of the program kept under key. It stays valid until Close.
func (c *Cache) Get(key string) (string, bool) {
	path, now := c.path(key), time.Now()
	if os.Chtimes(path, now, now) != nil {
		return "", false
	}
	// A link of our own survives another run's trimming.
	if own := c.TempPath(".exe"); os.Link(path, own) == nil {
		return own, true
	}
	_, err := os.Stat(path)
	return path, err == nil
}

// Put keeps the program at file, a TempPath, under key, and returns a path of it that stays valid until Close.
func (c *Cache) Put(key, file string) string {
	trim(c.programs, maxBytes)
	if err := os.Link(file, c.path(key)); err != nil && !os.IsExist(err) && os.Rename(file, c.path(key)) == nil {
		return c.path(key) // a file system without links
	}
	return file
}

func (c *Cache) path(key string) string {
	return filepath.Join(c.programs, key+".exe")
}

// trim removes the least recently used programs in dir until the rest fit in limit bytes.
func trim(dir string, limit int64) {
	if self, err := os.Executable(); err == nil && filepath.Dir(self) == dir {
		now := time.Now()
		os.Chtimes(self, now, now) // judge.sh keeps the judge here too
	}
	entries, _ := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".exe" {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files {
		if limit -= file.Size(); limit < 0 {
			os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}

// sweep removes the scratch directories of runs that were killed.
func sweep(parent string) {
	names, _ := fs.Glob(os.DirFS(parent), scratchPrefix+"*")
	for _, name := range names {
		if dir := filepath.Join(parent, name); abandoned(dir) {
			os.RemoveAll(dir)
		}
	}
}

func olderThan(path string, age time.Duration) bool {
	info, err := os.Stat(path)
	return err == nil && time.Since(info.ModTime()) > age
}

// Keep stores data under a key beside the programs, and within their bound. If that fails, nothing is kept.
func Keep(key string, data []byte) {
	c, err := Open()
	if err != nil {
		return
	}
	defer c.Close()
	if file := c.TempPath(""); os.WriteFile(file, data, 0o600) == nil {
		os.Remove(c.path(key))
		c.Put(key, file)
	}
}

// Kept returns what Keep has stored, or nil.
func Kept(key string) []byte {
	c, err := Open()
	if err != nil {
		return nil
	}
	defer c.Close()
	path, _ := c.Get(key)
	data, _ := os.ReadFile(path)
	return data
}
