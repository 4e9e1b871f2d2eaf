package model

import (
	"sync"
	"sync/atomic"
)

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

// A Cache is a [Lazy] for each key. The zero value is empty.
type Cache[K comparable, V any] struct {
	mu     sync.RWMutex
	values map[K]V
}

// Get returns the value of a key, computing it if need be.
func (c *Cache[K, V]) Get(key K, compute func() V) V {
	if value, known := c.Load(key); known {
		return value
	}
	return c.Store(key, compute())
}

// Load returns the value of a key, if it has one.
func (c *Cache[K, V]) Load(key K) (value V, known bool) {
	c.mu.RLock()
	value, known = c.values[key]
	c.mu.RUnlock()
	return value, known
}

// Store gives a key a value unless it has one, and returns the one that it has then.
func (c *Cache[K, V]) Store(key K, value V) V {
	c.mu.Lock()
	defer c.mu.Unlock()
	if earlier, known := c.values[key]; known {
		return earlier
	}
	if c.values == nil {
		c.values = map[K]V{}
	}
	c.values[key] = value
	return value
}
