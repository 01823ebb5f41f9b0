// Package game holds snippets that say who wins a combinatorial game, and with
// which move. Unless a snippet says otherwise, two players alternate and the
// one who cannot move loses.
//
// Names follow one pattern. XWins reports whether the player to move wins,
// XWinningMove returns one winning [Move], XWinningMoves counts them, XGrundy
// returns Grundy values, and XOutcomes solves a graph for every starting vertex.
// The position, or the size of a table, comes before the parameters of the
// rules. Heaps, steps, vertices and edges count from 0. An argument outside a
// snippet's constraints causes a panic that names the snippet.
package game
