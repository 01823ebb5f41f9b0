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

// A schedule is how long some threads have run, and how long they have waited for a CPU.
type schedule struct{ ran, queued time.Duration }

type member struct {
	measure func() schedule // zero once it has ended
	most    schedule        // that was measured
}

// Join adds the calling goroutine, which keeps its thread to itself until it ends.
// It should wait in system calls, since Go's poller waits in other threads.
func (t *Team) Join() {
	runtime.LockOSThread()
	measure := threadSchedule()
	before := measure()
	t.add(func() schedule {
		now := measure()
		return schedule{ran: now.ran - before.ran, queued: now.queued - before.queued}
	})
}

func (t *Team) add(measure func() schedule) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.members = append(t.members, member{measure: measure})
}

// charge returns how much of the elapsed time the team would have taken on a quiet machine.
func (t *Team) charge(elapsed time.Duration) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	var queued, longestRun time.Duration
	for i := range t.members {
		m := &t.members[i]
		now := m.measure()
		m.most = schedule{ran: max(m.most.ran, now.ran), queued: max(m.most.queued, now.queued)}
		queued += m.most.queued
		longestRun = max(longestRun, m.most.ran)
	}
	// Threads that wait at the same time are all counted, so the sum may hide even what a member has run.
	return max(elapsed-queued, min(elapsed, longestRun))
}
