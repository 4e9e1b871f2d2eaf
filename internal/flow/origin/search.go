package origin

import (
	"slices"

	"cllint/model"
)

// Reach returns the instructions of a method, of its lambdas and actions, and of the helpers that they call in its
// own top-level class and superclasses.
func Reach(method *model.Method) []*model.Value { return reach(method, true) }

// ReachAtOnce is [Reach] without the lambdas that are only made.
func ReachAtOnce(method *model.Method) []*model.Value { return reach(method, false) }

func reach(method *model.Method, closures bool) []*model.Value {
	const maxMethods = 40
	var values []*model.Value
	methods := []*model.Method{method}
	for i := 0; i < min(len(methods), maxMethods); i++ {
		for v := range methods[i].Body().Values() {
			values = append(values, v)
			callee, _ := Callee(v)
			if callee != nil && (closures || v.Op != model.Closure) && !slices.Contains(methods, callee) &&
				(callee.Class.Outermost() == method.Class.Outermost() || method.Class.Is(callee.Class.Name)) {
				methods = append(methods, callee)
			}
		}
	}
	return values
}

// InNest reports whether an instruction of the class's top-level class matches. One that does must hold the word.
func InNest(class *model.Class, word string, matches func(*model.Value) bool) bool {
	return slices.ContainsFunc(mentioning(class, word), func(method *model.Method) bool { return InMethod(method, matches) })
}

// InMethod reports whether an instruction of the method matches.
func InMethod(method *model.Method, matches func(*model.Value) bool) bool {
	for v := range method.Body().Values() {
		if matches(v) {
			return true
		}
	}
	return false
}
