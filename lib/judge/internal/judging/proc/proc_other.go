//go:build !linux

package proc

import (
	"errors"
	"os/exec"
)

// LauncherSource is empty: only Linux needs a launcher.
var LauncherSource string

type process struct{ cmd *exec.Cmd }

func (r Runner) start(spec Spec) (*process, error) {
	cmd := exec.Command(spec.Path, spec.Args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = spec.Dir, spec.Stdin, spec.Stdout, spec.Stderr
	cmd.Env = spec.Env
	isolate(cmd)
	return &process{cmd}, cmd.Start()
}

func (p *process) wait() (Result, error) {
	if err := p.cmd.Wait(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		return Result{}, err
	}
	state := p.cmd.ProcessState
	result := Result{Status: state.ExitCode(), Time: state.UserTime() + state.SystemTime()}
	addSystemDetails(&result, state)
	return result, nil
}

func (p *process) isAlive() bool { return true }

// Only Linux tells how long a thread has waited for a CPU.

func (p *process) schedule() schedule { return schedule{} }

func threadSchedule() func() schedule { return func() schedule { return schedule{} } }
