package companion

import (
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/judge/internal/judging/settings"
)

func TestNames(t *testing.T) {
	for _, test := range []struct{ url, title, want string }{
		{"https://atcoder.jp/contests/abc206/tasks/abc206_f?lang=en", "F", "atcoder-abc206f"},
		{"https://atcoder.jp/contests/x/tasks/code_festival_a", "A", "atcoder-code-festivala"},
		{"https://www.luogu.com.cn/problem/P5363?contestId=1", "移动金币", "luogu-p5363"},
		{"https://hydro.ac/d/bzoj/p/2066", "Gra", "bzoj-2066"},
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
