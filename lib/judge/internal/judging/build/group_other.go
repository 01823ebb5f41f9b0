//go:build !unix

package build

import "os/exec"

// killTogether has nothing to do: Ctrl-C reaches every process on the console.
func killTogether(*exec.Cmd) {}
