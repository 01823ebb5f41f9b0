//go:build unix

package cache

import (
	"os"
	"syscall"
	"time"
)

// hold locks dir until the result is closed or the process ends.
func hold(dir string) *os.File {
	f, err := os.Open(dir)
	if err != nil {
		return nil
	}
	syscall.Flock(int(f.Fd()), syscall.LOCK_SH)
	return f
}

// abandoned reports whether no process holds dir. A new, empty one is about to be held.
func abandoned(dir string) bool {
	f, err := os.Open(dir)
	if err != nil {
		return false
	}
	defer f.Close()
	if names, _ := f.Readdirnames(1); len(names) == 0 && !olderThan(dir, time.Minute) {
		return false
	}
	return syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil
}

// isPrivate reports whether dir is no link, and only this user can write to it.
func isPrivate(dir string) bool {
	const othersWrite = 0o022
	info, err := os.Lstat(dir)
	if err != nil {
		return false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && info.IsDir() && int(stat.Uid) == os.Getuid() && info.Mode()&othersWrite == 0
}
