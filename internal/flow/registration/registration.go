// Package registration works out whether a loader is registered as parallel capable, and why an attempt fails.
//
// The JVM registers the class whose bytecode makes the call, if its superclass is registered. So the package runs
// a loader's static initialization in outline, and then looks at the calls that this did not reach.
package registration

import (
	"slices"
	"sync"

	"cllint/internal/flow/origin"
	"cllint/model"
)

// Method is the name of the method that registers its caller.
const Method = "registerAsParallelCapable"

// A Registration is what is known of one loader.
type Registration struct {
	// Parallel says whether the JVM has the class registered once it is initialized.
	Parallel model.Answer
	// Super is that of the superclass. It is nil for a class of the JDK.
	Super *Registration
	// Possible says that every superclass outside the checked code is registered.
	Possible bool
	// Attempted says that the class has code to register it, which may not work.
	Attempted bool
	// Failures are the attempts that do not do what they are there for.
	Failures []Failure
}

// A Failure is an attempt to register that does not work.
type Failure struct {
	Reason Reason
	// At is the code at fault, and Cause what defeats it, if that is an instruction.
	At, Cause *model.Value
}

// A Reason says why an attempt fails.
type Reason uint8

// The reasons.
const (
	InConstructor Reason = iota + 1
	AfterInstance        // Cause makes an instance first
	UnregisteredSuper
	NeverCalled
	InheritedHelper // Cause registers the class that declares it
	PublicLookup    // Cause is a getMethod, which does not see protected methods
	NoAccess        // Cause is a setAccessible in a class that is not a loader
)

// A Registry remembers the registrations of a program's loaders. It is safe for concurrent use.
type Registry struct{ classes sync.Map }

// NewRegistry returns an empty registry.
func NewRegistry() *Registry { return &Registry{} }

// Of returns the registration of a loader.
func (r *Registry) Of(class *model.Class) *Registration {
	once, _ := r.classes.LoadOrStore(class, sync.OnceValue(func() *Registration { return r.work(class) }))
	return once.(func() *Registration)()
}

func (r *Registry) work(class *model.Class) *Registration {
	if class.IsJDK() {
		if class.Name == model.ClassLoader || class.Name == "java.security.SecureClassLoader" || class.Name == "java.net.URLClassLoader" {
			return &Registration{Parallel: model.Yes, Possible: true}
		}
		return &Registration{Parallel: model.No}
	}
	super := r.Of(class.Superclass())
	result := &Registration{Parallel: model.No, Super: super}
	result.Possible = super.Parallel == model.Yes || super.Parallel == model.No && super.Possible && class.Superclass().IsChecked()
	if mayAttempt(class) {
		result.judge(class, super)
	}
	return result
}

// mayAttempt spares most loaders the lowering of all that their static initializer calls.
func mayAttempt(class *model.Class) bool {
	if mentionsMethod(class) {
		return true
	}
	initializer := class.StaticInitializer()
	if initializer == nil || class.Language == model.Groovy {
		return false
	}
	for v := range initializer.Body().Values() {
		if v.Op == model.Call && (v.Callee.Name == "invoke" || v.Callee.Kind == model.StaticCall && namesMethod(v.Target())) {
			return true
		}
	}
	return false
}

// mentionsMethod reports whether a class, or one inside it, may hold the method's name.
func mentionsMethod(class *model.Class) bool {
	return class.Mentions(Method) || slices.ContainsFunc(class.Decl.Nested(), func(nested *model.Class) bool {
		return nested.Outer() == class && mentionsMethod(nested)
	})
}

// namesMethod reports whether a helper's class has anything to do with registration.
func namesMethod(helper *model.Method) bool {
	return helper != nil && helper.Class.Decl.Mentions(Method)
}

func (r *Registration) judge(class *model.Class, super *Registration) {
	run := initialize(class)
	switch {
	case run.registered != nil:
		r.Parallel, r.Attempted = super.Parallel, true
		// A superclass whose own attempt fails is the one to mend.
		if super.Parallel == model.No && !super.Attempted {
			r.Failures = []Failure{{Reason: UnregisteredSuper, At: run.registered}}
		} else if run.instance != nil {
			r.Failures = []Failure{{AfterInstance, run.registered, run.instance}}
		}
	case run.unknown, class.Language == model.Groovy && class.Decl.Mentions(Method):
		r.Parallel, r.Attempted = model.Unknown, true
	case len(run.failures) > 0:
		r.Attempted, r.Failures = true, run.failures
	default:
		r.judgeUnreached(class, run)
	}
	if super.Parallel == model.No {
		r.Parallel = model.No
	}
}

// judgeUnreached looks at the calls that static initialization does not make.
func (r *Registration) judgeUnreached(class *model.Class, run *initialization) {
	for _, method := range (model.Trigger{Word: Method}).Select(class.Outermost()) {
		if registeredBy(method) != class {
			continue
		}
		if method.Failure() != nil && method.Decl.Mentions(Method) {
			r.Parallel, r.Attempted = model.Unknown, true
		}
		for v := range method.Body().Values() {
			if !isDirectCall(v) && !isLookup(v) {
				continue
			}
			switch r.Attempted = true; {
			case run.entered[method]: // under a condition that cannot hold
			case mayRunFirst(method, 3):
				r.Parallel = model.Unknown
			case origin.Everywhere(v, func(at *model.Value) bool { return at.Method().Declared().Name == model.Constructor }):
				r.Failures = append(r.Failures, Failure{Reason: InConstructor, At: v})
			default:
				r.Failures = append(r.Failures, Failure{Reason: NeverCalled, At: v})
			}
		}
	}
	if r.Parallel == model.Unknown {
		r.Failures = nil
	}
}

// mayRunFirst reports whether code elsewhere can run a method before there is an instance.
func mayRunFirst(method *model.Method, depth int) bool {
	method = method.Declared()
	if (method.IsStatic() || !method.Class.IsLoader() && !origin.IsHidden(method.Class)) && !method.Flags.Has(model.Private) {
		return true
	}
	if depth == 0 || method.Class.IsLoader() && !method.IsStatic() {
		return depth == 0
	}
	return slices.ContainsFunc(origin.RunFrom(method), func(site *model.Value) bool { return mayRunFirst(site.Method(), depth-1) })
}

// registeredBy returns the loader that a direct call in a method registers: compilers put an accessor in the
// innermost loader around it.
func registeredBy(method *model.Method) *model.Class {
	class := method.Class
	for class != nil && !class.IsLoader() {
		class = class.Outer()
	}
	return class
}

func isDirectCall(v *model.Value) bool {
	if v.Callee == nil || v.Callee.Name != Method {
		return false
	}
	target := v.Target()
	return target == nil || target.Class.Name == model.ClassLoader
}

// isLookup reports whether v looks the method up by reflection.
func isLookup(v *model.Value) bool {
	if !v.Calls(model.JavaClass, "getMethod", "getDeclaredMethod") {
		return false
	}
	name, _ := v.Args[1].Text()
	return name == Method
}

// FailingLookup reports whether v, in a class that has no loader around it, looks the method up in a way that
// cannot work.
func FailingLookup(v *model.Value) (failure Failure, fails bool) {
	if !isLookup(v) || registeredBy(v.Method()) != nil {
		return Failure{}, false
	}
	if v.Callee.Name == "getMethod" {
		return Failure{PublicLookup, v, v}, true
	}
	for _, use := range origin.Of(v).Uses() {
		if use.By.Op == model.Call && use.By.Callee.Name == "setAccessible" && !use.By.Class().IsLoader() {
			return Failure{NoAccess, v, use.By}, true
		}
	}
	return Failure{}, false
}
