package lattice

import (
	"slices"

	"grundy/lib/judge/internal/explore/solve"
)

// A pruner shortens a list of pieces. They keep every far answer; a near one may become an exception, at its cost.
type pruner struct {
	meter  *solve.Meter
	cases  []Case // the far ones first
	far    int
	pieces []Piece
	isGone []bool
	owners []int // the piece that has each case
}

// prune drops the pieces and the conditions that are not worth stating, and returns the rest with their exceptions.
func prune(b *box, pieces []Piece, meter *solve.Meter) (kept []Piece, exceptions []Case) {
	p := &pruner{
		meter:  meter,
		cases:  slices.Concat(b.far, b.near),
		far:    len(b.far),
		pieces: pieces,
		isGone: make([]bool, len(pieces)),
	}
	for _, c := range p.cases {
		p.owners = append(p.owners, owner(pieces, c.Values))
	}
	p.dropPieces()
	p.dropConditions()
	p.dropPieces()
	for i, piece := range p.pieces {
		isReached := len(kept) == 0 || len(kept[len(kept)-1].Where) > 0
		if !p.isGone[i] && isReached {
			kept = append(kept, piece)
		}
	}
	for i, c := range p.cases {
		if p.pieces[p.owners[i]].Table.At(c.Values) != c.Answer {
			exceptions = append(exceptions, c)
		}
	}
	slices.SortFunc(exceptions, func(a, b Case) int { return slices.Compare(a.Values, b.Values) })
	return kept, exceptions
}

func (p *pruner) dropPieces() {
	for i := len(p.pieces) - 2; i >= 0; i-- {
		if p.isGone[i] {
			continue
		}
		p.isGone[i] = true
		p.isGone[i] = p.move(p.pieces[i].Cost(), func(c int) int {
			if p.owners[c] != i {
				return p.owners[c]
			}
			next := i
			for p.isGone[next] || !p.pieces[next].Has(p.cases[c].Values) {
				next++
			}
			return next
		})
	}
}

func (p *pruner) dropConditions() {
	for i, piece := range p.pieces {
		// From the first, which are the broadest: a later condition often implies them.
		for j := 0; !p.isGone[i] && j < len(piece.Where); {
			looser := Piece{Where: slices.Delete(slices.Clone(piece.Where), j, j+1), Table: piece.Table}
			moved := p.move(piece.Where[j].Cost(), func(c int) int {
				if p.owners[c] > i && looser.Has(p.cases[c].Values) {
					return i
				}
				return p.owners[c]
			})
			if moved {
				piece, p.pieces[i] = looser, looser
			} else {
				j++
			}
		}
	}
}

// move gives each case a new owner, unless that spoils a far answer or the new exceptions cost what it saves.
func (p *pruner) move(saved int, newOwner func(c int) int) bool {
	const casesPerWork = 8
	type change struct{ c, owner int }
	var changes []change
	for i, c := range p.cases {
		from, to := p.owners[i], newOwner(i)
		if from == to {
			continue
		}
		changes = append(changes, change{c: i, owner: to})
		if p.pieces[to].Table.At(c.Values) != c.Answer {
			if i < p.far {
				p.meter.Spend(i / casesPerWork)
				return false
			}
			saved -= c.Cost()
		}
		if p.pieces[from].Table.At(c.Values) != c.Answer {
			saved += c.Cost()
		}
	}
	p.meter.Spend(len(p.cases) / casesPerWork)
	if saved <= 0 {
		return false
	}
	for _, change := range changes {
		p.owners[change.c] = change.owner
	}
	return true
}
