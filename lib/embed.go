//go:build !checkout

// Package lib carries the snippet sources inside the installed judge command.
// The snippets themselves are in the packages below it.
package lib

import "embed"

// Sources holds the Go files of every directory of lib/, under paths such as
// "game/mex.go". The pattern leaves out hidden files, such as an editor's locks.
// Tests and lib/judge are in it, and whoever reads it skips them.
//
//go:embed [^._]*/[^._]*.go
var Sources embed.FS
