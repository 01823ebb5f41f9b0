//go:build ignore

// Reads three numbers and prints one.
package main

import (
	"os"

	"grundy/lib/fastio"
)

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	defer out.Flush()
	out.Ints(in.Int() + in.Int() + in.Int())
}
