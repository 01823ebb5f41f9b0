package proc

import (
	"testing"
	"time"
)

func TestWhatATeamIsCharged(t *testing.T) {
	const elapsed = 100
	for _, test := range []struct {
		name    string
		members []schedule
		want    time.Duration
	}{
		{"asleep", []schedule{{ran: 1}, {ran: 1}}, elapsed},
		{"taking turns on a busy machine", []schedule{{ran: 5, queued: 30}, {ran: 5, queued: 40}, {ran: 1, queued: 15}}, 15},
		{"stuck, with threads that wait together", []schedule{{ran: 1}, {ran: 30, queued: 120}}, 30},
		{"running on two CPUs", []schedule{{ran: 190}}, elapsed},
	} {
		var team Team
		for i := range test.members {
			team.add(func() schedule { return test.members[i] })
		}
		running := team.charge(elapsed)
		clear(test.members)
		if ended := team.charge(elapsed); running != test.want || ended != test.want {
			t.Errorf("%s: charged %d, and %d once all have ended; want %d", test.name, running, ended, test.want)
		}
	}
}
