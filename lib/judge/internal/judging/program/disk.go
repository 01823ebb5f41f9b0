package program

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"grundy/lib/judge/internal/judging/cache"
)

// A diskWatch tells whether a program's output may have been cut short. Programs seldom look at
// the error of a write, so a full disk would pass for a wrong answer.
//
// It tries the disk after each run, and before each output is removed. So a run learns
// that the disk was full even if another run has made room by the time that it ends.
type diskWatch struct {
	mu       sync.Mutex
	err      error
	failedAt time.Time
}

var diskProbe = make([]byte, 16<<10)

// try sees whether the file at path, if there is one, could grow.
func (w *diskWatch) try(path string) {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return
	}
	defer f.Close()
	size, _ := f.Seek(0, io.SeekEnd)
	_, err = f.Write(diskProbe)
	f.Truncate(size)
	if pathErr := new(fs.PathError); errors.As(err, &pathErr) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.failedAt = time.Now()
		w.err = fmt.Errorf("a program's output cannot be written: %w, in %s; make room, or set %s to another directory",
			pathErr.Err, filepath.Dir(path), cache.Variable)
	}
}

// since returns the last failure, if it came after start.
func (w *diskWatch) since(start time.Time) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.failedAt.Before(start) {
		return nil
	}
	return w.err
}
