// Package term writes to a terminal or a pipe: colour and progress for the first only, and programs' output as harmless text.
package term

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A Color is the parameter of an ANSI graphics sequence.
type Color string

// The colours in use.
const (
	Red    Color = "1;31"
	Green  Color = "1;32"
	Yellow Color = "1;33"
	Faint  Color = "2"
)

const (
	eraseLine     = "\r\x1b[K"
	progressWidth = 60 // a line that wraps could not be erased
)

// A Screen is an output with, if it is a terminal, a line of progress at the bottom.
// It may be used from several goroutines.
type Screen struct {
	w           io.Writer
	live, color bool

	mu      sync.Mutex
	showing bool
}

// NewScreen returns a Screen that writes to w.
func NewScreen(w io.Writer) *Screen {
	live := IsTerminal(w) && os.Getenv("TERM") != "dumb"
	if runtime.GOOS == "windows" && os.Getenv("WT_SESSION") == "" && os.Getenv("TERM_PROGRAM") == "" {
		live = false // the old console shows escapes as text
	}
	return &Screen{w: w, live: live, color: live && os.Getenv("NO_COLOR") == ""}
}

// IsTerminal reports whether w is a terminal.
func IsTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// Paint returns text in a colour, if the screen has colours.
func (s *Screen) Paint(color Color, text string) string {
	if !s.color {
		return text
	}
	return "\x1b[" + string(color) + "m" + text + "\x1b[0m"
}

// Printf prints in the place of the progress line.
func (s *Screen) Printf(format string, args ...any) {
	s.Interject(func() { fmt.Fprintf(s.w, format, args...) })
}

// Interject erases the progress line and calls write, which may print to the same terminal by another route.
func (s *Screen) Interject(write func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.showing {
		io.WriteString(s.w, eraseLine)
		s.showing = false
	}
	write()
}

// Clear erases the progress line.
func (s *Screen) Clear() {
	s.Interject(func() {})
}

// Progressf replaces the progress line, on a terminal.
func (s *Screen) Progressf(format string, args ...any) {
	if !s.live {
		return
	}
	text := []rune(Escape(fmt.Sprintf(format, args...)))
	for Width(string(text)) > progressWidth {
		text = text[:len(text)-1]
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	io.WriteString(s.w, eraseLine+s.Paint(Faint, string(text)))
	s.showing = true
}

// Escape returns one line with whatever a terminal would obey or hide written as in a Go string.
func Escape(line string) string {
	var b strings.Builder
	for len(line) > 0 {
		r, size := utf8.DecodeRuneInString(line)
		if unicode.IsPrint(r) && r != utf8.RuneError {
			b.WriteString(line[:size])
		} else {
			b.WriteString(strings.Trim(strconv.QuoteToASCII(line[:size]), `"`))
		}
		line = line[size:]
	}
	return b.String()
}

// Width returns about how many columns text takes: two for each character of East Asia.
func Width(text string) int {
	width := 0
	for _, r := range text {
		width++
		if 0x2e80 <= r && r <= 0xd7a3 || 0xff01 <= r && r <= 0xff60 || r >= 0x1f300 {
			width++
		}
	}
	return width
}

// Pad returns text with spaces after it to fill width columns.
func Pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-Width(text)))
}

// Count returns a number and a noun that agrees with it.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
