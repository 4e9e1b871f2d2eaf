package defining

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"cllint/internal/edit"
	"cllint/internal/lint"
	"cllint/model"
)

// fixShortRead mends an array that is made in one statement and filled by a single read in the next.
func fixShortRead(pass *lint.Pass, array *model.Value) []analysis.SuggestedFix {
	return edit.Suggest(pass, array.Class(), func(f *edit.Fix) string {
		made, buffer := edit.Stores(array.Syntax())
		i := slices.IndexFunc(array.Uses, func(use *model.Value) bool {
			return use.Calls("java.io.InputStream", "read", "readFully") && made.Next().Holds(use.Span)
		})
		if i < 0 || array.Op != model.NewArray || !edit.IsSmall(made.Member()) {
			return ""
		}
		read, size := array.Uses[i], array.Args[0]
		stream := read.Syntax().Part(model.ObjectRole)
		if !stream.Is(model.Identifier) || read.Syntax().Argument(0).Text() != buffer || !fillsAll(read, array) {
			return ""
		}
		switch {
		case size.Op == model.Const, size.Calls("java.io.InputStream", "available") && size.Args[0] == read.Args[0]:
			return readAll(f, array, read.Syntax())
		case isExactSize(size) && edit.Statement(read.Syntax()) == made.Next():
			return readFully(f, read)
		}
		return ""
	})
}

// fillsAll reports whether a read asks for the whole of an array.
func fillsAll(read, array *model.Value) bool {
	if len(read.Arguments()) != 3 {
		return true
	}
	offset, known := read.Argument(1).Int()
	length := read.Argument(2)
	return known && offset == 0 && (length == array.Args[0] || length.Op == model.Length && length.Args[0] == array)
}

// isExactSize reports whether a size is what a file, an entry or a header says, and not that of a roomy buffer.
func isExactSize(size *model.Value) bool {
	return size.Op == model.Call &&
		slices.Contains([]string{"getSize", "length", "size", "getContentLength", "getContentLengthLong", "readInt"}, size.Callee.Name)
}

func readFully(f *edit.Fix, read *model.Value) string {
	const dataStream model.Type = "java.io.DataInputStream"
	call := read.Syntax()
	if stream := call.Part(model.ObjectRole); !read.Calls("java.io.DataInput") {
		f.Replace(stream, "new "+f.TypeName(call, dataStream)+"("+stream.Text()+")")
	}
	f.Replace(call.Part(model.NameRole), "readFully")
	return "fill the array with readFully"
}

// readAll has the stream make the array. Variables that held its size, or the count, then get its length.
func readAll(f *edit.Fix, array *model.Value, read *model.Syntax) string {
	const withReadAllBytes = 9
	made, buffer := edit.Stores(array.Syntax())
	if counts, _ := edit.Stores(read); counts == made.Next() {
		f.Replace(read, buffer+".length")
	} else if edit.Statement(read) == made.Next() {
		f.Remove(made.Next())
	} else {
		return ""
	}
	if size := array.Args[0]; size.Op != model.Const && !array.Syntax().Holds(size.Span) {
		sizes, name := edit.Initialized(size.Syntax())
		if sizes == nil || sizes.Next() != made {
			return ""
		}
		f.Remove(sizes)
		if edit.Count(made.Parent, name) > edit.Count(sizes, name)+edit.Count(made, name)+edit.Count(read, name) {
			f.InsertAfter(made, sizes.Part(model.TypeRole).Text()+" "+name+" = "+buffer+".length;")
		}
	}
	// A buffer of a fixed size may be for one piece of a longer stream.
	f.UnsafeIf(f.Java.Min < withReadAllBytes || array.Args[0].Op == model.Const)
	f.Replace(array.Syntax(), read.Part(model.ObjectRole).Text()+".readAllBytes()")
	return "read the stream with readAllBytes, which needs Java 9"
}
