package check

import (
	"path"
	"slices"

	"cllint/internal/input"
	"cllint/internal/lint"
	"cllint/internal/walk"
	"cllint/model"
)

// An Ignore hides the findings of some rules in some places. An empty list does not narrow it.
type Ignore struct {
	Rules []*lint.Rule
	Paths walk.Patterns
	// Classes are globs of binary names. One that matches a class matches the classes inside it too.
	Classes []string
}

func (i *Ignore) covers(f *Finding) bool {
	matchesClass := func(glob string) bool {
		matched, _ := path.Match(glob, f.ClassName()) // the glob was checked when it was read
		inside, _ := path.Match(glob+"$*", f.ClassName())
		return matched || inside
	}
	return (len(i.Rules) == 0 || slices.Contains(i.Rules, f.Rule)) &&
		(len(i.Paths) == 0 || i.Paths.Cover(f.Path) || i.Paths.Cover(f.File.Path)) &&
		(len(i.Classes) == 0 || slices.ContainsFunc(i.Classes, matchesClass))
}

// show returns the findings that the user should see, and counts the others.
func (r *run) show(findings []Finding, hidden *Hidden) []Finding {
	suppressions := r.readSuppressions()
	suppressed := map[Location][]*lint.Rule{}
	suppress := func(findings []Finding) {
		for i := range findings {
			if f := &findings[i]; suppressions.cover(f) {
				suppressed[f.Location] = append(suppressed[f.Location], f.Rule)
			}
		}
	}
	suppress(findings)
	if slices.Contains(r.Rules, UnusedSuppression) {
		// These can be suppressed in their turn, and only then is it known which suppressions of that kind are used.
		unused := r.unusedSuppressions(suppressions, false)
		suppress(unused)
		findings = slices.Concat(findings, unused, r.unusedSuppressions(suppressions, true))
		slices.SortStableFunc(findings, compareFindings)
	}
	// Fingerprints come first, so that hiding one finding does not renumber the next.
	r.fingerprint(findings)

	excused := map[*model.Class]bool{}
	findings = slices.DeleteFunc(findings, func(f Finding) bool {
		switch {
		case slices.Contains(suppressed[f.Location], f.Rule) || slices.ContainsFunc(r.Ignores, func(i Ignore) bool { return i.covers(&f) }):
			hidden.Suppressed++
			excused[f.Class] = true
		case f.Level < lint.Error && r.input.Role(f.File) == input.Vendored:
			hidden.InVendored++
		case f.Level < lint.Error && !r.Tests && r.isTestCode(f.File):
			hidden.InTests++
		case r.Baseline[f.Fingerprint]:
			hidden.Baselined++
		default:
			return false
		}
		return true
	})
	for i := range findings {
		findings[i].dropFixesInto(excused)
	}
	return findings
}

// dropFixesInto drops the fixes that reach out of the finding's class into one whose faults the user chose to keep,
// as that of a subclass would register a superclass that must stay serial.
func (f *Finding) dropFixesInto(excused map[*model.Class]bool) {
	f.Fixes = slices.DeleteFunc(f.Fixes, func(fix Fix) bool {
		return slices.ContainsFunc(fix.Edits, func(edit Edit) bool {
			class, _ := edit.File.Locate(edit.Span.Pos)
			return class != nil && class != f.Class && excused[class]
		})
	})
}
