//go:build linux

// Launcher runs a program, and reports what it used: "launcher STACK PROGRAM ARG...".
// STACK is how many bytes the program's stack may take, if that is more than the system gives it.
//
// On Linux a child's peak memory starts at its parent's, so the judge cannot be the parent.
// This program stays small by importing next to nothing, and builds with Go 1.18.
//
// On descriptor 3 it writes "PID ERRNO" once the program has started, and "WAITSTATUS NANOSECONDS BYTES"
// once it and all its descendants are gone. When descriptor 4 closes, it kills the program:
// that is how the judge stops it, and it happens even if the judge is killed.
package main

import (
	"os"
	"strconv"
	"syscall"
)

const (
	reports  = 3
	lifeline = 4

	setChildSubreaper = 36 // from prctl(2)
)

func main() {
	syscall.CloseOnExec(reports)
	syscall.CloseOnExec(lifeline)
	// Descendants that lose their parent become ours, even if they have left the process group.
	syscall.RawSyscall(syscall.SYS_PRCTL, setChildSubreaper, 1, 0)

	stack, _ := strconv.ParseUint(os.Args[1], 10, 64)
	raiseStackLimit(stack)

	args := os.Args[2:]
	pid, err := syscall.ForkExec(args[0], args, &syscall.ProcAttr{
		Env:   syscall.Environ(),
		Files: []uintptr{0, 1, 2},
		Sys:   &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL},
	})
	errno, _ := err.(syscall.Errno)
	report(int64(pid), int64(errno))
	if err != nil {
		return
	}
	go func() {
		for {
			if _, err := syscall.Read(lifeline, make([]byte, 1)); err != syscall.EINTR {
				break
			}
		}
		syscall.Kill(pid, syscall.SIGKILL)
	}()

	var status syscall.WaitStatus
	var usage syscall.Rusage
	for {
		if _, err := syscall.Wait4(pid, &status, 0, &usage); err != syscall.EINTR {
			break
		}
	}
	syscall.Kill(-pid, syscall.SIGKILL)
	killOrphans()
	report(int64(status), usage.Utime.Nano()+usage.Stime.Nano(), int64(usage.Maxrss)<<10)
}

// raiseStackLimit lets the stack of a child grow to size bytes, or as far as the system allows.
func raiseStackLimit(size uint64) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) != nil || size <= limit.Cur {
		return
	}
	limit.Cur = size
	if size > limit.Max {
		limit.Cur = limit.Max
	}
	syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
}

// killOrphans kills this process's children until it has none.
func killOrphans() {
	for {
		if _, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); err == syscall.ECHILD {
			return
		}
		entries, err := os.ReadDir("/proc")
		if err != nil {
			return
		}
		for _, entry := range entries {
			pid, _ := strconv.Atoi(entry.Name())
			if pid <= 0 {
				continue
			}
			// Only for a running child of ours does Wait4 return 0.
			if ended, err := syscall.Wait4(pid, nil, syscall.WNOHANG, nil); ended == 0 && err == nil {
				if syscall.Kill(pid, syscall.SIGKILL) != nil {
					return
				}
				syscall.Wait4(pid, nil, 0, nil)
			}
		}
	}
}

func report(numbers ...int64) {
	var line []byte
	for _, n := range numbers {
		line = append(strconv.AppendInt(line, n, 10), ' ')
	}
	line[len(line)-1] = '\n'
	syscall.Write(reports, line)
}
