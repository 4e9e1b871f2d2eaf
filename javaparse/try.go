package javaparse

import (
	"slices"

	"cllint/javaparse/syntax"
	"cllint/model"
)

func (l *lowering) try(n syntax.Node) {
	body := func() {
		defer l.openScope()()
		l.withResources(slices.Collect(n.Field("resources").Children()), n.Field("body"))
	}
	finally := n.Child("finally_clause")
	if !finally.Exists() {
		l.catching(n, body)
		return
	}
	cleanUp := func() { l.statement(finally.First()) }
	l.protect(finally, "", func() { l.catching(n, body) }, cleanUp, func(*model.Value) { cleanUp() })
}

// guarded lowers code with more handlers around it.
func (l *lowering) guarded(handlers []model.Handler, lower func()) {
	outside := l.Handlers
	l.Handlers = slices.Concat(handlers, outside)
	lower()
	l.Handlers = outside
}

// protect lowers a body that is followed by a clean-up however it ends: one for jumps and for falling out, and one for
// an exception, which is then thrown again.
func (l *lowering) protect(at syntax.Node, caught model.Type, body, cleanUp func(), cleanUpAfter func(exception *model.Value)) {
	handler, after := l.NewBlock(), l.NewBlock()
	e := &exit{cleanUp: cleanUp, outside: l.Handlers, visible: slices.Clip(l.locals)}
	l.within(e, func() { l.guarded([]model.Handler{{Type: caught, Block: handler}}, body) })
	if !l.Ended() {
		cleanUp()
	}
	completes := !l.Ended()
	l.Goto(after)

	l.atStartOf(at)
	exception := l.EnterHandler(handler, model.Throwable)
	if cleanUpAfter(exception); !l.Ended() {
		l.atStartOf(at)
		l.Throw(exception)
	}
	if completes {
		l.Enter(after)
	}
}

// atStartOf gives the instructions that follow the span of a node's first word.
func (l *lowering) atStartOf(n syntax.Node) { l.At = l.unit.span(l.unit.lexerAt(n.Start()).token()) }

// catching lowers a body inside the catch clauses of a try statement.
func (l *lowering) catching(try syntax.Node, body func()) {
	type clause struct {
		node, parameter syntax.Node
		block           *model.Block
		t               javaType
	}
	var clauses []clause
	var handlers []model.Handler
	for node := range try.Children() {
		if node.Kind() != "catch_clause" {
			continue
		}
		c := clause{node: node, parameter: node.Child("catch_formal_parameter"), block: l.NewBlock()}
		for alternative := range c.parameter.Child("catch_type").Children() {
			t := l.typeOf(alternative)
			handlers = append(handlers, model.Handler{Type: t.name, Block: c.block})
			if c.t.name == "" {
				c.t = t
			} else if c.t = l.commonSuperclass(c.t.name, t.name); c.t.name == "" {
				c.t = plain(model.Throwable)
			}
		}
		clauses = append(clauses, c)
	}

	after := l.NewBlock()
	l.guarded(handlers, body)
	completes := !l.Ended()
	l.Goto(after)
	for _, c := range clauses {
		closeScope := l.openScope()
		l.at(c.parameter)
		exception := l.EnterHandler(c.block, c.t.name)
		l.Set(l.declare(l.text(c.parameter.Field("name")), c.t).variable, exception)
		l.statement(c.node.Field("body"))
		completes = completes || !l.Ended()
		l.Goto(after)
		closeScope()
	}
	if completes {
		l.Enter(after)
	}
}

// withResources lowers try-with-resources as javac does, one resource at a time.
func (l *lowering) withResources(resources []syntax.Node, body syntax.Node) {
	if len(resources) == 0 || !l.visit() {
		l.statement(body)
		return
	}
	declaration := resources[0]
	var resource operand
	if t := declaration.Field("type"); t.Exists() {
		v := l.localVariable(t, declaration, false)
		resource = operand{l.Get(v.variable), v.t}
	} else {
		resource = l.expression(declaration.First(), javaType{})
	}
	unlessNull := func(lower func()) {
		done := l.NewBlock()
		if l.at(declaration); declaration.Field("value").Kind() != "object_creation_expression" {
			l.require(resource.value, model.NotEqual, l.null(), done)
		}
		lower()
		l.Enter(done)
	}
	closeResource := func() { l.callOn(resource, "close") }
	closeAfter := func(exception *model.Value) {
		failed, done := l.NewBlock(), l.NewBlock()
		l.guarded([]model.Handler{{Type: model.Throwable, Block: failed}}, closeResource)
		l.Goto(done)
		second := operand{l.EnterHandler(failed, model.Throwable), plain(model.Throwable)}
		l.callOn(operand{exception, plain(model.Throwable)}, "addSuppressed", second)
		l.Enter(done)
	}
	l.protect(declaration, model.Throwable, func() { l.withResources(resources[1:], body) },
		func() { unlessNull(closeResource) },
		func(exception *model.Value) { unlessNull(func() { closeAfter(exception) }) })
}

func (l *lowering) synchronized(n syntax.Node) {
	monitor := l.expression(n.First(), javaType{}).value
	header := l.unit.span(extent{n.Start(), n.First().End()})
	act := func(op model.Op) {
		l.At = header
		l.Emit(model.Value{Op: op, Args: []*model.Value{monitor}})
	}
	act(model.MonitorEnter)
	l.protect(n, "", func() { l.statement(n.Field("body")) },
		func() { act(model.MonitorExit) }, func(*model.Value) { act(model.MonitorExit) })
}
