package model

// A Slab hands out memory from shared chunks, for many small things that die together. The zero value is ready to use.
type Slab[T any] []T

// Take returns count zero values. A slab that runs out takes a new chunk of the given length.
func (s *Slab[T]) Take(count, chunk int) []T {
	if len(*s) < count {
		if count > chunk/4 && count > 1 { // which would waste much of the last chunk
			return make([]T, count)
		}
		*s = make([]T, chunk)
	}
	taken := (*s)[:count:count]
	*s = (*s)[count:]
	return taken
}
