package program

import (
	"cmp"
	"os"
	"os/exec"
	"syscall"
)

// inherit hands a file to a command, and returns the number by which the command knows it.
func inherit(cmd *exec.Cmd, file *os.File) uintptr {
	attributes := cmp.Or(cmd.SysProcAttr, new(syscall.SysProcAttr))
	attributes.AdditionalInheritedHandles = append(attributes.AdditionalInheritedHandles, syscall.Handle(file.Fd()))
	cmd.SysProcAttr = attributes
	return file.Fd()
}
