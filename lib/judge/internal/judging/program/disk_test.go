package program

import (
	"os"
	"strings"
	"testing"
	"time"
)

func TestAFullDiskIsRememberedForTheRunsUnderWay(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip(err)
	}
	var disk diskWatch
	began, roomy := time.Now(), t.TempDir()+"/output"
	if err := os.WriteFile(roomy, []byte("text"), 0o600); err != nil {
		t.Fatal(err)
	}
	disk.try("/dev/full")
	disk.try(roomy)
	if err := disk.since(began); err == nil || !strings.Contains(err.Error(), "no space left") {
		t.Errorf("got %v", err)
	}
	if err := disk.since(time.Now().Add(time.Nanosecond)); err != nil {
		t.Errorf("a later run got %v", err)
	}
	if text, _ := os.ReadFile(roomy); string(text) != "text" {
		t.Errorf("the output became %.20q", text)
	}
}
