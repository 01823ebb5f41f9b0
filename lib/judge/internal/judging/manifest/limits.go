package manifest

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"grundy/lib/judge/internal/judging/settings"
)

// A limit is a time or a size as a file states it.
type limit struct {
	file, text string
	unit       string // of a number that has none
}

// limits returns the limits that a file states under a key.
func (f file) limits(key, unit string) []limit {
	var found []limit
	for _, text := range f.values(key) {
		found = append(found, limit{f.shown, text, unit})
	}
	return found
}

// number returns the limit's value, if it has no unit.
func (l limit) number() (float64, bool) {
	n, err := strconv.ParseFloat(l.text, 64)
	return n, err == nil
}

func withUnit(n float64, unit string) string {
	return strconv.FormatFloat(n, 'f', -1, 64) + unit
}

func (l limit) time() (time.Duration, error) {
	n, isBare := l.number()
	if isBare {
		return settings.ParseTime(withUnit(n, l.unit))
	}
	return settings.ParseTime(l.text)
}

func (l limit) size() (int64, error) {
	const kib = 1 << 10
	// As a count of MiB this is a tebibyte, which no judge has. So such a number counts bytes.
	const leastBytes = 1 << 20
	n, isBare := l.number()
	count, isBytes := limit{text: strings.TrimRight(l.text, "Bb ")}.number()
	switch {
	case isBare && (l.unit == "B" || l.unit == "MiB" && n >= leastBytes), !isBare && isBytes:
		return settings.ParseSize(withUnit(count/kib, "KiB"))
	case isBare:
		return settings.ParseSize(withUnit(n, l.unit))
	}
	return settings.ParseSize(l.text)
}

func (r *reader) settleTime() (err error) {
	if r.own.Time == 0 {
		r.Settings.Time, err = agreed("time", r.times, limit.time, settings.FormatTime)
	}
	return err
}

func (r *reader) settleMemory() (err error) {
	if r.own.Memory == 0 {
		r.Settings.Memory, err = agreed("memory", r.memories, limit.size, settings.FormatSize)
	}
	return err
}

// agreed returns the one value that all the limits have, or 0 if there are none.
func agreed[T ~int64](key string, limits []limit, parse func(limit) (T, error), format func(T) string) (T, error) {
	remedy := fmt.Sprintf("set the limit with //judge:%s or --%s", key, key)
	var first T
	for _, l := range limits {
		value, err := parse(l)
		if err != nil {
			return 0, fmt.Errorf("%s: cannot read the %s limit %.40q; %s", l.file, key, l.text, remedy)
		}
		if first != 0 && value != first {
			return 0, fmt.Errorf("%s: the package has the %s limits %s and %s, but all tests here share one; %s",
				l.file, key, format(first), format(value), remedy)
		}
		first = value
	}
	return first, nil
}
