package resources

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// attempts remembers what each method asks loaders for, as generated code can make thousands of lookups in one.
type attempts map[*model.Method]*lookups

type lookups struct {
	byName     map[string][]*model.Value
	ofCutNames []*model.Value
}

func (a attempts) in(method *model.Method) *lookups {
	if known := a[method]; known != nil {
		return known
	}
	found := &lookups{byName: map[string][]*model.Value{}}
	for v := range method.Body().Values() {
		if !api.IsLoaderResource(v) {
			continue
		}
		asked := origin.Operand(v, v.Argument(0))
		for _, name := range asked.Texts() {
			found.byName[name.String()] = append(found.byName[name.String()], v)
		}
		if asked.May(cutsText) {
			found.ofCutNames = append(found.ofCutNames, v)
		}
	}
	a[method] = found
	return found
}

// isAlsoTriedRight reports whether the code asks for the same resource in a form that works, beside the lookup or
// beside the call that passes it the name.
func (a attempts) isAlsoTriedRight(lookup *model.Value, name origin.Text) bool {
	isStripped := func(other *model.Value) bool {
		return origin.Operand(other, other.Argument(0)).May(func(v *model.Value) bool {
			return cutsText(v) && origin.Of(v.Args[0]).May(func(whole *model.Value) bool { return origin.Same(whole, lookup.Argument(0)) })
		})
	}
	isRetry := func(other *model.Value) bool { return other != lookup && asksSameLoader(lookup, other) }
	others := a.in(lookup.Method())
	if slices.ContainsFunc(others.byName[withoutSlash(name)], isRetry) ||
		slices.ContainsFunc(others.ofCutNames, func(other *model.Value) bool { return isRetry(other) && isStripped(other) }) {
		return true
	}
	site := name.Parts[0].From.Site()
	passesRightName := func(other *model.Value) bool {
		return other != site && origin.Names(other, site.Target()) &&
			slices.ContainsFunc(other.Args, func(arg *model.Value) bool { return isWithoutSlash(origin.Of(arg), name) })
	}
	return site != lookup &&
		(origin.InMethod(lookup.Method(), testsForSlash) || takesEitherForm(lookup) || origin.InMethod(site.Method(), passesRightName))
}

// takesEitherForm reports whether the helper that holds a lookup tries the name on a Class too, itself or through
// another method.
func takesEitherForm(lookup *model.Value) bool {
	return origin.InMethod(lookup.Method(), func(other *model.Value) bool {
		if !slices.ContainsFunc(other.Args, func(arg *model.Value) bool { return origin.Same(arg, lookup.Argument(0)) }) {
			return false
		}
		callee, _ := origin.Callee(other)
		return api.IsClassResource(other) || callee != nil && slices.ContainsFunc(origin.Reach(callee), api.IsClassResource)
	})
}

func asksSameLoader(a, b *model.Value) bool {
	if a.Receiver() == nil || b.Receiver() == nil {
		return asksSystemLoader(a) && asksSystemLoader(b)
	}
	return origin.Same(a.Receiver(), b.Receiver())
}

func asksSystemLoader(lookup *model.Value) bool {
	return lookup.Receiver() == nil || origin.Of(lookup.Receiver()).Must(api.IsSystemLoader)
}

func cutsText(v *model.Value) bool { return v.Calls(model.String, "substring", "replaceFirst") }

func withoutSlash(name origin.Text) string { return strings.TrimLeft(name.String(), "/.") }

func isWithoutSlash(asked *origin.Path, name origin.Text) bool {
	relative := withoutSlash(name)
	return slices.ContainsFunc(asked.Texts(), func(other origin.Text) bool { return other.String() == relative })
}
