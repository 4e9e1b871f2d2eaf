package javaparse

// block reads a piece from its opening brace to the one that closes it.
func (s *skimmer) block(d declaration, c *classDecl, p *piece) *piece {
	if p.start = s.start; s.skipPlainBlock() {
		p.end = s.previous
		return p
	}
	margin := noMargin
	if width, first := s.indentation(d.start); first && s.byIndentation {
		margin = width
	}
	s.stepOver(c, p, margin, func() bool { return s.start > p.start })
	return p
}

// expression reads a field's initializer.
func (s *skimmer) expression(c *classDecl, p *piece) *piece {
	p.start = s.start
	s.stepOver(c, p, noMargin, func() bool {
		if s.symbol != ',' {
			return s.symbol == ';' || s.symbol == '}'
		}
		// The comma may be one between type arguments, as in Map<K, V>::get.
		name := s.peek()
		after := name.peek().symbol
		return name.kind == word && (after == '=' || after == ',' || after == ';' || after == '[')
	})
	return p
}

// A creation is a new expression whose arguments are being stepped over. A class body may follow them.
type creation struct {
	base        extent
	parentheses int
}

// localScopes finds where the local classes of a piece go out of scope.
type localScopes struct {
	seen int // how many of the piece's classes have been opened
	open []openClass
}

type openClass struct {
	class  *classDecl
	braces int
}

// visit notes the classes read since the last token, and ends those whose block or switch group ends at this one.
func (ls *localScopes) visit(s *skimmer, p *piece, braces int) {
	for _, class := range p.locals[ls.seen:] {
		class.scopeEnd, ls.open = len(s.code), append(ls.open, openClass{class, braces})
	}
	if ls.seen = len(p.locals); s.symbol != '}' && !s.is("case") && !s.is("default") {
		return
	}
	for last := len(ls.open) - 1; last >= 0 && ls.open[last].braces >= braces; last-- {
		ls.open[last].class.scopeEnd, ls.open = s.start, ls.open[:last]
	}
}

const noMargin = -1

// stepOver moves through code until done says so, finding the classes in it. Done is asked only outside all brackets.
//
// With a margin, the code instead ends where a line is indented no further than that.
func (s *skimmer) stepOver(c *classDecl, p *piece, margin int, done func() bool) {
	var creations []creation
	var scopes localScopes
	braces, parentheses := 0, 0
	isBlock := s.symbol == '{' && p.field == nil
	damaged := func(at int) {
		if p.flaw == nil {
			p.flaw = &flaw{at, "syntax error: its braces do not match"}
		}
	}
	for before := byte(0); s.kind != endOfFile; {
		if len(p.locals) > 0 {
			scopes.visit(s, p, braces)
		}
		depth := braces
		if !isBlock {
			depth += parentheses
		}
		if depth == 0 && done() && (margin == noMargin || !s.closedEarly(margin)) {
			break
		} else if depth == 0 && isBlock && s.start > p.start {
			damaged(s.previous - 1)
			braces++
		} else if margin != noMargin && s.start > p.start && s.isDedented(margin) {
			if s.symbol != '}' || braces > 1 {
				damaged(s.start)
			}
			if braces = 1; s.symbol != '}' {
				break
			}
		}

		symbol := s.symbol
		switch {
		case symbol == '{':
			braces++
		case symbol == '}':
			braces--
		case symbol == '(':
			parentheses++
		case symbol == ')':
			parentheses--
			if last := len(creations) - 1; last >= 0 && creations[last].parentheses == parentheses {
				base := creations[last].base
				creations = creations[:last]
				if s.next(); s.symbol == '{' {
					s.anonymousClass(base, base, c, p)
				}
				continue
			}
		case symbol == '@' && s.peek().is("SuppressWarnings"):
			s.localDeclaration(c, p)
			continue
		case symbol == '<' && before == '.':
			s.skipNested('<', '>')
			continue
		case symbol == ';' && !isBlock && braces == 0:
			parentheses = 0 // whatever was left open, the initializer ends here
			continue
		case s.kind == word && (before != '.' || s.is("new")):
			if s.keyword(c, p, &creations, parentheses) {
				before = 0
				continue
			}
		}
		before = symbol
		s.next()
	}
	if p.end = max(p.start, s.previous); s.openLiteral != nil {
		p.flaw, s.openLiteral = s.openLiteral, nil
	}
}

// keyword handles the words that start a class or a type, and reports whether it moved on.
func (s *skimmer) keyword(c *classDecl, p *piece, creations *[]creation, parentheses int) bool {
	switch string(s.text()) {
	case "new":
		s.next()
		if s.symbol == '<' {
			s.skipNested('<', '>')
		}
		base := extent{start: s.start}
		if base.end = s.skipType(); base.end > 0 && s.symbol == '(' {
			*creations = append(*creations, creation{base, parentheses})
		}
	case "instanceof":
		s.next()
		s.acceptWord("final")
		s.skipType()
	case "final", "abstract", "static", "strictfp", "class", "interface", "enum", "record":
		start := s.start
		s.localDeclaration(c, p)
		return s.start != start
	default:
		return false
	}
	return true
}

// localDeclaration reads the modifiers of a local variable, or a whole local class.
func (s *skimmer) localDeclaration(c *classDecl, p *piece) {
	d := s.modifiers()
	if s.atClass() {
		s.class(d, c, p)
		return
	}
	if len(d.suppressions) == 0 {
		return
	}
	ahead := s.peek()
	for depth := 0; ahead.kind != endOfFile && depth >= 0 && (depth > 0 || ahead.symbol != ';'); ahead.next() {
		if ahead.symbol == '{' || ahead.symbol == '(' {
			depth++
		} else if ahead.symbol == '}' || ahead.symbol == ')' {
			depth--
		}
	}
	s.attachTo(d, extent{d.start, ahead.previous})
}

// isDedented reports whether the current token starts a line at or before a margin.
func (s *skimmer) isDedented(margin int) bool {
	width, first := s.indentation(s.start)
	return first && width <= margin && s.symbol != '{'
}

// closedEarly reports whether a block that seems to have closed goes on: its last brace started a line past the margin.
func (s *skimmer) closedEarly(margin int) bool {
	closing, first := s.indentation(s.previous - 1)
	next, _ := s.indentation(s.start)
	return first && closing > margin && next >= margin
}
