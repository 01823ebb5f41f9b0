// Package tool is a second snippet package.
package tool

import (
	"fmt"
	mrand "math/rand"
	"strings"
)

// Shout prints in capitals.
func Shout(text string) { fmt.Println(strings.ToUpper(text)) }

// Roll uses an import that has a name of its own.
func Roll() int { return mrand.Intn(1) }

// NewReader is named like a function of bufio and strings.
func NewReader() string { return "tool" }

// ReadAll depends on NewReader.
func ReadAll() string { return NewReader() }

// Larger uses builtins.
func Larger(a []int) int { return len(a) + cap(a) }
