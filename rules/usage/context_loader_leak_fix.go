package usage

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/flow/api"
	"cllint/internal/lint"
	"cllint/model"
)

const currentThread = "Thread.currentThread()"

// A swap is a statement that sets the context loader, with the rest of its method's part in that.
type swap struct {
	set    *model.Syntax
	thread string
	// restores are the later statements that set it again.
	restores []*model.Syntax
	// save declares the variable old, which holds the loader that the thread had.
	save *model.Syntax
	old  string
}

func fixLeak(pass *lint.Pass, set *model.Value) []analysis.SuggestedFix {
	return edit.Suggest(pass, set.Class(), func(f *edit.Fix) string {
		s := findSwap(set)
		if s == nil || !s.mend(f) {
			return ""
		}
		return "put the old loader back in a finally block"
	})
}

// findSwap returns nil unless the set is the first in its method, and all are statements about one thread.
func findSwap(set *model.Value) *swap {
	call := set.Syntax()
	if !api.SetsContextLoader(set) || !edit.IsSmall(call.Member()) || edit.Statement(call) == nil {
		return nil
	}
	s := &swap{set: call.Parent, thread: call.Part(model.ObjectRole).Text()}
	if !isSteadyThread(call.Part(model.ObjectRole)) {
		return nil
	}
	for other := range codeAround(call).All() {
		if !other.Is(model.Invocation) || other == call || other.Name() != "setContextClassLoader" && other.Name() != "getContextClassLoader" {
			continue
		}
		onThread := slices.Contains([]string{s.thread, currentThread}, other.Part(model.ObjectRole).Text()) && codeAround(other) == codeAround(call)
		if other.Name() == "setContextClassLoader" {
			if !onThread || edit.Statement(other) == nil || other.Span.Pos < call.Span.Pos {
				return nil
			}
			s.restores = append(s.restores, other.Parent)
		} else if save, old := edit.Initialized(other); onThread && save != nil && !edit.IsAssigned(save, old) &&
			save.Parent.Holds(call.Span) && (s.save == nil || other.Span.Pos < call.Span.Pos) {
			s.save, s.old = save, old
		}
	}
	return s
}

// codeAround returns the body of the method or lambda that holds some code.
func codeAround(s *model.Syntax) *model.Syntax {
	return s.Enclosing(model.Lambda, model.MethodDeclaration, model.InitializerBlock).Part(model.BodyRole)
}

func isSteadyThread(thread *model.Syntax) bool {
	return thread.Text() == currentThread || thread.Is(model.Identifier) && !edit.IsAssigned(thread, thread.Text())
}

func (s *swap) mend(f *edit.Fix) bool {
	block, last := codeAround(s.set), codeAround(s.set).Child(-1)
	if len(s.restores) > 0 {
		restore := s.restores[len(s.restores)-1]
		for block = s.set.Enclosing(model.BlockStatement); !block.Holds(restore.Span); {
			block = block.Enclosing(model.BlockStatement)
		}
		last = block.ChildHolding(restore.Span)
	}
	// The statement at may be the set itself, or hold it.
	at := block.ChildHolding(s.set.Span)
	if !block.Is(model.BlockStatement) || !s.saveBefore(f, at) {
		return false
	}
	first := at
	if at == s.set {
		first = at.Next()
	}
	if s.save != nil && s.save == first { // it has been moved
		first = first.Next()
	}
	if first == nil || !s.dropEarlyRestores(f) {
		return false
	}
	if len(s.restores) == 0 {
		f.Unsafe()
		s.protect(f, first, last)
		return true
	}
	return s.replaceLastRestore(f, first, last)
}

// saveBefore makes sure that the old loader is read before a statement, and that the thread can be named there.
func (s *swap) saveBefore(f *edit.Fix, at *model.Syntax) bool {
	if at != s.set && (s.save == nil || s.save.Span.Pos > at.Span.Pos || edit.Declares(at, s.thread)) {
		s.thread = currentThread
	}
	switch {
	case s.save == nil:
		s.old = f.FreshName(at, "previous", "previousLoader")
		f.InsertBefore(at, f.TypeName(at, model.ClassLoader)+" "+s.old+" = "+s.thread+".getContextClassLoader();")
	case s.save == s.set.Next() && at == s.set:
		f.Unsafe()
		f.InsertBefore(at, f.Cut(s.save)...)
	default:
		return s.save.Span.End <= at.Span.Pos
	}
	return true
}

// dropEarlyRestores removes those before the last that lead straight out of the method. It fails if one of them
// may be meant as a change to yet another loader.
func (s *swap) dropEarlyRestores(f *edit.Fix) bool {
	for _, restore := range s.restores[:max(0, len(s.restores)-1)] {
		if restore.Only().Argument(0).Text() != s.old {
			return false
		}
		if restore.Parent.Is(model.BlockStatement) && isPlainExit(restore.Next()) {
			f.Remove(restore)
		}
	}
	return true
}

// isPlainExit reports whether a statement leaves the method and runs no code that could see the context loader.
func isPlainExit(statement *model.Syntax) bool {
	return statement.Is(model.ReturnStatement, model.ThrowStatement) &&
		(statement.Only() == nil || statement.Only().Is(model.Identifier, model.Literal))
}

// replaceLastRestore makes the last restore, which is or lies in the statement last, run however the code from first on ends.
func (s *swap) replaceLastRestore(f *edit.Fix, first, last *model.Syntax) bool {
	restore := s.restores[len(s.restores)-1]
	value, whole := restore.Only().Argument(0), restore
	if guard := restore.Enclosing(model.IfStatement); s.isNullGuard(guard, restore) {
		whole = guard
	}
	cleanUp := whole.Parent.Parent
	inFinally := cleanUp.Is(model.FinallyClause) && cleanUp.Parent == last
	if f.UnsafeIf(value.Text() != s.old); value.Text() != s.old && !inFinally {
		return false
	}
	switch {
	case inFinally && (first == last || len(last.Children) == 2 && last.Part(model.ResourcesRole) == nil):
		if first != last {
			f.UnsafeIf(whole.Parent.Only() == nil) // the rest of the clean-up now runs in more cases
			f.ExtendTry(first, last)
		}
		if whole != restore {
			f.Replace(whole, restore.Text())
		} else if value.Text() != s.old {
			f.Replace(value, s.old)
		}
	case inFinally && whole.Parent.Only() != nil && len(last.Children) > 2:
		f.RemoveClause(cleanUp)
		s.protect(f, first, last)
	case whole == last && first != last:
		end := last.Previous()
		if isPlainExit(last.Next()) {
			end = last.Next()
		}
		f.Remove(last)
		s.protect(f, first, end)
	case inFinally && whole.Next() == nil && whole.Previous() != nil:
		f.Remove(whole)
		s.protect(f, first, last)
	case !inFinally && whole.Parent.Is(model.BlockStatement) && isPlainExit(whole.Next()):
		f.Unsafe() // the paths that pass this restore by kept the other loader
		f.Remove(whole)
		s.protect(f, first, last.Parent.Child(-1))
	default:
		return false
	}
	return true
}

// isNullGuard reports whether a statement is if (old != null) restore, and no more.
func (s *swap) isNullGuard(guard, restore *model.Syntax) bool {
	then, test := guard.Part(model.ThenRole), guard.Part(model.ConditionRole).Only().Text()
	return guard != nil && (then == restore || then.Only() == restore) && guard.Part(model.ElseRole) == nil &&
		(test == s.old+" != null" || test == "null != "+s.old) && restore.Only().Argument(0).Text() == s.old
}

func (s *swap) protect(f *edit.Fix, first, last *model.Syntax) {
	f.Wrap(first, last, []string{"try {"}, []string{"} finally {", "\t" + s.thread + ".setContextClassLoader(" + s.old + ");", "}"})
}
