//go:build unix

package snippet

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// lockDir keeps other syncs out of dir until the result is called.
func lockDir(dir string) (unlock func()) {
	f, err := os.Open(dir)
	if err != nil {
		return func() {}
	}
	for syscall.Flock(int(f.Fd()), syscall.LOCK_EX) == syscall.EINTR {
	}
	return func() { f.Close() }
}

// keepOwner gives f the owner and, if it may, the group of the file that it will replace.
func keepOwner(f *os.File, old fs.FileInfo) error {
	want := old.Sys().(*syscall.Stat_t)
	if f.Chown(int(want.Uid), int(want.Gid)) == nil {
		return nil
	}
	if info, err := f.Stat(); err != nil || info.Sys().(*syscall.Stat_t).Uid == want.Uid {
		return err
	}
	return errors.New("it belongs to another user")
}

func hardLinks(info fs.FileInfo) int {
	return int(info.Sys().(*syscall.Stat_t).Nlink)
}
