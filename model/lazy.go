package model

import "sync/atomic"

// Lazy caches a value that is computed on first use. No lock is held meanwhile, so computations that need each
// other cannot deadlock; two goroutines may both compute, and both get the first result.
type Lazy[T any] struct{ value atomic.Pointer[T] }

// Get returns the cached value, computing it if need be.
func (l *Lazy[T]) Get(compute func() T) T {
	if cached := l.value.Load(); cached != nil {
		return *cached
	}
	computed := compute()
	l.value.CompareAndSwap(nil, &computed)
	return *l.value.Load()
}
