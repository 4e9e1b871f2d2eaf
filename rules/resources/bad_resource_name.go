package resources

import (
	"fmt"
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/deployment"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// badResourceName works out the name of each resource lookup. It reports a leading slash given to a loader, unless
// the name is also tried without it, and a backslash or File.separator given to a loader or a Class.
// A loader that overrides the lookups may accept any name, and is skipped.
var badResourceName = &lint.Rule{
	ID:       "bad-resource-name",
	Faults:   []*lint.Fault{leadingSlash, slashInContainer, backslash, fileSeparator},
	Triggers: model.Where(mayGetBadName, slices.Concat(urlTriggers, streamTriggers)...),
	Check:    checkBadResourceName,
	Fixable:  true,
}

var (
	leadingSlash = &lint.Fault{
		Level: lint.Error,
		Label: "never found",
		Why:   "a loader's names start at the root already, so it finds nothing under one that starts with a slash",
		Help:  "drop the slash; only Class.getResource takes one",
	}
	slashInContainer = &lint.Fault{
		Level: lint.Note,
		Label: "found only by a container's loader",
		Why:   "the loaders of OSGi bundles and web applications take a leading slash, but the JDK's find nothing under it",
		Help:  leadingSlash.Help,
	}
	backslash = &lint.Fault{
		Level: lint.Error,
		Label: "not found in a jar, nor in a folder outside Windows",
		Why:   "resource names are separated by slashes on every platform",
		Help:  "write / in place of the backslash",
	}
	fileSeparator = &lint.Fault{
		Level: lint.Warning,
		Label: "not found in a jar on Windows",
		Why:   "resource names are separated by slashes on every platform, and File.separator is a backslash on Windows",
		Help:  "write / in place of File.separator",
	}
)

func mayGetBadName(call *model.Sketch) bool {
	namesSeparator := func(s *model.Sketch) bool { return s.Literal == "file.separator" }
	isSuspect := func(s *model.Sketch) bool {
		text := s.Literal
		return strings.Contains(text, `\`) || call.Owner != model.JavaClass && strings.HasPrefix(strings.TrimLeft(text, " %s"), "/") ||
			strings.HasPrefix(s.Name, "separator") || s.Name == "getSeparator" || s.Name == "getProperty" && origin.MayInvolve(namesSeparator, s.Args()...)
	}
	return mayLookUp(call) && origin.MayInvolve(isSuspect, call.Args()...)
}

func checkBadResourceName(pass *lint.Pass) {
	tried := attempts{}
	for lookup := range pass.Values() {
		if !api.IsResource(lookup) || takesOwnNames(lookup) || asksForeignRoot(lookup) || isStaged(lookup) {
			continue
		}
		for _, name := range origin.Operand(lookup, lookup.Argument(0)).Texts() {
			flag := func(fault *lint.Fault, from *origin.Path, problem string) {
				site := from.Site()
				pass.Flag(lint.Finding{
					Fault: fault, At: site.Span, Steps: from.StepsTo(site, "the resource is looked up here"),
					Message: fmt.Sprintf(`%s asks for the resource "%s", %s`, site.Class(), name, problem),
					Fixes:   fixName(pass, fault, lookup, from.Value),
				})
			}
			if first := name.Parts[0].From; api.IsLoaderResource(lookup) && strings.HasPrefix(name.Prefix(), "/") && !tried.isAlsoTriedRight(lookup, name) {
				flag(slashFault(lookup), first, "but a loader takes no leading slash")
			} else if part := partWith(name, isBackslash); part != nil {
				flag(backslash, part, "whose name holds a backslash")
			} else if part := partWith(name, isSeparator); part != nil && separatorMatters(part, lookup) {
				flag(fileSeparator, part, "whose name is built with File.separator")
			}
		}
	}
}

// slashFault tells a slash that is sure to fail from one that the loader of a container may take.
func slashFault(lookup *model.Value) *lint.Fault {
	if !asksSystemLoader(lookup) && !origin.Of(lookup.Receiver()).Must(api.MakesURLLoader) && deployment.MayRunInContainer(lookup.Class()) {
		return slashInContainer
	}
	return leadingSlash
}

// separatorMatters reports whether a name with File.separator may be looked up in a jar on Windows. One that comes by a
// branch on the separator is taken to come only where that is a slash.
func separatorMatters(part *origin.Path, lookup *model.Value) bool {
	testsSeparator := func(c origin.Condition) bool {
		return api.IsFileSeparator(c.X) || c.X.Calls(model.String, "equals") && slices.ContainsFunc(c.X.Args, api.IsFileSeparator)
	}
	return !slices.ContainsFunc(part.Conditions(), testsSeparator) && !deployment.ServesTests(lookup.Class()) && !isWantedAsFile(lookup)
}

// isWantedAsFile reports whether a resource can only be of use in a folder, where File.separator works.
func isWantedAsFile(lookup *model.Value) bool {
	uses := locationUses(origin.Of(lookup))
	asksForOtherKind := func(test *model.Value) bool { return !slices.ContainsFunc(test.Args, api.IsText("file")) }
	servesJars := func(use origin.Use) bool {
		return api.OpensURL(use.By) ||
			tellsJars(use) && (!isProtocolTest(use.By) || slices.ContainsFunc(use.By.Uses, asksForOtherKind))
	}
	return slices.ContainsFunc(uses, namesFile) && !slices.ContainsFunc(uses, servesJars)
}

// isStaged reports whether a test only tells a mock what to answer, as in when(loader.getResource(name)), or wants a miss.
func isStaged(lookup *model.Value) bool {
	return slices.ContainsFunc(lookup.Uses, func(use *model.Value) bool {
		return use.Op == model.Call && (use.Callee.Name == "assertNull" ||
			use.Argument(0) == lookup && slices.Contains([]string{"when", "given", "expect"}, use.Callee.Name))
	})
}

// takesOwnNames reports whether the lookup goes to a loader that has its own way to find resources.
func takesOwnNames(lookup *model.Value) bool {
	owner := lookup.Class().Lookup(lookup.Callee.Owner)
	if owner != nil && lookup.Callee.Kind == model.Super && owner == lookup.Class() {
		owner = owner.Superclass()
	}
	return owner == nil || slices.ContainsFunc(owner.Ancestors(), func(class *model.Class) bool {
		return class.IsLoader() && !class.IsJDK() && slices.ContainsFunc(class.Methods(), func(method *model.Method) bool {
			return strings.Contains(method.Name, "Resource") && slices.ContainsFunc(origin.Reach(method), testsForSlash) ||
				method == lookup.Target() && replacesLookup(method)
		})
	})
}

// replacesLookup reports whether an override does without the lookups that it inherits.
func replacesLookup(override *model.Method) bool {
	return !slices.ContainsFunc(origin.Reach(override), func(v *model.Value) bool {
		return api.IsLoaderResource(v) && v.Target() != nil && v.Target().Class.IsJDK()
	})
}

// asksForeignRoot reports whether a loader that has proved not to be a URLClassLoader is asked for "/", which is how
// the loaders of some application servers list their roots.
func asksForeignRoot(lookup *model.Value) bool {
	name, _ := lookup.Argument(0).Text()
	return name == "/" && lookup.Receiver() != nil && slices.ContainsFunc(origin.Conditions(lookup), func(c origin.Condition) bool {
		return c.X.Op == model.InstanceOf && c.X.Subject == api.URLClassLoader && c.Truth() == model.No && origin.Same(c.X.Args[0], lookup.Receiver())
	})
}

func testsForSlash(v *model.Value) bool {
	return v.Calls(model.String, "charAt") || v.Calls(model.String, "startsWith", "replaceFirst", "replaceAll") && api.IsText("/")(v.Args[1])
}

func partWith(name origin.Text, matches func(origin.Part) bool) *origin.Path {
	if i := slices.IndexFunc(name.Parts, matches); i >= 0 {
		return name.Parts[i].From
	}
	return nil
}

func isBackslash(part origin.Part) bool {
	return strings.Contains(part.Text, `\`) || !part.Known && (api.Replaces(part.From.Value, ".", `\`) || api.Replaces(part.From.Value, "/", `\`))
}

func isSeparator(part origin.Part) bool {
	from := part.From
	return !part.Known && (api.IsFileSeparator(from.Value) ||
		from.Calls(model.String, "replace") && from.To(from.LastArgument()).Must(api.IsFileSeparator))
}
