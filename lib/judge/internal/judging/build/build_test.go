package build

import (
	"errors"
	"testing"

	"grundy/lib/judge/internal/judging/cache"
)

func TestAProgramIsKeptForOneVersionOfGo(t *testing.T) {
	t.Setenv(cache.Variable, t.TempDir())
	c, err := cache.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	b, err := New(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	src := Source{Path: "main.go", Text: []byte("package main\nfunc main() { for range 3 {} }\n")}
	if _, err := b.Build(t.Context(), src); err != nil {
		t.Fatal(err)
	}
	src.Go = 21
	if _, err := b.Build(t.Context(), src); !errors.As(err, new(*Error)) {
		t.Errorf("for Go 1.21, got %v", err)
	}
}
