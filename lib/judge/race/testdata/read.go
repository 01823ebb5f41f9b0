//go:build ignore

// Reads its input and does nothing with it.
package main

import "os"

func main() {
	buf := make([]byte, 1<<16)
	for {
		if _, err := os.Stdin.Read(buf); err != nil {
			return
		}
	}
}
