package manifest

import (
	"encoding/xml"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"grundy/lib/judge/internal/judging/settings"
)

// polygonProblem is the part of problem.xml that bears on a verdict.
type polygonProblem struct {
	Judging struct {
		Input    string   `xml:"input-file,attr"`
		Output   string   `xml:"output-file,attr"`
		Runs     int      `xml:"run-count,attr"`
		Times    []string `xml:"testset>time-limit"`
		Memories []string `xml:"testset>memory-limit"`
	} `xml:"judging"`
	Checker    polygonSource  `xml:"assets>checker>source"`
	Interactor *polygonSource `xml:"assets>interactor>source"`
}

type polygonSource struct {
	Path string `xml:"path,attr"`
}

// polygon reads Polygon's problem.xml.
func (r *reader) polygon(f file) error {
	// The fields that are read are ASCII in any encoding.
	decoder := xml.NewDecoder(strings.NewReader(strings.ToValidUTF8(f.text, "?")))
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	var problem polygonProblem
	if err := decoder.Decode(&problem); err != nil {
		return err
	}
	judging := problem.Judging
	if judging.Runs > 1 {
		return errors.New("problems that run a solution twice are not supported")
	}
	for _, text := range judging.Times {
		r.times = append(r.times, limit{f.shown, strings.TrimSpace(text), "ms"})
	}
	for _, text := range judging.Memories {
		r.memories = append(r.memories, limit{f.shown, strings.TrimSpace(text), "B"})
	}
	if problem.Checker.Path != "" {
		r.Checker = filepath.Join(filepath.Dir(f.path), problem.Checker.Path)
	}
	if problem.Interactor != nil {
		r.Settings.Interactive = true
		r.Interactor = filepath.Join(filepath.Dir(f.path), problem.Interactor.Path)
		return nil
	}
	r.Settings.Files = settings.Files{Input: fileName(judging.Input), Output: fileName(judging.Output)}
	return r.Settings.Files.Check()
}

// fileName returns "" for the name of a standard stream.
func fileName(name string) string {
	if name == "stdin" || name == "stdout" {
		return ""
	}
	return name
}
