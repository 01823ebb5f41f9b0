package proc

import (
	"context"
	"errors"
	"testing"
	"time"
)

func TestCtrlCAtTheStartIsNoFault(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	time.AfterFunc(signalDelay/20, cancel)
	silent := Runner{Launcher: "false"} // it ends without a report, as one does that Ctrl-C has reached
	if _, err := silent.Run(ctx, Spec{Path: "solution"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
