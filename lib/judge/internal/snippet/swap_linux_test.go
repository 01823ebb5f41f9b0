package snippet

import (
	"os"
	"syscall"
	"testing"
	"time"
)

func TestAwaitWritersOutlastsASlowSave(t *testing.T) {
	path := solutionFile(t, "")
	editor, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer editor.Close()
	if _, _, errno := syscall.Syscall(syscall.SYS_FCNTL, editor.Fd(), syscall.F_SETLEASE, syscall.F_RDLCK); errno != syscall.EAGAIN {
		t.Skip("this file system has no leases:", errno)
	}
	time.AfterFunc(20*time.Millisecond, func() {
		editor.WriteString("saved")
		editor.Close()
	})
	if awaitWriters(path); !contains(path, []byte("saved")) {
		t.Error("it returned while the file was open for writing")
	}
}
