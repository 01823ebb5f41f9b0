//go:build ignore

// kit JOB does one of the jobs of usual.go with the snippets.
package main

import (
	"os"

	"grundy/lib/fastio"
	"grundy/lib/game"
)

const side, pins = 1500, 20

func main() {
	in, out := fastio.NewReader(os.Stdin), fastio.NewWriter(os.Stdout)
	defer out.Flush()
	sum := 0
	switch job := os.Args[1]; job {
	case "ints":
		for n := in.Int(); n > 0; n-- {
			sum += in.Int()
		}
	case "words":
		for n := in.Int(); n > 0; n-- {
			sum += len(in.Word())
		}
	case "write":
		for i := 0; i < 2e6; i++ {
			out.Ints(i * i % 1e9)
		}
	case "scores", "indexed scores":
		search := game.NewScoreSearch(gridMoves)
		if job == "indexed scores" {
			search.Index(side*side, func(p [2]int) int { return p[0]*side + p[1] })
		}
		sum = search.Score([2]int{})
	case "values", "indexed values":
		search := game.NewGrundySearch(kaylesMoves)
		if job == "indexed values" {
			search.Index(1<<pins, func(standing int) int { return standing })
		}
		sum = search.Grundy(1<<pins - 1)
	}
	out.Ints(sum)
}

func gridMoves(p [2]int, options *game.Options[[2]int]) {
	for _, q := range [2][2]int{{p[0] + 1, p[1]}, {p[0], p[1] + 1}} {
		if q[0] < side && q[1] < side {
			options.AddScored((q[0]*q[0]+q[1]*7)&3-1, q)
		}
	}
}

func kaylesMoves(standing int, options *game.Options[int]) {
	for i := 0; i < pins; i++ {
		for _, hit := range [2]int{1 << i, 3 << i} {
			if standing&hit == hit {
				options.Add(standing ^ hit)
			}
		}
	}
}
