package model

import (
	"fmt"
	"sync"
	"weak"
)

// lowered is what has come of lowering a method. It is apart from its [Method] since few methods ever are.
type lowered struct {
	mu      sync.Mutex
	failure error
	// A body from a class file is cheap to make again, so it is freed once nothing holds any part of it.
	// One from source is kept: lowering it also makes its lambdas and the fields of its local classes.
	body weak.Pointer[Body]
	kept *Body
}

// Body returns the method's code, lowering it on first use. It returns nil where there is none to see: for abstract,
// native and JDK methods, and for one that cannot be lowered, which is recorded as a [Problem] of the program.
func (m *Method) Body() *Body {
	body, _ := m.lower()
	return body
}

// Failure returns why the method has code that could not be lowered, or nil.
func (m *Method) Failure() error {
	_, failure := m.lower()
	return failure
}

func (m *Method) lower() (body *Body, failure error) {
	if m.Flags.Has(Abstract|Native) || m.Class.IsJDK() {
		return nil, nil
	}
	l := m.lowered.Get(func() *lowered { return &lowered{} })
	l.mu.Lock()
	defer l.mu.Unlock()
	if body = l.kept; body == nil {
		body = l.body.Value()
	}
	if body != nil || l.failure != nil {
		return body, l.failure
	}
	switch body, l.failure = lowerSafely(m.Decl); {
	case l.failure != nil:
		m.Class.Program.SkipMethod(m, l.failure)
	case m.Class.File.IsSource():
		l.kept = body
	default:
		l.body = weak.Make(body)
	}
	return body, l.failure
}

func lowerSafely(decl MethodDecl) (body *Body, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return decl.Lower()
}
