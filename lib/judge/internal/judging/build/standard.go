package build

import (
	"slices"
	"strings"
)

// standardRoots are the first elements of the standard library's import paths.
var standardRoots = strings.Fields(`archive bufio bytes cmp compress container context crypto
	database debug embed encoding errors expvar flag fmt go hash html image index io iter log maps
	math mime net os path plugin reflect regexp runtime slices sort strconv strings structs sync
	syscall testing text time unicode unique unsafe weak`)

// IsStandard reports whether an import path lies in the public part of the standard library.
// It needs no Go installation, and so leaves it to the compiler to find that math/nothing does not exist.
func IsStandard(path string) bool {
	parts := strings.Split(path, "/")
	return slices.Contains(standardRoots, parts[0]) && !slices.Contains(parts, "internal")
}
