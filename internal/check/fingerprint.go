package check

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/token"
	"path"
	"strconv"
	"strings"
	"unicode"

	"cllint/model"
)

// fingerprint gives each of the sorted findings its identity: a hash of the rule, the module, the named class,
// the method, what the code at fault reads, or calls and with which constant strings, and a count among findings that
// agree in all of those.
//
// Users keep these in baselines. What goes into them must never change.
func (r *run) fingerprint(findings []Finding) {
	subjects := map[*model.Method]map[token.Pos]string{}
	counts := map[string]int{}
	for i := range findings {
		f := &findings[i]
		subject := ""
		if f.Method != nil && f.Span != f.Method.Span && f.Rule != UnusedSuppression {
			if subjects[f.Method] == nil {
				subjects[f.Method] = subjectsIn(f.Method)
			}
			subject = subjects[f.Method][f.Span.End]
		}
		class := f.Class
		for class != nil && class.Outer() != nil && !isNamed(class) {
			class = class.Outer()
		}
		owner := path.Base(f.Path)
		if class != nil {
			owner = string(class.Name)
		}
		key := strings.Join([]string{f.Rule.ID, r.moduleOf(f.File), owner, f.MethodName(), subject}, "\x00")
		sum := sha256.Sum256(fmt.Appendf(nil, "%s\x00%d", key, counts[key]))
		counts[key]++
		f.Fingerprint = hex.EncodeToString(sum[:12])
	}
}

// isNamed reports whether a class's binary name has none of the numbers that change when code is moved.
func isNamed(class *model.Class) bool {
	for ; class != nil; class = class.Outer() {
		if class.Nesting == model.Local || class.Nesting == model.Anonymous {
			return false
		}
	}
	return true
}

// subjectsIn names the calls and field accesses of a method by where they end, since several can start together.
func subjectsIn(method *model.Method) map[token.Pos]string {
	subjects := map[token.Pos]string{}
	for _, part := range method.WithLambdas() {
		for v := range part.Body().Values() {
			if v.Callee != nil && v.Op != model.Closure {
				subjects[v.Span.End] = v.Callee.Name + constantStrings(v)
			} else if v.Field != nil {
				subjects[v.Span.End] = v.Field.Name
			}
		}
	}
	return subjects
}

// constantStrings tells apart calls of one method, so that a new one does not take an old one's place in a baseline.
func constantStrings(call *model.Value) (texts string) {
	for _, argument := range call.Args {
		if text, isConstant := argument.Text(); isConstant {
			texts += strconv.Quote(text)
		}
	}
	return texts
}

// moduleOf returns the source root or archive of a file, without the digits of any archive's version.
func (r *run) moduleOf(file *model.File) string {
	parts := strings.Split(r.root.Path(r.input.Module(file)), "/")
	for i, part := range parts {
		if strings.HasSuffix(part, "!") {
			parts[i] = strings.Map(func(c rune) rune {
				if unicode.IsDigit(c) || c == '.' {
					return -1
				}
				return c
			}, part)
		}
	}
	return strings.Join(parts, "/")
}
