package usage

import (
	"fmt"

	"cllint/internal/flow/contextloader"
	"cllint/internal/lint"
)

// contextLoaderLeak reports a change of the current thread's context loader that some way out of the method does not
// undo. Package contextloader says how helpers, pairs of methods and threads of one's own are told from leaks.
var contextLoaderLeak = &lint.Rule{
	ID:       "context-loader-leak",
	Faults:   []*lint.Fault{notRestored, restoreHasGap, loaderInstalled, restoreIsUnsure},
	Triggers: contextloader.Triggers,
	Check:    checkContextLoaderLeak,
	Fixable:  true,
}

const (
	wrongLoaderLater = "later work on the thread looks for classes and services in the wrong loader, and the thread keeps that loader alive"
	restoreInFinally = "read the old loader first, and put it back in a finally block, even if it is null"
)

var (
	notRestored = &lint.Fault{
		Level: lint.Warning,
		Label: "changes the loader of the caller's thread",
		Why:   wrongLoaderLater,
		Help:  restoreInFinally,
	}
	restoreHasGap = &lint.Fault{
		Level: lint.Note,
		Label: "changes the loader of the caller's thread",
		Why:   "if that call ever throws, " + wrongLoaderLater,
		Help:  "set the loader just before the try block, and put the old one back first in the finally block",
	}
	restoreIsUnsure = &lint.Fault{
		Level: lint.Note,
		Label: "changes the loader of the caller's thread",
		Why:   "if that happens, " + wrongLoaderLater,
		Help:  restoreInFinally,
	}
	loaderInstalled = &lint.Fault{
		Level: lint.Note,
		Label: "changes the loader for the rest of the thread's life",
		Why:   "if the thread is shared, " + wrongLoaderLater,
		Help:  "unless this code owns the thread, " + restoreInFinally,
	}
)

var leakWords = [...]struct {
	fault         *lint.Fault
	message, step string
}{
	contextloader.Gap:       {restoreHasGap, "makes a call that the restore does not cover", "an exception here skips the restore"},
	contextloader.Thrown:    {notRestored, "does not put the old one back after an exception", "an exception here skips the restore"},
	contextloader.Returned:  {notRestored, "can return without putting the old one back", "returns with the loader still set"},
	contextloader.WasNull:   {notRestored, "does not put the old one back if that was null", "null is a loader too, but skips the restore"},
	contextloader.Replaced:  {notRestored, "puts back a different one", "this is not the loader that the thread had"},
	contextloader.Never:     {notRestored, "never puts the old one back", "leaves with the loader still set"},
	contextloader.NullGiven: {restoreIsUnsure, "does not put the old one back if that was null", "null is a loader too, but skips the restore"},
	contextloader.Installed: {loaderInstalled, "never puts the old one back", "leaves with the loader still set"},
}

func checkContextLoaderLeak(pass *lint.Pass) {
	for _, leak := range contextloader.Leaks(pass.Program) {
		words := leakWords[leak.Cause]
		pass.Flag(lint.Finding{
			Fault: words.fault, At: leak.Set.Span,
			Message: fmt.Sprintf("%s sets the thread's context loader and %s", leak.Set.Class(), words.message),
			Steps:   []lint.Step{{At: leak.Exit.Span, Label: words.step}},
			Fixes:   fixLeak(pass, leak.Set),
		})
	}
}
