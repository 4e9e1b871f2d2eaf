package main

import (
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"cllint/internal/report"
)

// showProgress keeps one line up to date on a terminal, once a run has lasted a second, until stop is called.
func (s *session) showProgress() (files *atomic.Int64, stop func()) {
	if s.Quiet || !isTerminal(os.Stderr) || os.Getenv("PRE_COMMIT") != "" { // pre-commit shows the output afterwards
		return nil, func() {}
	}
	const clearLine = "\r\x1b[K"
	files, done := new(atomic.Int64), make(chan struct{})
	go func() {
		for delay := time.Second; ; delay = 100 * time.Millisecond {
			select {
			case <-done:
				fmt.Fprint(os.Stderr, clearLine)
				close(done)
				return
			case <-time.After(delay):
				fmt.Fprint(os.Stderr, clearLine+"Checking: "+report.Counted(int(files.Load()), "file")+" read")
			}
		}
	}()
	return files, func() { done <- struct{}{}; <-done }
}
