package javaparse

import (
	"strings"

	"cllint/javaparse/syntax"
	"cllint/model"
)

// outline returns the member that a piece is the code of, or nil if it does not parse.
func (c *classDecl) outline(p *piece) *model.Syntax {
	return p.outline.Get(func() *model.Syntax {
		node, err := c.unit.parse(p)
		if err != nil {
			return nil
		}
		var member *model.Syntax
		role := model.BodyRole
		switch {
		case p.method != nil:
			member = c.outlineHeader(p.method)
		case p.field != nil:
			whole, _ := p.field.declaration()
			member, role = c.newSyntax(nil, model.FieldDeclaration, model.NoRole, whole), model.ValueRole
		default:
			member = c.newSyntax(nil, model.InitializerBlock, model.NoRole, extent{c.unit.modifiersBefore(p.start), p.end})
		}
		c.outlineCode(p, member, node, role)
		return member
	})
}

func (c *classDecl) newSyntax(parent *model.Syntax, kind model.SyntaxKind, role model.Role, e extent) *model.Syntax {
	s := &model.Syntax{Kind: kind, Role: role, Span: c.unit.span(e), Class: c.Class, Parent: parent, Index: len(parent.Parts())}
	if parent != nil {
		parent.Children = append(parent.Children, s)
	}
	return s
}

// outlineHeader returns a method's declaration, with all but its body.
func (c *classDecl) outlineHeader(m *methodDecl) *model.Syntax {
	u := c.unit
	header := c.newSyntax(nil, model.MethodDeclaration, model.NoRole, m.extent)
	l, name := u.lexerAt(m.extent.start), u.offsetOf(m.Span.Pos)
	for l.skipAnnotations(); l.start < name; l.skipAnnotations() {
		if _, isModifier := modifierFlag(l.text()); isModifier {
			c.newSyntax(header, model.OtherSyntax, model.ModifierRole, l.token())
		}
		l.next()
	}
	c.newSyntax(header, model.Identifier, model.NameRole, l.token())
	l.next()
	parameters := c.newSyntax(header, model.OtherSyntax, model.ArgumentsRole, extent{l.start, l.skipNested('(', ')')})
	for _, p := range m.parameters {
		var last extent
		for l := u.lexerAt(p.written.start); l.start < p.written.end; l.next() {
			if l.kind == word {
				last = l.token()
			}
		}
		c.newSyntax(parameters, model.Identifier, model.NoRole, last)
	}
	if start := l.start; l.is("throws") {
		for l.start < m.body.start {
			l.next()
		}
		c.newSyntax(header, model.OtherSyntax, model.ThrowsRole, extent{start, l.previous})
	}
	return header
}

// outlineCode adds a node to its parent, with what the masker hid from the parser put back.
func (c *classDecl) outlineCode(p *piece, parent *model.Syntax, n syntax.Node, role model.Role) {
	kind, e := syntaxKind(n.Kind()), extentOf(n)
	switch kind {
	case model.LocalDeclaration:
		if parent.Kind == model.BlockStatement { // it starts with any modifiers and annotations
			after := parent.Span.Pos + 1
			if previous := parent.Child(-1); previous != nil {
				after = previous.Span.End
			}
			e.start = c.unit.lexerAt(c.unit.offsetOf(after)).start
		}
	case model.ExpressionStatement:
		if p.classAt(e.start) != nil {
			kind = model.LocalClass
		}
	case model.Creation:
		if class := p.classAt(c.unit.lexerAt(e.end).start); class != nil {
			e.end = class.extent.end
		}
	}
	s := c.newSyntax(parent, kind, role, e)
	if kind == model.Literal || kind == model.LocalClass {
		return
	}
	for child := range n.Children() {
		if child.Kind() == "catch_formal_parameter" {
			child = child.Field("name")
		}
		c.outlineCode(p, s, child, syntaxRole(child.Role()))
		s.Span.End = max(s.Span.End, s.Child(-1).Span.End)
	}
}

func syntaxKind(kind string) model.SyntaxKind {
	switch kind {
	case "block":
		return model.BlockStatement
	case "local_variable_declaration":
		return model.LocalDeclaration
	case "variable_declarator":
		return model.Declarator
	case "expression_statement":
		return model.ExpressionStatement
	case "if_statement":
		return model.IfStatement
	case "try_statement", "try_with_resources_statement":
		return model.TryStatement
	case "catch_clause":
		return model.CatchClause
	case "finally_clause":
		return model.FinallyClause
	case "synchronized_statement":
		return model.SynchronizedStatement
	case "return_statement":
		return model.ReturnStatement
	case "throw_statement":
		return model.ThrowStatement
	case "identifier":
		return model.Identifier
	case "field_access":
		return model.FieldAccess
	case "method_invocation":
		return model.Invocation
	case "object_creation_expression":
		return model.Creation
	case "assignment_expression":
		return model.Assignment
	case "binary_expression":
		return model.Binary
	case "parenthesized_expression":
		return model.Parenthesized
	case "lambda_expression":
		return model.Lambda
	}
	if kind == "true" || kind == "false" || strings.HasSuffix(kind, "_literal") && kind != "class_literal" {
		return model.Literal
	}
	return model.OtherSyntax
}

func syntaxRole(role string) model.Role {
	switch role {
	case "name", "field":
		return model.NameRole
	case "type":
		return model.TypeRole
	case "object":
		return model.ObjectRole
	case "arguments":
		return model.ArgumentsRole
	case "body":
		return model.BodyRole
	case "value":
		return model.ValueRole
	case "condition":
		return model.ConditionRole
	case "consequence":
		return model.ThenRole
	case "alternative":
		return model.ElseRole
	case "resources":
		return model.ResourcesRole
	case "left":
		return model.LeftRole
	case "right":
		return model.RightRole
	}
	return model.NoRole
}
