//go:build unix && !linux

package proc

import (
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Caveat says which limits this system cannot enforce.
const Caveat = "on this system memory is checked only ten times a second, so a program can overshoot its limit before it is stopped"

const pollInterval = 100 * time.Millisecond

func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
}

func (p *process) kill() {
	syscall.Kill(-p.cmd.Process.Pid, syscall.SIGKILL)
}

func (p *process) usage() usage {
	out, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(p.cmd.Process.Pid)).Output()
	kib, _ := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	return usage{memory: kib << 10}
}

func addSystemDetails(result *Result, state *os.ProcessState) {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		result.Signal = status.Signal().String()
	}
	if used, ok := state.SysUsage().(*syscall.Rusage); ok {
		if result.Memory = int64(used.Maxrss); runtime.GOOS != "darwin" {
			result.Memory <<= 10 // only macOS counts bytes
		}
	}
}
