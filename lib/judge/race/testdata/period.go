//go:build ignore

// Proves the period of the octal game that its argument names.
package main

import (
	"fmt"
	"log"
	"os"

	"grundy/lib/game"
)

func main() {
	period, proved := game.OctalPeriod(1e7, os.Args[1])
	if !proved {
		log.Fatal("no period was proved")
	}
	fmt.Println(period.Start, period.Length)
}
