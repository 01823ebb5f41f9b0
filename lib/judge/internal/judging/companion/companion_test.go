package companion

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/judging/scaffold"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/snippet"
)

func TestNames(t *testing.T) {
	for _, test := range []struct{ url, title, want string }{
		{"https://atcoder.jp/contests/abc206/tasks/abc206_f?lang=en", "F", "atcoder-abc206f"},
		{"https://atcoder.jp/contests/x/tasks/code_festival_a", "A", "atcoder-code-festivala"},
		{"https://www.luogu.com.cn/problem/P5363?contestId=1", "移动金币", "luogu-p5363"},
		{"https://hydro.ac/d/bzoj/p/2066", "Gra", "bzoj-2066"},
		{"https://hydro.ac/p/bzoj-P2066", "Gra", "bzoj-2066"},
		{"https://codeforces.com/contest/900001/problems", "B2. Two", "codeforces-900001b2"},
		{"https://codeforces.com/gym/100001/attachments", "C. Three", "codeforces-100001c"},
		{"https://codeforces.com/contest/900001/problems", "Untitled", "untitled"},
		{"https://atcoder.jp/contests/abc206/tasks_print", "F - Intervals", "atcoder-abc206f"},
		{"https://codeforc.es/problemset/problem/4/A", "A", "codeforces-4a"},
		{"https://vjudge.net/problem/CodeForces-603C#author=0", "Lieges", "codeforces-603c"},
		{"https://hydro.ac/p/H1000/", "A + B", "hydro-h1000"},
		{"https://hydro.ac/d/school/p/7", "A + B", "hydro-school-7"},
		{"https://codeforces.com/contest/1987/problem/G2", "G", "codeforces-1987g2"},
		{"https://www.luogu.com.cn/problem/..%5C..%5Cx", "", "luogu-x"},
		{"https://example.com/1", "A. 石取りゲーム（Easy）", "a-石取りゲーム-easy"},
		{"", "x" + strings.Repeat("石", 100), "x" + strings.Repeat("石", 19)},
		{"", "../..", "problem"},
		{"", "NUL", "problem-nul"},
	} {
		body, _ := json.Marshal(map[string]string{"url": test.url, "name": test.title})
		if task, err := Decode(body); err != nil || task.Problem.Name != test.want {
			t.Errorf("%s: got %q, %v; want %q", body, task.Problem.Name, err, test.want)
		}
	}
}

func TestSenselessSettingsAreLeftOut(t *testing.T) {
	task, err := Decode([]byte(`{"name": "A", "url": "https://a/\n//judge:time 9s", "timeLimit": -1, "memoryLimit": 1e30, "interactive": null}`))
	if diff := cmp.Diff(settings.Settings{}, task.Problem.Settings); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestRequests(t *testing.T) {
	const problem = `{"name": "A"}`
	for i, test := range []struct {
		method, path, origin, body string
		status                     int
	}{
		{"POST", "/", "", problem, http.StatusOK},
		{"POST", "/", "chrome-extension://cjnmckjndlpiamhfimnnjmnckgghkjbl", problem, http.StatusOK},
		{"POST", "/", "moz-extension://1234", problem, http.StatusOK},
		{"POST", "/", "https://my-extension", problem, http.StatusForbidden},
		{"POST", "/", "http://localhost:8080", problem, http.StatusForbidden},
		{"POST", "/", "null", problem, http.StatusForbidden},
		{"GET", "/", "", problem, http.StatusMethodNotAllowed},
		{"POST", "/x", "", problem, http.StatusNotFound},
		{"POST", "/", "", `{"name": `, http.StatusBadRequest},
		{"POST", "/", "", `{}`, http.StatusBadRequest},
		{"POST", "/", "", `{"name": "A", "tests": [` + strings.Repeat("{},", maxTests) + `{}]}`, http.StatusBadRequest},
		{"POST", "/", "", problem + strings.Repeat(" ", MaxBody), http.StatusRequestEntityTooLarge},
	} {
		var received, refused bool
		handler := Handler{Receive: func(Task) error { received = true; return nil }, Refused: func(error) { refused = true }}
		request, response := httptest.NewRequest(test.method, test.path, strings.NewReader(test.body)), httptest.NewRecorder()
		if test.origin != "" {
			request.Header.Set("Origin", test.origin)
		}
		handler.ServeHTTP(response, request)
		if ok := test.status == http.StatusOK; response.Code != test.status || received != ok || refused == ok {
			t.Errorf("case %d: status %d, want %d; received %v, refused %v", i, response.Code, test.status, received, refused)
		}
	}
}

func TestListensOnLoopbackOnly(t *testing.T) {
	listeners, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	for _, listener := range listeners {
		if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
			t.Errorf("listening on %v", listener.Addr())
		}
		listener.Close()
	}
}

func TestNoTaskIsLost(t *testing.T) {
	dir := t.TempDir()
	template, _ := scaffold.LoadTemplate("")
	library, _ := snippet.Load(fstest.MapFS{}, "lib")
	maker := &scaffold.Maker{Workspace: &workspace.Workspace{Dir: dir}, Dir: dir, Template: template, Library: library}
	inbox := Inbox{Maker: maker, Reserved: []string{"stress"}}
	if err := os.MkdirAll(filepath.Join(dir, "unreadable", "main.go"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ title, url, more, want string }{
		{"A. One", "https://codeforces.com/contest/9/problems", "", "created codeforces-9a/"},
		{"B. Two", "https://codeforces.com/contest/9/problems", "", "created codeforces-9b/"},
		{"A. One", "https://codeforc.es/problemset/problem/9/A", `, "group": "Other"`, "codeforces-9a/main.go exists"},
		{"A. Another", "https://codeforces.com/contest/9/problem/A", "", "created codeforces-9a-2/"},
		{"X", "https://atcoder.jp/contests/a/tasks/a1_b", "", "created atcoder-a1b/"},
		{"Y", "https://atcoder.jp/contests/a/tasks/a_1b", "", "created atcoder-a1b-2/"},
		{"Task", "https://example.com/", `, "tests": [{"input": "1"}, {"input": "1"}]`, "created task/main.go, with 1 sample"},
		{"Task", "https://example.com/", `, "tests": [{"input": "2"}]`, "created task-2/"},
		{"Task", "https://example.com/", `, "tests": [{"input": "2"}]`, "task-2/main.go exists"},
		{"B. Два", "https://codeforces.com/contest/9/problem/B?locale=ru", "", "codeforces-9b/main.go exists"},
		{"B. Два", "https://codeforces.com/problemset/problem/9/B?locale=ru", "", "codeforces-9b/main.go exists"},
		{"C. Three", "https://codeforces.com/contest/9/problem/C", `, "tests": [{"input": "3", "output": "4"}]`, "created codeforces-9c/"},
		{"C. Три", "https://codeforces.com/contest/9/problem/C", `, "tests": [{"input": "3", "output": "4"}]`, "codeforces-9c/main.go exists"},
		{"Z", "https://atcoder.jp/contests/a/tasks/a_1b?lang=en", "", "atcoder-a1b-2/main.go exists"},
		{"Game", "https://example.com/p?num=1", `, "tests": [{"input": "5"}]`, "created game/"},
		{"Игра", "https://example.com/p?locale=ru&num=1", `, "tests": [{"input": "5"}]`, "game/main.go exists"},
		{"Игра", "https://example.com/p?locale=ru&num=2", `, "tests": [{"input": "5"}]`, "created игра/"},
		{"Bare", "https://example.com/b", "", "created bare/"},
		{"Bare", "https://example.com/b?lang=en", "", "bare/main.go exists"},
		{"Tiny", "", `, "memoryLimit": 2`, "warning: a memory limit of 2MiB"},
		{"Brief", "", `, "timeLimit": 2, "memoryLimit": 8`, "samples; warning: a time limit of 2ms"},
		{"Stress", "", "", "created stress-2/"},
		{"Unreadable", "", "", "created unreadable-2/"},
		{"Add", "", `, "input": {"type": "file", "fileName": "add.in"}, "output": {"type": "stdout"}`, "created add/"},
		{"Out", "", `, "output": {"type": "file", "fileName": "../x"}`, "//judge:files is left out"},
	} {
		task, err := Decode(fmt.Appendf(nil, `{"name": %q, "url": %q%s}`, step.title, step.url, step.more))
		if err != nil {
			t.Fatal(err)
		}
		if line, err := inbox.Receive(task); err != nil || !strings.Contains(filepath.ToSlash(line), step.want) {
			t.Errorf("%s at %s: got %q, %v; want %q", step.title, step.url, line, err, step.want)
		}
	}
	for name, want := range map[string]string{
		"add":           "//judge:files add.in stdout\n\nimport \"os\"\n\nfunc main() {\n\tos.Stdin, _ = os.Open(\"add.in\")\n\tin,",
		"codeforces-9b": "//judge:url https://codeforces.com/contest/9/problem/B\n",
	} {
		if text, _ := os.ReadFile(filepath.Join(dir, name, "main.go")); !strings.Contains(string(text), want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}
