// Package lib carries the snippet sources inside the installed judge command.
// The snippets themselves are in the packages below it.
package lib

import "embed"

// Sources holds the Go files of every directory of lib/, under paths such as
// "game/mex.go". An embed pattern cannot exclude anything, so tests and
// lib/judge are in it too, and whoever reads it skips them.
//
//go:embed */*.go
var Sources embed.FS
