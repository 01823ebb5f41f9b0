//go:build !unix

package cache

import (
	"os"
	"time"
)

// Without locks on directories, age alone tells that a run is over.

func hold(string) *os.File { return nil }

func abandoned(dir string) bool { return olderThan(dir, 24*time.Hour) }
