//go:build ignore

// Refuses an illegal move. It plays best once few stones are left, and until then at random.
package main

import (
	"bytes"
	"fmt"
	"log"
	"math/rand"
	"os"

	"grundy/lib/fastio"
	"grundy/lib/game"
)

// A turn takes from the named heap, and names another. At the start, none is named.
type (
	position struct {
		named  int // its size
		others game.Multiset
	}
	turn struct{ take, next int } // next is the size of the heap to name, or 0 for none
)

var rules game.LabelledRule[position, turn] = func(p position, options *game.LabelledOptions[position, turn]) {
	for take := 0; take <= p.named; take++ {
		if take == 0 && p.named > 0 {
			continue
		}
		left := p.others
		if take < p.named {
			left = left.Plus(p.named - take)
		}
		for i, size := range left.Values() {
			options.Add(turn{take, size}, position{size, left.Without(i)})
		}
		if left.Len() == 0 {
			options.Add(turn{take, 0})
		}
	}
}

var search = game.NewOutcomeSearch(rules.Rule)

// choose returns the judge's turn. heaps[0] is 0, and stands for no heap.
func choose(heaps []int, named int, random *rand.Rand) turn {
	var others []int
	total := heaps[named]
	for i, size := range heaps {
		if i != named && size > 0 {
			others, total = append(others, size), total+size
		}
	}
	if from := (position{heaps[named], game.NewMultiset(others...)}); total <= 24 {
		if move, wins := search.WinningMove(from); wins {
			return rules.Label(from, move)
		}
	}
	take := 1 + random.Intn(heaps[named]+1) // the whole heap is twice as likely as any part
	if take < heaps[named] {
		others = append(others, heaps[named]-take)
	} else {
		take = heaps[named]
	}
	if len(others) == 0 {
		return turn{take, 0}
	}
	return turn{take, others[random.Intn(len(others))]}
}

func allEmpty(heaps []int) bool {
	for _, size := range heaps {
		if size > 0 {
			return false
		}
	}
	return true
}

func main() {
	log.SetFlags(0)
	input, _ := os.ReadFile(os.Args[1])
	file, in, random := fastio.NewReader(bytes.NewReader(input)), fastio.NewReader(os.Stdin), rand.New(rand.NewSource(1))
	heaps := append([]int{0}, file.Ints(file.Int())...)
	fmt.Printf("%s\n", bytes.TrimSpace(input))
	for named := 0; ; {
		ours := choose(heaps, named, random)
		if heaps[named] -= ours.take; named > 0 {
			fmt.Println(ours.take)
		}
		if ours.next == 0 {
			fmt.Println(-1)
			log.Fatal("the judge took the last stone")
		}
		for named = 1; heaps[named] != ours.next; {
			named++
		}
		fmt.Println(named)
		heaps[named] -= in.IntIn(1, heaps[named])
		if named = in.IntIn(-1, len(heaps)-1); named == -1 && allEmpty(heaps) {
			return
		} else if named == -1 || heaps[named] == 0 {
			log.Fatalf("heap %d cannot be named in %v", named, heaps[1:])
		}
	}
}
