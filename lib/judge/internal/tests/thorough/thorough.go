// Package thorough marks the tests that are too slow to run before every commit. .ci/run runs them.
package thorough

import (
	"os"
	"testing"
)

const variable = "GRUNDY_THOROUGH"

// IsOn reports whether the slow checks are wanted.
func IsOn() bool { return os.Getenv(variable) != "" }

// Only skips a test unless they are.
func Only(t *testing.T) {
	t.Helper()
	if !IsOn() {
		t.Skip("it is slow; set " + variable)
	}
}
