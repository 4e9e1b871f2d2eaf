package origin

import (
	"slices"
	"strings"

	"cllint/model"
)

// UnderVersionTest reports whether v runs only after a test of the Java version, in its method or in all its
// callers, that may keep it to old releases.
func UnderVersionTest(v *model.Value) bool {
	return Everywhere(v, func(at *model.Value) bool {
		return IsGuarded(at, Condition.IsVersionTest) || followsProbe(at.Block) ||
			InMethod(at.Method(), func(check *model.Value) bool { return check.Dominates(at) && assertsVersion(check) })
	})
}

// assertsVersion recognises a call such as checkState(javaVersion() < 9), which throws on the other releases.
func assertsVersion(v *model.Value) bool {
	isCheck := func(prefix string) bool { return strings.HasPrefix(v.Callee.Name, prefix) }
	if v.Op != model.Call || v.Receiver() != nil || len(v.Args) == 0 || !slices.ContainsFunc([]string{"check", "assert", "assume", "require"}, isCheck) {
		return false
	}
	answer := v.Args[0]
	if answer.Op != model.Phi {
		return answer.Type == model.Boolean && Of(answer).Involves(tellsVersion)
	}
	for i, arg := range answer.Args {
		if n, isConstant := arg.Int(); isConstant && n == 1 {
			return slices.ContainsFunc(Conditions(answer.Block.Preds[i].Last()), Condition.IsVersionTest)
		}
	}
	return false
}

// IsVersionTest reports whether the condition depends on the Java version, and is not known to hold on a current one.
func (c Condition) IsVersionTest() bool {
	return (Of(c.X).Involves(tellsVersion) || Of(c.Y).Involves(tellsVersion)) && !c.holdsOnCurrentJava()
}

// tellsVersion recognises the ways to learn the version: a property, Runtime.Version, a probe for something that
// came or went with Java 9, or a member whose name says so.
func tellsVersion(p *Path) bool {
	switch p.Op {
	case model.Const:
		text, _ := p.Text()
		return currentProperty(text) != "" || cameWithJava9(text) || strings.HasSuffix(text, "tools.jar") ||
			followsProbe(p.gate.from) || followsProbe(p.gate.to)
	case model.GetField:
		return namesVersion(p.Field.Name) || namesVersion(p.Field.Owner.Unqualified())
	case model.Call:
		return p.Calls("java.lang.Runtime", "version") || namesVersion(p.Callee.Name) || namesVersion(p.Callee.Owner.Unqualified())
	}
	return false
}

// namesVersion recognises names such as isJava8, JAVA_VERSION, IS_JDK_9_OR_LATER and JreCompat.
func namesVersion(name string) bool {
	name = strings.ReplaceAll(strings.ToLower(name), "_", "")
	for _, platform := range [...]string{"java", "jdk", "jre", "jvm"} {
		_, rest, _ := strings.Cut(name, platform)
		if rest != "" && '1' <= rest[0] && rest[0] <= '9' || strings.Contains(rest, "version") || strings.HasPrefix(rest, "compat") {
			return true
		}
	}
	return strings.Contains(name, "jigsaw")
}

func cameWithJava9(name string) bool {
	switch name {
	case "java.lang.Module", "java.lang.ModuleLayer", "java.lang.StackWalker", "java.lang.Runtime$Version",
		"java.lang.ProcessHandle", "java.lang.invoke.VarHandle", "getModule", "getUnnamedModule",
		"getPlatformClassLoader", "getDefinedPackage", "privateLookupIn", "trySetAccessible":
		return true
	}
	return false
}

// isProbe reports whether v looks up by name something that Java 8 lacks.
func isProbe(v *model.Value) bool {
	return v.Op == model.Call && slices.ContainsFunc(v.Args, func(arg *model.Value) bool {
		name, _ := arg.Text()
		return cameWithJava9(name)
	})
}

// followsProbe reports whether a block is reached only by the failure of a try block that holds a probe.
func followsProbe(block *model.Block) bool {
	for ; block != nil; block = block.Dominator() {
		for _, pred := range block.Preds {
			if !slices.Contains(pred.Succs, block) && slices.ContainsFunc(pred.Values, isProbe) {
				return true
			}
		}
	}
	return false
}

// currentRelease stands for the releases on which the habits of Java 8 fail.
const currentRelease = 21

// currentProperty returns the value on the current release of a system property that tells the version.
func currentProperty(name string) string {
	switch name {
	case "java.specification.version", "java.vm.specification.version":
		return "21"
	case "java.version", "java.runtime.version", "java.vm.version":
		return "21.0.1"
	case "java.class.version":
		return "65.0"
	}
	return ""
}

// holdsOnCurrentJava works out the plainest tests: a prefix of a property, or a comparison of the feature release.
func (c Condition) holdsOnCurrentJava() bool {
	sources := Of(c.X).Sources()
	if len(sources) != 1 || c.Y.Op != model.Const {
		return false
	}
	test := sources[0]
	if test.Calls("java.lang.Runtime$Version", "feature", "major") {
		return c.Operator.Compare(model.IntOf(currentRelease), c.Y.Constant) == model.Yes
	}
	if !test.Calls(model.String, "startsWith") {
		return false
	}
	for _, property := range test.To(test.Args[0]).Sources() {
		if property.Calls("java.lang.System", "getProperty") {
			name, _ := property.Args[0].Text()
			return currentProperty(name) != "" && known(currentProperty(name), property).passes(test.Value) == c.Truth()
		}
	}
	return false
}
