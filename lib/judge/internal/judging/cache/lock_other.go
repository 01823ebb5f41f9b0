//go:build !unix

package cache

import (
	"os"
	"time"
)

// Without locks on directories, age alone tells that a run is over.

func hold(string) *os.File { return nil }

func abandoned(dir string) bool { return olderThan(dir, 24*time.Hour) }

// isPrivate holds of any temporary directory, since Windows gives each user their own.
func isPrivate(string) bool { return true }
