package proc

import (
	"os"
	"os/exec"
	"time"
)

// Caveat says which limits this system cannot enforce.
const Caveat = "on Windows memory is neither measured nor limited, and processes that a solution starts are not stopped"

const pollInterval = 10 * time.Millisecond

func isolate(*exec.Cmd) {}

func (p *process) kill() { p.cmd.Process.Kill() }

func (p *process) usage() usage { return usage{} }

func addSystemDetails(*Result, *os.ProcessState) {}
