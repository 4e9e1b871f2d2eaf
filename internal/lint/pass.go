package lint

import (
	"fmt"
	"iter"
	"strings"

	"golang.org/x/tools/go/analysis"

	"cllint/model"
)

// A Pass is one run of one rule over the whole program.
type Pass struct {
	*analysis.Pass
	*Input
	rule *Rule
}

// Methods returns the methods and lambdas that the rule's triggers select.
func (p *Pass) Methods() []*model.Method { return p.Program.Methods(p.rule.Triggers...) }

// Values yields the instructions of [Pass.Methods].
func (p *Pass) Values() iter.Seq[*model.Value] { return ValuesOf(p.Methods()) }

// ValuesOf yields the instructions of the methods.
func ValuesOf(methods []*model.Method) iter.Seq[*model.Value] {
	return func(yield func(*model.Value) bool) {
		for _, method := range methods {
			for v := range method.Body().Values() {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// A Finding is one fault in the code.
type Finding struct {
	Fault *Fault
	// At is the code at fault. The finding belongs to the class and method around it.
	At model.Span
	// Message names the class and says what is wrong. It holds no line numbers.
	Message string
	// Steps lead to the fault, in the order that they happen.
	Steps []Step
	Fixes []analysis.SuggestedFix
}

// Findingf returns a finding that has no steps.
func Findingf(fault *Fault, at model.Span, format string, args ...any) Finding {
	return Finding{Fault: fault, At: at, Message: fmt.Sprintf(format, args...)}
}

// With returns the finding with its fixes.
func (f Finding) With(fixes []analysis.SuggestedFix) Finding {
	f.Fixes = fixes
	return f
}

// A Step is a piece of code that has a part in a finding.
type Step struct {
	At    model.Span
	Label string
}

// Stepf returns a step with a formatted label.
func Stepf(at model.Span, format string, args ...any) Step {
	return Step{at, fmt.Sprintf(format, args...)}
}

// Flag reports a finding. The driver merges those that one rule makes at one place, keeping the worst.
func (p *Pass) Flag(finding Finding) {
	diagnostic := analysis.Diagnostic{
		Pos: finding.At.Pos, End: finding.At.End, Category: p.rule.category(finding.Fault),
		Message: finding.Message, SuggestedFixes: finding.Fixes,
	}
	for _, step := range finding.Steps {
		if step.At.IsValid() {
			diagnostic.Related = append(diagnostic.Related,
				analysis.RelatedInformation{Pos: step.At.Pos, End: step.At.End, Message: step.Label})
		}
	}
	p.Report(diagnostic)
}

// Flagf reports a finding that has no steps.
func (p *Pass) Flagf(fault *Fault, at model.Span, format string, args ...any) {
	p.Flag(Findingf(fault, at, format, args...))
}

const unsafeMark = " (unsafe)"

// Unsafe marks a fix that may change what working code does, so that it is applied only when asked for.
func Unsafe(fix analysis.SuggestedFix) analysis.SuggestedFix {
	if !IsUnsafe(fix) {
		fix.Message += unsafeMark
	}
	return fix
}

// IsUnsafe reports whether a fix was marked by [Unsafe].
func IsUnsafe(fix analysis.SuggestedFix) bool { return strings.HasSuffix(fix.Message, unsafeMark) }
