//go:build ignore

// The least that a Go program can cost.
package main

func main() {}
