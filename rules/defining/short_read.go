package defining

import (
	"fmt"
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/content"
	"cllint/internal/flow/origin"
	"cllint/internal/lint"
	"cllint/model"
)

// shortRead follows the bytes of each defineClass back to the arrays that held them. It reports an array that is
// sized by available() and never grows, or that is filled by one read, outside any loop, whose count is not compared
// with a length. Streams that are known to deliver everything at once are left alone.
var shortRead = &lint.Rule{
	ID:       "short-read",
	Faults:   []*lint.Fault{singleRead, sizedByAvailable, resourceSizedByAvailable},
	Triggers: content.Triggers,
	Check:    checkShortRead,
	Fixable:  true,
}

const readToEnd = "read the stream to its end with readAllBytes(), or with a loop on Java 8"

var (
	singleRead = &lint.Fault{
		Level: lint.Warning,
		Label: "may return before the array is full",
		Why:   "a compressed jar entry or a socket may deliver only its first part, and defineClass then throws ClassFormatError",
		Help:  readToEnd,
	}
	sizedByAvailable = &lint.Fault{
		Level: lint.Warning,
		Label: "only what can be read without blocking",
		Why:   "available() may be less than the length of the stream, and defineClass then throws ClassFormatError",
		Help:  readToEnd,
	}
	resourceSizedByAvailable = &lint.Fault{
		Level: lint.Note,
		Label: sizedByAvailable.Label,
		Why:   "available() is the whole length for a resource in a folder or a jar, but other loaders' streams may give less",
		Help:  readToEnd,
	}
)

func checkShortRead(pass *lint.Pass) {
	for define := range pass.Values() {
		bytes := api.DefinedBytes(define)
		if bytes == nil {
			continue
		}
		for _, array := range content.Carriers(origin.Operand(define, bytes)) {
			size := sizeOf(array)
			if size == nil {
				continue
			}
			flag := func(fault *lint.Fault, at *model.Value, how string) {
				pass.Flag(lint.Finding{
					Fault: fault, At: at.Span,
					Message: fmt.Sprintf("%s %s, so the class may be cut short", at.Class(), how),
					Steps:   append(array.Steps(), lint.Stepf(define.Span, "the bytes are defined here")),
					Fixes:   fixShortRead(pass, array.Value),
				})
			}
			if available := unreliableSize(array, size); available != nil {
				flag(sizeFault(array, available), available.Value, "sizes the array for a class file by available()")
			} else if read := uncheckedRead(array); read != nil {
				flag(singleRead, read, "reads a class file with a single call of read")
			}
		}
	}
}

// sizeOf returns the length that an array of bytes is made with, or nil for any other value.
func sizeOf(array *origin.Path) *origin.Path {
	if array.Op == model.NewArray && array.Type == api.Bytes || array.Calls(api.InputStream, "readNBytes") && len(array.Args) == 2 {
		return array.To(array.Args[len(array.Args)-1])
	}
	return nil
}

// unreliableSize returns the call of available() that fixes how much the array can ever hold, or nil.
func unreliableSize(array, length *origin.Path) *origin.Path {
	isChunk := func(use origin.Use) bool {
		copies := use.By.Calls("java.io.OutputStream", "write") || use.By.Calls("java.util.Arrays", "copyOf") ||
			use.By.Calls("java.lang.System", "arraycopy") && use.By.Args[0] == use.Value
		return copies && origin.Precedes(use.By, use.By) && (use.Repeats(array.Value) || use.By.Callee.Name == "write")
	}
	for _, size := range length.Sources() {
		if size.Calls(api.InputStream, "available") && !deliversAll(size.To(size.Args[0])) && !isAskedAgain(size.Value) &&
			!slices.ContainsFunc(array.Uses(), isChunk) {
			return size
		}
	}
	return nil
}

// sizeFault tells an array that is filled to the end from a resource, which works with the JDK's loaders.
func sizeFault(array, available *origin.Path) *lint.Fault {
	read := uncheckedRead(array)
	if isResourceStream(available.To(available.Args[0])) && (read == nil || read.Receiver().Creates("java.io.BufferedInputStream")) {
		return resourceSizedByAvailable
	}
	return sizedByAvailable
}

func isResourceStream(stream *origin.Path) bool {
	return !slices.ContainsFunc(stream.Sources(), func(source *origin.Path) bool {
		return !source.IsNull() && !api.IsResource(source.Value) &&
			!(source.Calls(api.URL, "openStream") && source.To(source.Args[0]).Must(api.IsResource))
	})
}

// isAskedAgain reports whether a loop comes back to a call on one and the same stream.
func isAskedAgain(call *model.Value) bool { return origin.Leads(call, call, call.Args[:1]) }

// uncheckedRead returns the one read that fills the array, if nothing makes up for a short count.
func uncheckedRead(array *origin.Path) *model.Value {
	reads := slices.DeleteFunc(array.Uses(), func(use origin.Use) bool {
		return !use.By.Calls(api.InputStream, "read", "readFully", "readNBytes") || use.By.Argument(0) != use.Value
	})
	for _, read := range reads {
		continues := func(other origin.Use) bool {
			return other.By.Block.Body != read.By.Block.Body || other.Repeats(array.Value) ||
				origin.Leads(read.By, other.By, []*model.Value{array.Value})
		}
		if call := read.Result(); call.Callee.Name == "read" && !slices.ContainsFunc(reads, continues) &&
			!isCompared(call) && !isOnePart(read.By) && !deliversAll(call.To(call.Args[0])) {
			return read.By
		}
	}
	return nil
}

// isOnePart reports whether a read has as many bytes as it got written to somewhere else, and the stream is then read on.
func isOnePart(read *model.Value) bool {
	readsOn := func(v *model.Value) bool {
		return v.Calls(api.InputStream, "read", "readAllBytes", "transferTo") && origin.Same(v.Args[0], read.Args[0]) && origin.Precedes(read, v)
	}
	return origin.InMethod(read.Method(), readsOn) && slices.ContainsFunc(origin.LocalUses(read), func(count origin.Use) bool {
		return count.By.Op == model.Call && (count.By.Callee.Name == "write" || count.By.Callee.Name == "put")
	})
}

// isCompared reports whether a count is tested against more than 0 or -1, which only tell the end of the stream.
func isCompared(count *origin.Path) bool {
	return slices.ContainsFunc(count.Uses(), func(use origin.Use) bool {
		switch by := use.By; by.Op {
		case model.If:
			limit, isConstant := by.Args[1].Int()
			return !isConstant || limit > 1
		case model.Arithmetic:
			return slices.ContainsFunc(origin.LocalUses(by), func(next origin.Use) bool { return next.By.Op == model.If })
		case model.Call:
			return strings.HasPrefix(by.Callee.Name, "assert")
		}
		return false
	})
}

// deliversAll reports whether a stream fills any array in one read, and knows exactly how much it has left.
func deliversAll(stream *origin.Path) bool { return isWhole(stream, false) }

func isWhole(stream *origin.Path, buffered bool) bool {
	isLocal := func(hop *origin.Path) bool {
		return hop.Class().Subtype(hop.Type, "java.io.FileInputStream") == model.Yes ||
			hop.Class().Subtype(hop.Type, "java.io.ByteArrayInputStream") == model.Yes ||
			hop.Calls("java.nio.file.Files", "newInputStream") ||
			buffered && hop.Calls("java.util.zip.ZipFile", "getInputStream")
	}
	return !stream.Spent() && !slices.ContainsFunc(stream.SourcesUntil(isLocal), func(source *origin.Path) bool {
		if buffers := source.Creates("java.io.BufferedInputStream"); (buffers || source.Creates("java.io.DataInputStream")) && len(source.Args) > 0 {
			return !isWhole(source.To(source.Args[0]), buffered || buffers)
		}
		return !source.IsNull() && !isLocal(source)
	})
}
