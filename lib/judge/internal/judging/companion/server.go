package companion

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	// DefaultPort is one that the extension always tries.
	DefaultPort = 10043
	// MaxBody is the size of the largest request that is accepted.
	MaxBody = 32 << 20

	readTimeout = 30 * time.Second
)

// A Handler answers the extension's requests. It calls its functions one at a time.
type Handler struct {
	Receive func(Task) error
	Refused func(error) // told of each request that failed

	mu sync.Mutex
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	task, status, err := read(w, r)
	h.mu.Lock()
	defer h.mu.Unlock()
	if err == nil {
		status, err = http.StatusInternalServerError, h.Receive(task)
	}
	if err != nil {
		h.Refused(err)
		http.Error(w, err.Error(), status)
	}
}

// read returns the task in a request, or the status to refuse it with.
func read(w http.ResponseWriter, r *http.Request) (Task, int, error) {
	// Any page that the user has open can post to localhost, but the browser then names it.
	for _, origin := range r.Header.Values("Origin") {
		if scheme, _, _ := strings.Cut(origin, "://"); !strings.HasSuffix(scheme, "-extension") {
			return Task{}, http.StatusForbidden, fmt.Errorf("it comes from a web page, %.80q", origin)
		}
	}
	if r.URL.Path != "/" {
		return Task{}, http.StatusNotFound, errors.New("problems are posted to /")
	}
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return Task{}, http.StatusMethodNotAllowed, errors.New("problems are sent with POST")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxBody))
	if errors.As(err, new(*http.MaxBytesError)) {
		return Task{}, http.StatusRequestEntityTooLarge, fmt.Errorf("it is larger than %d MiB", MaxBody>>20)
	} else if err != nil {
		return Task{}, http.StatusBadRequest, err
	}
	task, err := Decode(body)
	return task, http.StatusBadRequest, err
}

// Listen opens a port on the loopback addresses: that of IPv4 first, and that of IPv6 if there is one.
func Listen(port int) ([]net.Listener, error) {
	v4, err := net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	_, chosen, _ := net.SplitHostPort(v4.Addr().String())
	if v6, err := net.Listen("tcp6", net.JoinHostPort("::1", chosen)); err == nil {
		return []net.Listener{v4, v6}, nil
	}
	return []net.Listener{v4}, nil
}

// Serve answers requests until ctx ends. It lets a problem that is being written be finished.
func (h *Handler) Serve(ctx context.Context, listeners []net.Listener) error {
	server := &http.Server{Handler: h, ReadTimeout: readTimeout}
	failed := make(chan error, len(listeners))
	for _, listener := range listeners {
		go func() { failed <- server.Serve(listener) }()
	}
	var err error
	select {
	case <-ctx.Done():
	case err = <-failed:
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	server.Close()
	return err
}
