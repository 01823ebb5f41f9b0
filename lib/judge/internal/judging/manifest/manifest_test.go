package manifest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
)

// describe reads a package of one file, and returns what is set, or the error.
func describe(t *testing.T, name, text string, own settings.Settings) string {
	w := &workspace.Workspace{Dir: t.TempDir()}
	if err := os.WriteFile(w.Abs(name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	m, err := Read(w, workspace.Target{File: w.Abs("main.go")}, own)
	if err != nil {
		return "error: " + err.Error()
	}
	parts := append(m.Settings.Lines(), m.CheckerType)
	if m.Checker != "" {
		parts = append(parts, filepath.ToSlash(w.Show(m.Checker)))
	}
	if m.Unsupported != nil {
		parts = append(parts, "unsupported")
	}
	text = strings.ReplaceAll(strings.Join(parts, " "), "//judge:", "")
	return strings.Join(strings.Fields(text), " ")
}

func TestRead(t *testing.T) {
	const (
		limits = "time 200ms memory 64MiB"
		kattis = "memory 2048MiB "
	)
	for _, test := range []struct{ name, text, want string }{
		{"config.yaml", "time: 200ms\nmemory: 64m\n", limits},
		{"config.yaml", "# time: 5s\ntime: '0.2s' # short\n\"memory\" : \"64 MB\"", limits},
		{"config.yaml", "time: 200\nmemory: 64", limits},
		{"config.yaml", "time: 0.2\nmemory: 67108864", limits},
		{"config.yaml", `{"time": "200MS", "memory": "67108864b"}`, limits},
		{"config.yaml", "subtasks:\n  - time: 200ms\n    type: min\n  - {memory: 65536k, time: 0.2s}", limits},
		{"config.yml", "1.in:\n  timeLimit: 200\n  memoryLimit: 65536\n", limits},
		{"config.yaml", "time:\nmemory:\n  64m\n", "memory 64MiB"},
		{"config.yaml", "time: 1s\nsubtasks:\n- time: 2s", "error: config.yaml: the package has the time limits 1s"},
		{"config.yaml", "time: 1,5s", "error: config.yaml: cannot read the time limit"},
		{"config.yaml", "checker_type: 'HUSTOJ'\nchecker: a.cc", "hustoj a.cc"},
		{"config.yaml", "checker:\n  file: a.cc\n  lang: cc\nchecker_type: lemon", "lemon a.cc"},
		{"config.yaml", "checker_type: default\nchecker: a.cc", ""},
		{"config.yaml", "type: communication", "error: config.yaml: problems of the type communication"},
		{"config.yaml", "filename: ../a", "error: config.yaml: want the plain name"},
		{"info.toml", "title = 'A # B'\ntimelimit = 0.2 # s\n[params]\nN = 5", "time 200ms memory 1024MiB"},
		{".timelimit", "0.2\n", "time 200ms"},
		{"problem.xml", `<?xml version="1.0" encoding="windows-1251"?>
			<problem><judging input-file="" output-file="stdout"><testset>
			<!-- <time-limit>1</time-limit> --><time-limit> 200 </time-limit><memory-limit>67108864</memory-limit>
			</testset></judging><assets><checker><source path="files/c.cpp"/></checker></assets></problem>`,
			limits + " files/c.cpp"},
		{"problem.xml", "<problem>", "error: problem.xml: XML syntax"},
		{"problem.yaml", "title: Hydro's\ntag: []", ""},
		{"problem.yaml", "limits:\n  time_limit: 0.2\n  validation_memory: 9\n  memory: 64\nvalidation: custom",
			limits + " kattis"},
		{"problem.yaml", "validation: custom\ntype:\n- pass-fail\n- interactive\n", kattis + "interactive kattis"},
		{"problem.yaml", "validation: default", kattis + "compare words any-case"},
		{"problem.yaml", "validator_flags: case_sensitive float_tolerance 1E-4", kattis + "float 0.0001 compare words"},
		{"problem.yaml", "validator_flags: float_absolute_tolerance 1e-4",
			kattis + "compare words any-case unsupported"},
	} {
		windows := "\ufeff" + strings.ReplaceAll(test.text, "\n", "\r\n")
		for _, text := range []string{test.text, windows} {
			got := describe(t, test.name, text, settings.Settings{})
			isError := strings.HasPrefix(test.want, "error") && strings.HasPrefix(got, test.want)
			if got != test.want && !isError {
				t.Errorf("%s %q: got %q, want %q", test.name, text, got, test.want)
			}
		}
	}
}

func TestALimitThatTheUserSetsIsNotRead(t *testing.T) {
	got := describe(t, "config.yaml", "time: soon\nmemory: 64m", settings.Settings{Time: time.Second})
	if got != "memory 64MiB" {
		t.Errorf("got %q", got)
	}
}
