package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openForTest(t *testing.T) *Cache {
	c, err := Open()
	must(t, err)
	t.Cleanup(c.Close)
	return c
}

func TestTheLeastRecentlyUsedGoFirst(t *testing.T) {
	t.Setenv(Variable, t.TempDir())
	c := openForTest(t)
	put := func(key string, hoursAgo time.Duration) string {
		file, then := c.TempPath(""), time.Now().Add(-hoursAgo*time.Hour)
		must(t, os.WriteFile(file, nil, 0o600))
		must(t, os.Truncate(file, maxBytes*2/5)) // sparse
		must(t, os.Chtimes(file, then, then))
		return c.Put(key, file)
	}
	put("a", 3)
	inUse := put("b", 2)
	put("c", 1)
	if _, ok := openForTest(t).Get("a"); !ok {
		t.Error("another run does not find a")
	}
	put("d", 0)

	kept, _ := fs.Glob(os.DirFS(c.programs), "*")
	if diff := cmp.Diff([]string{"a.exe", "c.exe", "d.exe"}, kept); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if _, ok := c.Get("b"); ok {
		t.Error("b is still found")
	}
	if _, err := os.Stat(inUse); err != nil {
		t.Errorf("a program in use is gone: %v", err)
	}
}

func TestWithoutAHome(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows names these directories otherwise")
	}
	temp, elsewhere := t.TempDir(), t.TempDir()
	for _, name := range []string{Variable, "HOME", "XDG_CACHE_HOME", "GOCACHE"} {
		t.Setenv(name, "")
	}
	t.Setenv("TMPDIR", temp)
	dir := filepath.Dir(openForTest(t).programs)
	if filepath.Dir(dir) != temp || filepath.Dir(os.Getenv("GOCACHE")) != dir {
		t.Errorf("the cache is %s and Go's %q; want both in %s", dir, os.Getenv("GOCACHE"), temp)
	}

	must(t, os.Chmod(dir, 0o777))
	if _, err := Open(); err == nil {
		t.Error("a directory that anyone can write to was used")
	}
	must(t, os.RemoveAll(dir))
	must(t, os.Symlink(elsewhere, dir))
	if _, err := Open(); err == nil {
		t.Error("a link was followed")
	}
}
