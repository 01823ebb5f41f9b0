package game_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleAllMultisets() {
	// Remove a heap, or merge two that are equal.
	search := game.NewOutcomeSearch(func(heaps game.Multiset, options *game.Options[game.Multiset]) {
		for i, size := range heaps.Values() {
			options.Add(heaps.Without(i))
			if i > 0 && heaps.At(i-1) == size {
				options.Add(heaps.Without(i).With(i-1, 2*size))
			}
		}
	})
	for _, heaps := range game.AllMultisets(2, 1, 2) {
		fmt.Println(heaps, ":", search.Wins(heaps))
	}
	// Output:
	// [1] : true
	// [2] : true
	// [1 1] : false
	// [1 2] : false
	// [2 2] : false
}

func ExampleList() {
	fmt.Println(game.NewList(3, 1, 3).Plus(2), game.NewMultiset(3, 1, 3).Plus(2), game.NewSet(3, 1, 3).Plus(2))
	fmt.Println(game.AllLists(2, 0, 1), game.AllSets(2, 0, 1))
	// Output:
	// [3 1 3 2] [1 2 3 3] [1 2 3]
	// [[0] [1] [0 0] [0 1] [1 0] [1 1]] [[0] [1] [0 1]]
}

func TestListsAgainstSlices(t *testing.T) {
	var lists []game.List
	var multisets []game.Multiset
	var sets []game.Set
	for length := 1; length <= 4; length++ {
		eachList(length, 3, func(values []int) {
			values = slices.Clone(values)
			slices.Reverse(values) // for dictionary order
			list, multiset, set := game.NewList(values...), game.NewMultiset(values...), game.NewSet(values...)
			sorted := func(values []int) []int { return slices.Sorted(slices.Values(values)) }
			distinct := slices.Compact(sorted(values))
			with := func(values []int) []int { return append([]int{2}, values[1:]...) }
			got := [][]int{list.Values(), multiset.Values(), set.Values(), list.With(0, 2).Values(), multiset.With(0, 2).Values(), set.With(0, 2).Values(),
				list.Without(length - 1).Values(), multiset.Without(0).Values(), set.Without(0).Values()}
			want := [][]int{values, sorted(values), distinct, with(values), sorted(with(sorted(values))), slices.Compact(sorted(with(distinct))),
				values[:length-1], sorted(values)[1:], distinct[1:]}
			if diff := cmp.Diff(want, got); diff != "" || set.Has(1) != slices.Contains(values, 1) || set.Has(4) {
				t.Fatalf("%v:\n%s", values, diff)
			}
			if lists = append(lists, list); slices.IsSorted(values) {
				multisets = append(multisets, multiset)
			}
			if slices.Equal(values, distinct) {
				sets = append(sets, set)
			}
		})
	}
	if !slices.Equal(lists, game.AllLists(4, 0, 3)) || !slices.Equal(multisets, game.AllMultisets(4, 0, 3)) || !slices.Equal(sets, game.AllSets(1e18, 0, 3)) {
		t.Error("the enumerations differ")
	}
}

func TestListEdges(t *testing.T) {
	if list := game.NewList(math.MinInt, math.MaxInt); list.At(0) != math.MinInt || list.At(1) != math.MaxInt || list.Without(0).Without(0) != (game.List{}) {
		t.Errorf("got %v", list)
	}
	mustPanic(t, "the position [7] has no term 1", func() { game.NewSet(7).At(1) })
	mustPanic(t, "has no term -1", func() { game.NewList(7).Without(-1) })
	mustPanic(t, "AllLists: there would be more than 2^24", func() { game.AllLists(3, 1, 1e18) })
	mustPanic(t, "AllSets: the length is negative", func() { game.AllSets(-1, 1, 2) })
}
