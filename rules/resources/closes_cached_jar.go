package resources

import (
	"fmt"
	"slices"
	"strings"

	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// closesCachedJar follows the result of JarURLConnection.getJarFile to where it is closed. It is silent if caching may
// have been switched off first, or if a flag or getUseCaches() decides whether the jar is closed.
var closesCachedJar = &lint.Rule{
	ID:       "closes-cached-jar",
	Faults:   []*lint.Fault{sharedJarClosed, sharedJarReleased},
	Triggers: model.CallsOf("getJarFile"),
	Check:    checkClosesCachedJar,
}

var sharedJarClosed = &lint.Fault{
	Level: lint.Warning,
	Label: "comes from a cache that the whole JVM shares",
	Why:   `other readers of the same jar fail with "Stream closed" or "zip file closed"`,
	Help:  "call setUseCaches(false) on the connection first, or leave the jar open",
}

var sharedJarReleased = &lint.Fault{
	Level: lint.Note,
	Label: sharedJarClosed.Label,
	Why:   "this releases the file, but any other reader that still has the jar open fails",
	Help:  "make sure that nothing reads the jar any more, or open it with setUseCaches(false) from the start",
}

const connection model.Type = "java.net.URLConnection"

func checkClosesCachedJar(pass *lint.Pass) {
	for jar := range pass.Values() {
		if !jar.Calls("java.net.JarURLConnection", "getJarFile") || jar.Args[0].Op == model.This {
			continue
		}
		uses, fault := origin.Of(jar).Uses(), sharedJarReleased
		if slices.ContainsFunc(uses, reads) {
			fault = sharedJarClosed
		}
		for _, use := range uses {
			if closes(use) && !isGuarded(use, jar) && !mayBeUncached(jar) {
				pass.Flag(lint.Finding{
					Fault: fault, At: jar.Span,
					Message: fmt.Sprintf("%s closes the JarFile of a connection that may be cached", jar.Class()),
					Steps:   append(use.StepsForward(), lint.Stepf(use.By.Span, "closed here")),
				})
				break
			}
		}
	}
}

// closes recognises close(), and by their names the closeQuietly and the like of libraries that are not in view.
func closes(use origin.Use) bool {
	return use.By.Op == model.Call && !use.Followed && strings.HasPrefix(use.By.Callee.Name, "close")
}

// reads reports whether the jar is fetched for more than closing it, which is the way to drop it from the cache.
func reads(use origin.Use) bool { return !closes(use) && !use.Followed && use.By.Op != model.If }

// isGuarded reports whether the close depends on getUseCaches(), or on a flag that may record who owns the jar.
func isGuarded(closing origin.Use, jar *model.Value) bool {
	asksCaching := func(p *origin.Path) bool {
		// A wrapper keeps the setting under the same name, and passes it on to its connections.
		return p.Op == model.Call && strings.HasSuffix(p.Callee.Name, "UseCaches")
	}
	return slices.ContainsFunc(closing.Conditions(), func(c origin.Condition) bool {
		if asksCaching(origin.Of(c.X)) {
			return c.Truth() == model.No
		}
		isFlag := c.X.Op == model.Phi && !isSetToClose(c, jar) || c.X.Op == model.GetField || c.X.Op == model.Param || c.X.Op == model.InstanceOf
		return isFlag && !closing.Carries(c.X) && c.X.Type != model.Throwable && !slices.Contains(origin.Conditions(jar), c) &&
			(c.Truth() != model.Unknown || c.Y.IsNull()) || origin.Of(c.X).Involves(asksCaching)
	})
}

// isSetToClose reports whether a local flag, on every way from where the jar is fetched, gets a constant that passes its test.
func isSetToClose(c origin.Condition, jar *model.Value) (passes bool) {
	for i, given := range c.X.Args {
		if origin.Precedes(jar, c.X.Block.Preds[i].Last()) {
			if passes = c.HoldsFor(given) == model.Yes; !passes {
				break
			}
		}
	}
	return passes
}

// mayBeUncached reports whether caching may have been switched off before the jar is fetched.
func mayBeUncached(jar *model.Value) bool {
	switchesOff := func(v *model.Value) bool {
		on, isConstant := v.LastArgument().Int()
		return !isConstant || on == 0
	}
	for _, source := range origin.Operand(jar, jar.Args[0]).Sources() {
		for _, use := range source.Uses() {
			by := use.By
			if by.Op != model.Call || by.Block.Body == jar.Block.Body && !origin.Precedes(by, jar) {
				continue
			}
			if by.Calls(connection, "setUseCaches") && switchesOff(by) || !use.IsReceiver() && !use.Followed {
				return true
			}
		}
	}
	return origin.InNest(jar.Class(), "setDefaultUseCaches", func(v *model.Value) bool {
		return v.Calls(connection, "setDefaultUseCaches") && switchesOff(v)
	})
}
