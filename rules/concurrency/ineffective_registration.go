package concurrency

import (
	"slices"

	"cllint/internal/flow/loadpath"
	"cllint/internal/flow/registration"
	"cllint/internal/lint"
	"cllint/model"
)

// ineffective-registration reports the failures that package registration proves for each loader, and the
// lookups of the method in classes that are not loaders. It skips a loader whose superclass's own attempt is the
// one that fails.
var ineffectiveRegistration = &lint.Rule{
	ID:       "ineffective-registration",
	Faults:   []*lint.Fault{registersLate, registersUnderUnregistered, registersAnother, registrationUnreachable},
	Triggers: []model.Trigger{{Word: registration.Method}},
	Requires: loadpath.Requires,
	Check:    checkIneffectiveRegistration,
	Fixable:  true,
}

const helpStaticBlock = "call it directly, in a static block at the top of the loader"

var (
	registersLate = &lint.Fault{
		Level: lint.Error,
		Label: "comes too late",
		Why:   "ClassLoader's constructor decides how an instance locks, so one made before the call locks as a whole for good",
		Help:  helpStaticBlock,
	}
	registersUnderUnregistered = &lint.Fault{
		Level: lint.Error,
		Label: "returns false",
		Why:   "a loader can register only if its superclass has, so this one still locks as a whole",
		Help:  "register every superclass too",
	}
	registersAnother = &lint.Fault{
		Level: lint.Error,
		Label: "registers another class",
		Why:   "the class that is registered is the one whose code makes the call, so this one still locks as a whole",
		Help:  helpStaticBlock,
	}
	registrationUnreachable = &lint.Fault{
		Level: lint.Error,
		Label: "always fails",
		Why:   "the method is protected and is never called, so the loader still locks as a whole",
		Help:  helpStaticBlock,
	}
)

func checkIneffectiveRegistration(pass *lint.Pass) {
	var causes []*model.Value
	for _, loader := range loadpath.Of(pass) {
		for _, failure := range loader.Registration.Failures {
			pass.Flag(describeFailure(loader.Class, failure).With(fixRegistration(pass, loader, failure)))
			causes = append(causes, failure.Cause)
		}
	}
	for v := range pass.Values() {
		if failure, fails := registration.FailingLookup(v); fails && !slices.Contains(causes, failure.Cause) {
			pass.Flag(describeFailure(v.Class(), failure))
		}
	}
}

func describeFailure(class *model.Class, failure registration.Failure) lint.Finding {
	var fault *lint.Fault
	var what, cause string
	switch failure.Reason {
	case registration.InConstructor:
		fault, what = registersLate, "registers as parallel capable only while an instance is being made"
	case registration.AfterInstance:
		fault, what, cause = registersLate, "registers as parallel capable after it has made an instance", "makes an instance first"
	case registration.NeverCalled:
		fault, what = registersLate, "registers as parallel capable in a method that its static initialization never calls"
	case registration.UnregisteredSuper:
		fault, what = registersUnderUnregistered, "cannot register as parallel capable, because its superclass "+class.Superclass().String()+" does not"
	case registration.InheritedHelper:
		fault, what, cause = registersAnother, "is not registered as parallel capable by a helper of "+failure.Cause.Class().String(), "registers the class that holds it"
	case registration.PublicLookup:
		fault, what, cause = registrationUnreachable, "looks for registerAsParallelCapable with getMethod, which sees only public methods", "throws NoSuchMethodException"
	case registration.NoAccess:
		fault, what, cause = registrationUnreachable, "reaches registerAsParallelCapable from a class that is not a loader", "is denied access"
	}
	finding := lint.Finding{Fault: fault, At: failure.At.Span, Message: class.String() + " " + what}
	if failure.Cause != nil && failure.Cause != failure.At {
		finding.Steps = []lint.Step{{At: failure.Cause.Span, Label: cause}}
	}
	return finding
}
