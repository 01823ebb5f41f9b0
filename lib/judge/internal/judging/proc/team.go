package proc

import (
	"runtime"
	"sync"
	"time"
)

// A Team is processes and goroutines that wait for one another, as in a dialogue.
// The time that any of them waits for a CPU counts against the Wall limit of none. The zero value is empty.
type Team struct {
	mu      sync.Mutex
	members []member
}

type member struct {
	measure func() time.Duration // how long it has waited for a CPU; 0 once it has ended
	queued  time.Duration        // the most that was measured
}

// Join adds the calling goroutine, which keeps its thread to itself until it ends.
// It should wait in system calls, since Go's poller waits in other threads.
func (t *Team) Join() {
	runtime.LockOSThread()
	measure := threadQueued()
	before := measure()
	t.add(func() time.Duration { return measure() - before })
}

func (t *Team) add(measure func() time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.members = append(t.members, member{measure: measure})
}

// queued returns how long the members have waited for a CPU, added up.
func (t *Team) queued() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	var total time.Duration
	for i := range t.members {
		m := &t.members[i]
		m.queued = max(m.queued, m.measure())
		total += m.queued
	}
	return total
}
