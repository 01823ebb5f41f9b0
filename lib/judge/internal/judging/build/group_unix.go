//go:build unix

package build

import (
	"os/exec"
	"syscall"
)

// killTogether makes cancelling cmd end the compiler and the linker too.
func killTogether(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
