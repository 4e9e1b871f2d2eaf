// Package content follows data, and not one object, back through the arrays, streams and URLs that carry it.
package content

import (
	"cllint/internal/flow/api"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// Triggers select the methods that may define a class.
var Triggers = model.Where(func(call *model.Sketch) bool { return call.MayCall(model.ClassLoader, api.Lookup) }, model.CallsOf("defineClass")...)

const outputStream model.Type = "java.io.OutputStream"

// Carriers returns the sources of the path's value, and of every array, stream or URL that its data is read or copied
// from. A call that is not in view is taken to pass on the data of its operands.
func Carriers(p *origin.Path) []*origin.Path {
	var carriers []*origin.Path
	seen := map[*model.Value]bool{}
	for work := []*origin.Path{p}; len(work) > 0 && !p.Spent(); work = work[1:] {
		for _, source := range work[0].SourcesUntil(func(hop *origin.Path) bool { return api.IsResource(hop.Value) }) {
			carriers = append(carriers, source)
			if !seen[source.Value] {
				seen[source.Value] = true
				work = append(work, feeders(source)...)
			}
		}
	}
	return carriers
}

// feeders returns the values whose data goes into a source.
func feeders(source *origin.Path) []*origin.Path {
	if source.Op != model.NewArray && !source.Creates(outputStream) {
		return append(operands(source, nil), source.Entries()...)
	}
	var found []*origin.Path
	for _, use := range source.Uses() {
		if by := use.By; by.Op == model.Call && !use.Followed && (source.Op == model.New || fills(by, use.Value)) {
			found = append(found, operands(use.Result(), use.Value)...)
		}
	}
	return found
}

// fills reports whether a call writes into the array that it is given.
func fills(call, array *model.Value) bool {
	if call.Calls("java.lang.System", "arraycopy") {
		return call.Argument(2) == array
	}
	return len(call.Args) > 0 && is(call.Args[0], api.InputStream)
}

// operands returns those operands of a call that carry data, but for one.
func operands(call *origin.Path, except *model.Value) []*origin.Path {
	if call.Op != model.Call && call.Op != model.New {
		return nil
	}
	var found []*origin.Path
	for _, arg := range call.Args {
		if arg != except && carries(arg) {
			found = append(found, call.To(arg))
		}
	}
	return found
}

func carries(v *model.Value) bool {
	switch v.Type {
	case api.Bytes, api.URL, "java.nio.ByteBuffer":
		return true
	case "":
		return v.Op != model.Const
	}
	return is(v, api.InputStream) || is(v, outputStream) || is(v, "java.net.URLConnection")
}

func is(v *model.Value, t model.Type) bool { return v.Class().Subtype(v.Type, t) == model.Yes }
