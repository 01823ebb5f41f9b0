//go:build !windows

package program

import (
	"os"
	"os/exec"
)

// inherit hands a file to a command, and returns the number by which the command knows it.
func inherit(cmd *exec.Cmd, file *os.File) uintptr {
	const stderr = 2 // the extra files follow it
	cmd.ExtraFiles = append(cmd.ExtraFiles, file)
	return uintptr(stderr + len(cmd.ExtraFiles))
}
