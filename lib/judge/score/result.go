package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// A verdict is what came of one game.
type verdict string

const (
	right   verdict = "right"
	none    verdict = "none"    // explore confirmed no formula
	refused verdict = "refused" // explore did not take the game
	wrong   verdict = "WRONG"   // its term differs from the known solution, fails, or is too slow
)

type result struct {
	name       string
	verdict    verdict
	cpu, clock time.Duration // that explore took
	winner     string        // the solver whose guess was confirmed
	remark     string
}

func (r result) String() string {
	remark := strings.Join(strings.Fields(r.winner+" "+r.remark), " ")
	return fmt.Sprintf("%-7s %-27s %5.1f s  %s", r.verdict, r.name, r.cpu.Seconds(), remark)
}

// summary counts the verdicts, and the wins of each solver.
func summary(results []result) string {
	verdicts, wins := map[verdict]int{}, map[string]int{}
	var times []time.Duration
	var longest time.Duration
	for _, r := range results {
		verdicts[r.verdict]++
		longest = max(longest, r.clock)
		if r.verdict == right {
			times = append(times, r.cpu)
			wins[r.winner]++
		}
	}
	text := fmt.Sprintf("%d games: %d right, %d not found, %d refused, %d wrong\n",
		len(results), verdicts[right], verdicts[none], verdicts[refused], verdicts[wrong])
	if len(times) > 0 {
		slices.Sort(times)
		text += fmt.Sprintf("A right one took a median of %.1f s of CPU. ", times[len(times)/2].Seconds())
	}
	text += fmt.Sprintf("The longest took %.1f s on the clock.\nWins:", longest.Seconds())
	for _, solver := range slices.Sorted(maps.Keys(wins)) {
		text += fmt.Sprintf(" %s %d", solver, wins[solver])
	}
	return text
}

// failures returns an error for each game that is wrong, or that must be right and is not.
func failures(results []result, mustBeRight func(name string) bool) (err error) {
	for _, r := range results {
		if r.verdict == wrong {
			err = errors.Join(err, fmt.Errorf("%s is wrong", r.name))
		} else if r.verdict != right && mustBeRight(r.name) {
			err = errors.Join(err, fmt.Errorf("%s is lost", r.name))
		}
	}
	return err
}
