// Needs: dyadic.go, shortgame.go

package game

import (
	"sort"
	"strconv"
	"strings"
)

// String returns g in the usual notation, such as -3/8, *2, ^*, 1v3 (one plus three downs)
// or {2|-1/2}. It spells out every line of play, which may be exponentially many.
func (g ShortGame) String() string {
	if g.form == nil {
		text := shortGameTerm("^", g.ups) + shortGameTerm("v", -g.ups) + shortGameTerm("*", g.star)
		if text == "" || g.number.Sign() != 0 {
			return g.number.String() + text
		}
		return text
	}
	var sides [2]string
	for side, options := range g.form.options {
		var texts []string
		for _, option := range shortGameShifted(options, g.number) {
			texts = append(texts, option.String())
		}
		sort.Slice(texts, func(i, j int) bool { return texts[j] != "0" && (texts[i] == "0" || texts[i] < texts[j]) })
		sides[side] = strings.Join(texts, ",")
	}
	return "{" + sides[0] + "|" + sides[1] + "}"
}

func shortGameTerm(symbol string, n int) string {
	switch {
	case n < 1:
		return ""
	case n == 1:
		return symbol
	}
	return symbol + strconv.Itoa(n)
}
