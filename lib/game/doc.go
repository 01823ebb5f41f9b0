// Package game holds snippets that say who wins a combinatorial game, and with
// which move. Unless a snippet says otherwise, two players alternate and the
// one who cannot move loses.
//
// Names follow one pattern. XWins reports whether the player to move wins,
// XWinningMove returns one winning [Move], XWinningMoves counts them, and
// XGrundy returns Grundy values. The position comes before the parameters of
// the rules. Heaps, steps, vertices and edges count from 0. An argument outside
// a snippet's constraints causes a panic that names the snippet.
package game
