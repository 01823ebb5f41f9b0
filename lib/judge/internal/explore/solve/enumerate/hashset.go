package enumerate

import "grundy/lib/judge/internal/explore/guess/expr"

// A hashSet is a set of hashes other than 0, in one array. It takes a third of the time of a map.
type hashSet struct {
	slots []uint64
	count int
}

// add reports whether the hash is new.
func (s *hashSet) add(hash uint64) bool {
	const fewestSlots = 1 << 12 // the shortest pass fills about so many
	if 2*s.count >= len(s.slots) {
		old := s.slots
		s.slots, s.count = make([]uint64, max(4*len(old), fewestSlots)), 0
		for _, kept := range old {
			if kept != 0 {
				s.add(kept)
			}
		}
	}
	at := s.place(hash)
	isNew := s.slots[at] == 0
	s.slots[at], s.count = hash, s.count+expr.Indicator(isNew)
	return isNew
}

func (s *hashSet) clear() {
	clear(s.slots)
	s.count = 0
}

func (s *hashSet) has(hash uint64) bool { return len(s.slots) > 0 && s.slots[s.place(hash)] != 0 }

// place returns the slot that has the hash, or the empty one where it belongs.
func (s *hashSet) place(hash uint64) uint64 {
	mask := uint64(len(s.slots) - 1)
	at := hash * weights[0] >> 32 & mask
	for s.slots[at] != 0 && s.slots[at] != hash {
		at = (at + 1) & mask
	}
	return at
}
