// Package users finds what other classes do with a class. Only those whose file speaks of a loader are searched.
package users

import (
	"iter"
	"slices"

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
