package main

import (
	"flag"
	"fmt"
	"runtime"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/settings"
)

// maxDefaultJobs keeps the sum of the memory limits modest on a machine with many cores.
const maxDefaultJobs = 8

// limitFlags declares the flags that override a solution's limits.
func limitFlags(flags *flag.FlagSet) *settings.Settings {
	s := new(settings.Settings)
	flags.Func("time", "time `LIMIT`, such as 500ms (default: //judge:time, or 2s)", func(text string) (err error) {
		s.Time, err = settings.ParseTime(text)
		return err
	})
	flags.Func("memory", "memory `LIMIT`, such as 1GiB (default: //judge:memory, or 256MiB)", func(text string) (err error) {
		s.Memory, err = settings.ParseSize(text)
		return err
	})
	flags.Func("output", "output `LIMIT` (default 64MiB)", func(text string) (err error) {
		s.Output, err = settings.ParseSize(text)
		return err
	})
	return s
}

// judgingFlags is limitFlags for a command that also compares outputs.
func judgingFlags(flags *flag.FlagSet) *settings.Settings {
	s := limitFlags(flags)
	flags.Func("float", "accept numbers within this `ERROR`, absolute or relative (default: //judge:float)", func(text string) (err error) {
		s.Float, err = settings.ParseFloat(text)
		return err
	})
	return s
}

func jobsFlag(flags *flag.FlagSet) *int {
	jobs := min(runtime.GOMAXPROCS(0), maxDefaultJobs)
	return rangeFlag(flags, "jobs", jobs, 1, 1000, fmt.Sprintf("run `N` cases at once (default %d)", jobs))
}

// rangeFlag declares an integer flag that accepts lo to hi.
func rangeFlag(flags *flag.FlagSet, name string, value, lo, hi int, usage string) *int {
	flags.Func(name, usage, func(text string) (err error) {
		value, err = cli.ParseNumber(text, lo, hi)
		return err
	})
	return &value
}
