package origin

import (
	"slices"

	"cllint/model"
)

// Callee returns the method in view that a Call, New or Closure runs, or nil. For a call that runs an action at
// once, such as doPrivileged, that is the action. The arguments pair with the Params of the method's body;
// they are nil or missing where the caller does not supply them. Nothing is lowered.
func Callee(v *model.Value) (method *model.Method, args []*model.Value) {
	if v.Callee == nil {
		return nil, nil
	}
	if RunsAction(v) {
		return action(v.Args[0].Uncast())
	}
	method = v.Target()
	switch {
	case method == nil || method.Class.IsJDK() || method.Flags.Has(model.Abstract|model.Native):
		return nil, nil
	case v.Callee.Kind == model.Init && v.Op != model.Call:
		return method, append([]*model.Value{nil}, v.Args...)
	}
	return method, v.Args
}

// RunsAction reports whether v calls its first operand at once, on the same thread, and returns the result.
func RunsAction(v *model.Value) bool {
	return v.Calls("java.security.AccessController", "doPrivileged", "doPrivilegedWithCombiner") && len(v.Args) > 0
}

func action(v *model.Value) (*model.Method, []*model.Value) {
	if v.Op == model.Closure {
		return Callee(v)
	}
	if v.Op == model.New {
		if class := v.Class().Lookup(v.Callee.Owner); class != nil && !class.IsJDK() {
			return class.FindMethod("run"), []*model.Value{v}
		}
	}
	return nil, nil
}

// Enter returns the body that a Call, New or Closure runs, as paths that lead back to this call. It is empty if
// the body is not in view or the path is too long.
func (p *Path) Enter(keep func(*model.Value) bool) []*Path {
	body, in := p.enter()
	var inside []*Path
	for v := range body.Values() {
		if keep(v) {
			inside = append(inside, p.cross(v, p.Value, v, in))
		}
	}
	return inside
}

func (p *Path) enter() (*model.Body, *frame) {
	if !p.canCross() {
		return nil, nil
	}
	method, args := Callee(p.Value)
	if method == nil || !isCertain(p.Value, method) {
		return nil, nil
	}
	for outer := p.frame; outer != nil; outer = outer.call.frame {
		if outer.call.Value == p.Value {
			return nil, nil
		}
	}
	return method.Body(), &frame{p, args}
}

// isCertain reports whether a call can be taken to run the method that it names, and no override of it.
func isCertain(call *model.Value, method *model.Method) bool {
	if call.Callee.Kind != model.Virtual || isFixed(method) {
		return true
	}
	if receiver := call.Receiver(); receiver != nil && receiver.Op == model.New && receiver.Type == method.Class.Name {
		return true
	}
	overrides := func(sub *model.Class) bool { return sub.Method(method.Name, method.Params()...) != nil }
	return (method.Class.Outermost() == call.Class().Outermost() || carriesData(method.Result())) &&
		!slices.ContainsFunc(method.Class.Subtypes(), overrides)
}

// isFixed reports whether nothing can override a method.
func isFixed(method *model.Method) bool {
	return method.Flags.Has(model.Private|model.Final|model.Static) || method.Class.Flags.Has(model.Final)
}

// carriesData reports whether a type is that of bytes to define, which loaders commonly get from a helper object.
func carriesData(t model.Type) bool { return t == model.Byte.Array(1) || t == "java.io.InputStream" }

// Passed returns the value of a call's own method that the callee knows as inner: an argument, or a value that the
// callee captured. It returns nil for anything else.
func Passed(call, inner *model.Value) *model.Value {
	for _, p := range Of(call).Enter(func(v *model.Value) bool { return v == inner }) {
		for _, source := range p.SourcesUntil(func(hop *Path) bool { return hop.frame == nil }) {
			if source.frame == nil && source.Block.Body == call.Block.Body {
				return source.Value
			}
		}
	}
	return nil
}

// Callers returns the calls, instantiations and closures in the method's own top-level class that name it,
// and whether there can be no others.
func Callers(method *model.Method) (sites []*model.Value, all bool) {
	var holders []*model.Method
	class := method.Class
	switch {
	case method.Name == model.StaticInitializer:
		return nil, false
	case method.IsLambda():
		holders = method.Enclosing.WithLambdas()
	case method.Name == model.Constructor:
		holders = append(slices.DeleteFunc(class.Constructors(), callsNoOther), makers(class)...)
	default:
		names := func(call *model.Sketch) bool { return call.Op == model.Closure || mayName(call, method) }
		holders = model.Trigger{Word: model.Called(method.Name), If: names}.Select(class.Outermost())
	}
	for _, holder := range holders {
		for v := range holder.Body().Values() {
			if Names(v, method) && !slices.Contains(sites, v) {
				sites = append(sites, v)
			}
		}
	}
	return sites, isConfined(method)
}

// callsNoOther reports whether a constructor is sure to call no constructor of its own class.
func callsNoOther(constructor *model.Method) bool {
	return !constructor.Mentions(model.Called("this")) && !constructor.Mentions(model.Called(constructor.Class.SimpleName))
}

// isConfined reports whether only its own top-level class can call a method.
func isConfined(method *model.Method) bool {
	return method.IsLambda() || method.Flags.Has(model.Private) || method.Name == model.Constructor && IsHidden(method.Class)
}

// Names reports whether v is a call, instantiation or closure of the method.
func Names(v *model.Value, method *model.Method) bool {
	return v.Callee != nil && (v.Callee.Bound == method || v.Callee.Name == method.Name && v.Target() == method)
}

// IsHidden reports whether only its own top-level class can name a class.
func IsHidden(class *model.Class) bool {
	return class.Nesting == model.Anonymous || class.Nesting == model.Local || class.Flags.Has(model.Private)
}

// Instances returns where its own top-level class instantiates a class.
func Instances(class *model.Class) []*model.Value {
	var sites []*model.Value
	for _, maker := range makers(class) {
		for v := range maker.Body().Values() {
			if v.Op == model.New && v.Callee.Owner == class.Name {
				sites = append(sites, v)
			}
		}
	}
	return sites
}

// makers returns the methods of its top-level class that may instantiate a class.
func makers(class *model.Class) []*model.Method {
	outer := class.Outer()
	if class.Nesting != model.Anonymous && class.Flags.Has(model.Enum) { // whose source makes them without naming it
		return class.MethodsNamed(model.StaticInitializer)
	}
	if class.Nesting != model.Anonymous {
		return mentioning(class, model.Called(class.SimpleName))
	}
	if outer == nil {
		return nil
	}
	if !class.File.IsSource() {
		return outer.MethodsMentioning(class.Name.Unqualified())
	}
	for _, method := range outer.Methods() {
		if method.Decl.Covers(class.Span.Pos) {
			return method.WithLambdas()
		}
	}
	return nil
}

// mentioning returns the methods of class's nest that may hold the word.
func mentioning(class *model.Class, word string) []*model.Method {
	return model.Trigger{Word: word}.Select(class.Outermost())
}

// Everywhere reports whether a property holds of v, or else of every place in its top-level class from which v's
// method is run, of which there must be one. A lambda counts where it is made, or else where helpers run it.
func Everywhere(v *model.Value, holds func(*model.Value) bool) bool {
	return everywhere(v, holds, 3)
}

func everywhere(v *model.Value, holds func(*model.Value) bool, depth int) bool {
	if holds(v) {
		return true
	}
	if depth == 0 {
		return false
	}
	holdsAtAll := func(sites []*model.Value) bool {
		return len(sites) > 0 && !slices.ContainsFunc(sites, func(site *model.Value) bool { return !everywhere(site, holds, depth-1) })
	}
	return holdsAtAll(slices.DeleteFunc(RunFrom(v.Method()), func(site *model.Value) bool { return site.Method() == v.Method() })) ||
		v.Op == model.Closure && holdsAtAll(invocations(v))
}

// invocations returns where the helpers that are given a closure run it, or nothing if it may be run elsewhere.
func invocations(closure *model.Value) []*model.Value {
	var sites []*model.Value
	for _, use := range Of(closure).Uses() {
		if use.IsReceiver() {
			sites = append(sites, use.By)
		} else if !use.Followed {
			return nil
		}
	}
	return sites
}

// RunFrom returns the places in its top-level class that lead to a method being run: its callers, or for a method
// that is called from outside, where its nested class is instantiated. An action counts where it is run at once.
func RunFrom(method *model.Method) []*model.Value {
	sites, _ := Callers(method)
	if len(sites) == 0 && method.Class.Nesting != model.TopLevel {
		sites = Instances(method.Class)
	}
	for i, site := range sites {
		for _, use := range LocalUses(site) {
			if site.Op != model.Call && RunsAction(use.By) {
				sites[i] = use.By
			}
		}
	}
	return sites
}
