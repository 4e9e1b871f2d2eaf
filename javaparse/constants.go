package javaparse

import (
	"slices"

	"cllint/model"
)

func (f *fieldDecl) Constant() (model.Constant, bool) {
	if constant := f.constantValue(nil); constant != nil {
		return *constant, true
	}
	return model.Constant{}, false
}

// constantOf returns the value of a constant variable, or nil.
func constantOf(field *model.Field, evaluating []*fieldDecl) *model.Constant {
	if f, isSource := field.Decl.(*fieldDecl); isSource {
		return f.constantValue(evaluating)
	}
	if constant, ok := field.Decl.Constant(); ok {
		return &constant
	}
	return nil
}

// maxConstantChain is how many constants may each be defined by the next.
const maxConstantChain = 500

func (f *fieldDecl) constantValue(evaluating []*fieldDecl) *model.Constant {
	if !f.Flags.Has(model.Final) || f.Flags.Has(model.Enum) || f.initializer == nil ||
		slices.Contains(evaluating, f) || len(evaluating) > maxConstantChain {
		return nil
	}
	return f.constant.Get(func() *model.Constant {
		u := f.class.unit
		if !holdsConstants(f.Type()) || !mayBeConstant(lexer{code: u.code[:f.initializer.end], end: f.initializer.start}) {
			return nil
		}
		if first := u.lexerAt(f.initializer.start); first.end == f.initializer.end {
			if _, constant, ok := literalValue(string(first.text())); ok {
				return &constant
			}
		}
		return f.evaluate(append(slices.Clip(evaluating), f))
	})
}

func holdsConstants(t model.Type) bool {
	return t == model.String || t.IsPrimitive() && t != model.Float && t != model.Double
}

// mayBeConstant rules out, without parsing, the expressions that call or create anything.
func mayBeConstant(l lexer) bool {
	for l.next(); l.kind != endOfFile; {
		wasWord := l.kind == word
		if l.is("new") || l.is("null") || l.symbol == '{' {
			return false
		}
		if l.next(); wasWord && l.symbol == '(' {
			return false
		}
	}
	return true
}

// evaluate lowers the initializer on its own, and sees whether the builder folds it to a constant.
func (f *fieldDecl) evaluate(evaluating []*fieldDecl) *model.Constant {
	holder := &model.Method{Class: f.Class, Flags: f.Flags & model.Static, Span: f.Span}
	l := newLowering(holder, scope{class: f.class}, &progress{evaluating: evaluating})
	l.Return(l.expression(l.enter(f.initializer), javaType{}).value)
	body, err := l.finish(nil)
	if err != nil {
		return nil
	}
	var constant *model.Constant
	for v := range body.Values() {
		switch {
		case v.Op == model.Return && v.Args[0].Op == model.Const:
			constant = &v.Args[0].Constant
		case v.Op != model.Const && v.Op != model.Goto && v.Op != model.This:
			return nil
		}
	}
	return constant
}
