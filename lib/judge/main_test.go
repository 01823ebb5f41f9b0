package main

import (
	"log"
	"os"
	"testing"

	"grundy/lib/judge/internal/judging/cache"
)

// TestMain keeps the programs that the tests build out of the user's cache.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "grundy-test-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	os.Setenv(cache.Variable, dir)
	m.Run()
}
