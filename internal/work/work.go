// Package work spreads tasks over the processors. GOMAXPROCS, which --jobs sets, says how many run at once.
package work

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// A Pool runs tasks that may add more. Each worker has its own scratch value of type S, which it lends to its tasks.
type Pool[S any] struct {
	mu      sync.Mutex
	changed sync.Cond
	tasks   []func(*S) // a stack, so that work goes depth first and little of it waits
	running int
}

// Go adds a task.
func (p *Pool[S]) Go(task func(*S)) {
	p.mu.Lock()
	p.tasks = append(p.tasks, task)
	p.mu.Unlock()
	p.changed.Signal()
}

// Wait runs the tasks, and returns when none is left.
func (p *Pool[S]) Wait() {
	p.changed.L = &p.mu
	onEachProcessor(runtime.GOMAXPROCS(0), func() {
		var scratch S
		p.mu.Lock()
		defer p.mu.Unlock()
		for len(p.tasks) > 0 || p.running > 0 {
			if len(p.tasks) == 0 {
				p.changed.Wait()
				continue
			}
			last := len(p.tasks) - 1
			task := p.tasks[last]
			p.tasks[last], p.tasks = nil, p.tasks[:last]
			p.running++
			p.mu.Unlock()
			task(&scratch)
			p.mu.Lock()
			p.running--
		}
		p.changed.Broadcast()
	})
}

// Each calls do for every item, several at a time.
func Each[T any](items []T, do func(T)) { EachAtMost(len(items), items, do) }

// EachAtMost is [Each] with a limit on how many run at once.
func EachAtMost[T any](limit int, items []T, do func(T)) {
	var next atomic.Int64
	onEachProcessor(min(limit, len(items), runtime.GOMAXPROCS(0)), func() {
		for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
			do(items[i])
		}
	})
}

func onEachProcessor(count int, work func()) {
	var others sync.WaitGroup
	for range count - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}
