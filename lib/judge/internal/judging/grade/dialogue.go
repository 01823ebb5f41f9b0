package grade

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"sync"

	"grundy/lib/judge/internal/judging/proc"
)

// A dialogue remembers the last things said.
type dialogue struct {
	kept int // how many lines

	mu    sync.Mutex
	turns []turn
	cut   bool // earlier turns were dropped
}

// A turn is the end of what one party said before the other spoke.
type turn struct {
	speaker string
	text    []byte
}

const turnKept = 4 << 10

// relay copies from one party to the other. It reads on after the listener has gone, so that the speaker is not blocked.
func (d *dialogue) relay(team *proc.Team, speaker string, from, to *os.File) {
	defer to.Close()
	team.Join()
	from.Fd() // makes reads block in this thread
	buf := make([]byte, 32<<10)
	for {
		n, err := from.Read(buf)
		if err != nil {
			return
		}
		d.record(speaker, buf[:n])
		to.Write(buf[:n])
	}
}

func (d *dialogue) record(speaker string, text []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.turns) == 0 || d.turns[len(d.turns)-1].speaker != speaker {
		if len(d.turns) == d.kept {
			d.turns, d.cut = slices.Delete(d.turns, 0, 1), true
		}
		d.turns = append(d.turns, turn{speaker: speaker})
	}
	last := &d.turns[len(d.turns)-1]
	if last.text = append(last.text, text...); len(last.text) > 2*turnKept {
		kept := last.text[len(last.text)-turnKept:]
		if _, rest, _ := bytes.Cut(kept, []byte("\n")); len(rest) > 0 {
			kept = rest
		}
		last.text, d.cut = append(last.text[:0], kept...), true
	}
}

func (d *dialogue) lines() []string {
	var lines []string
	for _, t := range d.turns {
		for line := range strings.Lines(string(t.text)) {
			text, complete := strings.CutSuffix(line, "\n")
			if text = shortLine(text); !complete {
				text += "  (no newline)"
			}
			lines = append(lines, t.speaker+text)
		}
	}
	switch {
	case len(lines) == 0:
		return []string{"(nothing was said)"}
	case len(lines) > d.kept || d.cut:
		return append([]string{"..."}, lines[max(0, len(lines)-d.kept):]...)
	}
	return lines
}
