package game

// A Rule describes a game: it adds to options every move from a position.
// It must list the same moves whenever it is asked. "Take a stone, or split the
// heap in two" is
//
//	func(heap int, options *Options[int]) {
//		if heap > 0 {
//			options.Add(heap - 1)
//		}
//		for left := 1; left < heap; left++ {
//			options.Add(left, heap-left)
//		}
//	}
type Rule[S any] func(from S, options *Options[S])

// Options collects the moves that a Rule lists.
type Options[S any] struct {
	parts  []S   // what the moves leave, one move after another
	ends   []int // where in parts each move ends
	points []int // what each move earns, as far as the last call of AddScored
}

// Add lists a move that leaves the parts to, side by side: usually one position,
// several if the move splits the game, none if it leaves nothing to play.
func (o *Options[S]) Add(to ...S) {
	for i := 0; i < len(to); i++ { // For so few, this beats a bulk copy.
		o.parts = append(o.parts, to[i])
	}
	o.ends = append(o.ends, len(o.parts))
}

// AddScored is Add for a move that earns its player points.
// Only a ScoreSearch counts them.
func (o *Options[S]) AddScored(points int, to ...S) {
	for len(o.points) < len(o.ends) {
		o.points = append(o.points, 0)
	}
	o.points = append(o.points, points)
	o.Add(to...)
}

// start returns where in parts move i begins.
func (o *Options[S]) start(i int) int {
	if i == 0 {
		return 0
	}
	return o.ends[i-1]
}

// move returns what move i leaves.
func (o *Options[S]) move(i int) []S {
	return o.parts[o.start(i):o.ends[i]]
}

// keep forgets all but the first n moves.
func (o *Options[S]) keep(n int) {
	o.parts, o.ends = o.parts[:o.start(n)], o.ends[:n]
	if len(o.points) > n {
		o.points = o.points[:n]
	}
}
