package settings

import (
	"fmt"
	"math"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	maxTime = 24 * time.Hour
	maxSize = 1 << 40
)

var (
	quantity  = regexp.MustCompile(`^(\d+\.?\d*|\.\d+) ?([a-z]+)$`)
	goVersion = regexp.MustCompile(`^(?:go)?1\.([1-9]\d?)(?:\.\d+)?$`)

	timeUnits = map[string]float64{"ms": 1, "s": 1e3, "sec": 1e3, "second": 1e3, "seconds": 1e3, "m": 60e3, "min": 60e3}
	// Judges write MB for 2^20 bytes.
	sizeUnits = map[string]float64{"k": 1, "kb": 1, "kib": 1, "m": 1 << 10, "mb": 1 << 10, "mib": 1 << 10, "g": 1 << 20, "gb": 1 << 20, "gib": 1 << 20}
)

// parseQuantity returns a number with a unit as a whole number of the smallest unit, from 1 to limit.
func parseQuantity(text string, units map[string]float64, limit int64) (int64, bool) {
	m := quantity.FindStringSubmatch(strings.ToLower(text))
	if m == nil {
		return 0, false
	}
	number, _ := strconv.ParseFloat(m[1], 64)
	count := math.Round(number * units[m[2]])
	return int64(count), count >= 1 && count <= float64(limit)
}

// ParseTime reads a time limit such as "2s" or "500ms".
func ParseTime(text string) (time.Duration, error) {
	ms, ok := parseQuantity(text, timeUnits, maxTime.Milliseconds())
	if !ok {
		return 0, fmt.Errorf("want a time with its unit, such as 2s or 500ms, up to a day; got %.40q", text)
	}
	return time.Duration(ms) * time.Millisecond, nil
}

// FormatTime writes a time limit as ParseTime reads it.
func FormatTime(d time.Duration) string {
	if d < time.Second {
		return strconv.FormatInt(d.Milliseconds(), 10) + "ms"
	}
	return strconv.FormatFloat(float64(d.Milliseconds())/1e3, 'f', -1, 64) + "s"
}

// ParseSize reads a size such as "256MiB", and returns it in bytes.
func ParseSize(text string) (int64, error) {
	kib, ok := parseQuantity(text, sizeUnits, maxSize>>10)
	if !ok {
		return 0, fmt.Errorf("want a size with its unit, such as 256MiB or 1GiB, up to 1024GiB; got %.40q", text)
	}
	return kib << 10, nil
}

// FormatSize writes a size as ParseSize reads it.
func FormatSize(bytes int64) string {
	if bytes < 1<<20 || bytes%(1<<18) != 0 {
		return strconv.FormatInt(bytes>>10, 10) + "KiB"
	}
	return strconv.FormatFloat(float64(bytes)/(1<<20), 'f', -1, 64) + "MiB"
}

// ParseFloat reads a tolerance such as "1e-6". For 0 it returns Exact.
func ParseFloat(text string) (float64, error) {
	tolerance, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || !(tolerance >= 0 && tolerance < 1):
		return 0, fmt.Errorf("want a tolerance below 1, such as 1e-6; got %.40q", text)
	case tolerance == 0:
		return Exact, nil
	}
	return tolerance, nil
}

// ParseURL checks that text is the address of a web page, fit to stand in a comment.
func ParseURL(text string) (string, error) {
	u, err := url.Parse(text)
	unfit := func(r rune) bool { return r == ' ' || r == utf8.RuneError || !unicode.IsPrint(r) }
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.ContainsFunc(text, unfit) {
		return "", fmt.Errorf("want an address that begins with https://; got %.40q", text)
	}
	return text, nil
}

func parseGo(text string) (int, error) {
	m := goVersion.FindStringSubmatch(text)
	if m == nil {
		return 0, fmt.Errorf("want a version such as 1.22; got %.40q", text)
	}
	return strconv.Atoi(m[1])
}
