package snippet

import (
	"os"
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

// renameat2Calls are the numbers of renameat2(2), which package syscall lacks.
var renameat2Calls = map[string]uintptr{"amd64": 316, "arm64": 276, "loong64": 276, "riscv64": 276}

// swapFiles exchanges two files in one step, so that no save can fall between looking and replacing.
func swapFiles(temp, path string) error {
	const exchange = 2
	currentDir := -100
	if call, ok := renameat2Calls[runtime.GOARCH]; ok {
		from, to := []byte(temp+"\x00"), []byte(path+"\x00")
		_, _, errno := syscall.Syscall6(call, uintptr(currentDir), uintptr(unsafe.Pointer(&from[0])),
			uintptr(currentDir), uintptr(unsafe.Pointer(&to[0])), exchange, 0)
		if errno == 0 {
			return nil
		}
	}
	return swapByCopy(temp, path)
}

// awaitWriters gives an editor that has the file open a moment to finish its save.
// A read lease is refused exactly while someone has a file open for writing.
func awaitWriters(path string) {
	const step, patience = time.Millisecond, 300 * time.Millisecond
	f, err := os.Open(path)
	if err != nil {
		return
	}
	defer f.Close()
	for waited := step; waited < patience; waited += step {
		time.Sleep(step) // one that has only just looked the name up has yet to open it
		if _, _, errno := syscall.Syscall(syscall.SYS_FCNTL, f.Fd(), syscall.F_SETLEASE, syscall.F_RDLCK); errno != syscall.EAGAIN {
			return
		}
	}
}
