// Package users finds what other classes do with a class. Only those whose file speaks of a loader are searched.
package users

import (
	"iter"
	"slices"

	"cllint/internal/flow/api"
	"cllint/internal/flow/deployment"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// Instances returns where a class is instantiated.
func Instances(class *model.Class) []*model.Value {
	sites := slices.Clone(origin.Instances(class))
	if !origin.IsHidden(class) {
		for v := range Outside(class, class.SimpleName) {
			if v.Op == model.New && v.Callee.Owner == class.Name {
				sites = append(sites, v)
			}
		}
	}
	return sites
}

// Outside yields the instructions, in other top-level classes, of the methods that may call a method or constructor
// of that name.
func Outside(class *model.Class, name string) iter.Seq[*model.Value] {
	return func(yield func(*model.Value) bool) {
		for _, user := range class.Program.Users(class) {
			if user.Outermost() == class.Outermost() {
				continue
			}
			for _, method := range user.MethodsMentioning(model.Called(name)) {
				for v := range method.Body().Values() {
					if !yield(v) {
						return
					}
				}
			}
		}
	}
}

// KeepFromThreads reports whether a loader is made in view, and no class that makes it sets a context loader.
func KeepFromThreads(loader *model.Class) bool {
	sites := Instances(loader)
	return len(sites) > 0 && !slices.ContainsFunc(sites, func(site *model.Value) bool {
		return origin.InNest(site.Class(), "setContextClassLoader", api.SetsContextLoader)
	})
}

// KeepToThemselves reports whether only its package can make a loader, and each maker just asks it for classes, so
// that no framework or other loader is given it.
func KeepToThemselves(loader *model.Class) bool {
	if loader.Flags.Has(model.Public) || loader.Flags.Has(model.Protected) {
		return false
	}
	leaves := func(use origin.Use) bool {
		return !use.Followed && use.By.Op != model.If && !api.IsForName(use.By) && !use.By.Calls(model.ClassLoader, "loadClass")
	}
	sites := Instances(loader)
	return len(sites) > 0 && !slices.ContainsFunc(sites, func(site *model.Value) bool {
		return slices.ContainsFunc(origin.Of(site).Uses(), leaves) && !deployment.IsTest(site.Class())
	})
}
