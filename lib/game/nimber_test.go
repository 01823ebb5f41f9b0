package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleNimProduct() {
	fmt.Println(game.NimProduct(5, 8), game.NimPower(2, 3), game.NimInverse(4), game.NimSqrt(4))
	// Output: 3 1 15 7
}

func TestNimProductAgainstItsDefinition(t *testing.T) {
	var table [40][40]uint64
	for a := range table {
		for b := range table {
			var reached [256]bool
			for x := range a {
				for y := range b {
					reached[table[x][b]^table[a][y]^table[x][y]] = true
				}
			}
			for reached[table[a][b]] {
				table[a][b]++
			}
			if got := game.NimProduct(uint64(a), uint64(b)); got != table[a][b] {
				t.Fatalf("NimProduct(%d, %d) = %d, want %d", a, b, got, table[a][b])
			}
		}
	}
}

func TestNimbersAgainstTheOEIS(t *testing.T) {
	products := []uint64{ // A051775, by antidiagonals
		0, 0, 0, 0, 1, 0, 0, 2, 2, 0, 0, 3, 3, 3, 0, 0, 4, 1, 1, 4, 0, 0, 5, 8, 2, 8,
		5, 0, 0, 6, 10, 12, 12, 10, 6, 0, 0, 7, 11, 15, 6, 15, 11, 7, 0, 0, 8, 9, 13, 2, 2, 13,
		9, 8, 0, 0, 9, 12, 14, 14, 7, 14, 14, 12, 9, 0, 0, 10, 14, 4, 10, 8, 8, 10, 4, 14, 10, 0,
		0, 11, 15, 7, 11,
	}
	inverses := []uint64{ // A051917, from 1
		1, 3, 2, 15, 12, 9, 11, 10, 6, 8, 7, 5, 14, 13, 4, 170, 160, 109, 107, 131, 139, 116, 115, 228, 234, 92,
		89, 73, 77, 220, 209, 85, 214, 80, 219, 199, 179, 203, 184, 66, 226, 70, 236, 156, 247, 149, 248, 255, 182, 189, 240, 120,
		164, 174, 127, 142, 100, 98, 134,
	}
	roots := []uint64{ // A160679
		0, 1, 3, 2, 7, 6, 4, 5, 14, 15, 13, 12, 9, 8, 10, 11, 30, 31, 29, 28, 25, 24, 26, 27, 16, 17,
		19, 18, 23, 22, 20, 21, 57, 56, 58, 59, 62, 63, 61, 60, 55, 54, 52, 53, 48, 49, 51, 50, 39, 38, 36, 37,
		32, 33, 35, 34, 41, 40, 42, 43, 46, 47, 45, 44, 124, 125, 127, 126, 123, 122, 120,
	}
	var gotProducts, gotInverses, gotRoots []uint64
	for n := range uint64(100) {
		for a := range n + 1 {
			gotProducts = append(gotProducts, game.NimProduct(a, n-a))
		}
		gotInverses, gotRoots = append(gotInverses, game.NimInverse(n+1)), append(gotRoots, game.NimSqrt(n))
	}
	got := [][]uint64{gotProducts[:len(products)], gotInverses[:len(inverses)], gotRoots[:len(roots)]}
	if diff := cmp.Diff([][]uint64{products, inverses, roots}, got); diff != "" {
		t.Error(diff)
	}
}

// These rules, with those of a field, fix every product.
func TestNimProductOfFermatPowers(t *testing.T) {
	for width := 1; width < 64; width *= 2 {
		f := uint64(1) << width
		if diff := cmp.Diff([]uint64{f + f/2, f * (f - 1)}, []uint64{game.NimProduct(f, f), game.NimProduct(f, f-1)}); diff != "" {
			t.Errorf("2^%d: %s", width, diff)
		}
	}
}

func TestNimbersAreAField(t *testing.T) {
	rng, mul := rand.New(rand.NewSource(1)), game.NimProduct
	for i := range 1 << 16 {
		// Every 16-bit value takes part, so that every entry of the tables does.
		a, b, c := rng.Uint64()<<16|uint64(i), rng.Uint64()>>rng.Intn(64), rng.Uint64()
		if mul(a, b) != mul(b, a) || mul(a, b^c) != mul(a, b)^mul(a, c) || mul(mul(a, b), c) != mul(a, mul(b, c)) || mul(a, 1) != a {
			t.Fatalf("a law fails on %d, %d, %d", a, b, c)
		}
	}
	for i := range uint64(200) {
		a := math.MaxUint64 - i*rng.Uint64()
		root := game.NimSqrt(a)
		got := []uint64{mul(a, game.NimInverse(a)), mul(root, root), game.NimPower(a, 0), game.NimPower(a, i+1)}
		if diff := cmp.Diff([]uint64{1, a, 1, mul(a, game.NimPower(a, i))}, got); diff != "" {
			t.Fatalf("%d: %s", a, diff)
		}
	}
	mustPanic(t, "NimInverse:", func() { game.NimInverse(0) })
}
