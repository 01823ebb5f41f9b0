package program

import (
	"os"
	"slices"
	"strings"
)

// systemVariables are those that a program needs in order to start and to make files.
var systemVariables = []string{"PATH", "TMPDIR", "TEMP", "TMP", "SYSTEMROOT"}

// environment returns the variables that a program runs with. A solution gets what its judge would give it.
// A helper keeps the user's, except those that steer Go's runtime, such as GOGC.
func (p *Program) environment() []string {
	kept := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
		if p.isHelper {
			return strings.HasPrefix(name, "GO")
		}
		return !slices.Contains(systemVariables, name)
	})
	return append(kept, p.Settings.Judge().Environment...)
}
