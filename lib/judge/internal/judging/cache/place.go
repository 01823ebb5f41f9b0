package cache

import (
	"fmt"
	"os"
	"path/filepath"
)

// Variable is the environment variable that moves the cache.
const Variable = "GRUNDY_CACHE"

// Open opens the user's cache or, if that cannot be written, the one that judge.sh would use in the temporary directory.
func Open() (*Cache, error) {
	if dir, err := userDir(); err == nil {
		if c, err := open(dir); err == nil {
			return c, nil
		}
	}
	dir := filepath.Join(os.TempDir(), fmt.Sprintf("grundy-cache-%d", os.Getuid()))
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	// Anyone can guess the name, and the programs in it are run.
	if !isPrivate(dir) {
		return nil, fmt.Errorf("%s is not a directory that only you can write to", dir)
	}
	// Without a home to write in, Go needs somewhere for its own cache too.
	if os.Getenv("GOCACHE") == "" && !hasGoCache() {
		os.Setenv("GOCACHE", filepath.Join(dir, "go-build"))
	}
	return open(dir)
}

func userDir() (string, error) {
	if dir := os.Getenv(Variable); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "grundy"), err
}

// hasGoCache reports whether Go's own cache can be written in its usual place.
func hasGoCache() bool {
	dir, err := os.UserCacheDir()
	if err != nil {
		return false
	}
	trial, err := os.MkdirTemp(filepath.Join(dir, "go-build"), "")
	return err == nil && os.Remove(trial) == nil
}
