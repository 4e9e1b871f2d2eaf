package resources

import (
	"slices"
	"strings"

	"cllint/internal/flow/api"
	"cllint/internal/flow/deployment"
	"cllint/internal/flow/origin"
	"cllint/model"
)

// countsOnFolder reports whether the code shows that it is meant for a folder on the class path: it asks for the root,
// only names a file that its caller chooses, watches the file or looks beside it, checks that there is one, changes
// it, opens it as an archive, or is a test, an example or a web application.
func countsOnFolder(use origin.Use, lookup *model.Value) bool {
	survives := use.Type != api.URI || origin.Catcher(use.By, "java.lang.RuntimeException") != nil // a jar's URI makes it throw
	isCallers := api.IsClassResource(lookup) && lookup.Receiver().Op == model.Param
	isRoot := func(name string) bool { return strings.Trim(name, "./") == "" }
	names := origin.Operand(lookup, lookup.Argument(0)).Constants()
	return slices.ContainsFunc(names, isRoot) || len(names) == 0 && (!isOpened(use.By) || isCallers) || isOnlyNamed(use.By) ||
		explores(use.By, survives) || isChanged(use.By) || use.By.Creates("java.util.zip.ZipFile") ||
		deployment.IsSample(lookup.Class()) || deployment.IsInWebApplication(lookup.Class())
}

// isSupplied reports whether a resource is none of those that the build packs, and so comes from wherever the code is
// installed, as a configuration file does.
func isSupplied(lookup *model.Value) bool {
	return !slices.ContainsFunc(origin.Operand(lookup, lookup.Argument(0)).Texts(), func(name origin.Text) bool {
		known, isWhole := name.Constant()
		if !isWhole {
			known = known[:strings.LastIndexByte(known, '/')+1]
		}
		return deployment.MayPack(lookup.Class(), known)
	})
}

// followsMiss reports whether a lookup is made only when the same name has given no stream.
func followsMiss(lookup *model.Value) bool {
	return slices.ContainsFunc(origin.Conditions(lookup), func(c origin.Condition) bool {
		return c.IsNull() && api.IsResource(c.X) && c.X.Callee.Owner == lookup.Callee.Owner &&
			origin.Same(c.X.Argument(0), lookup.Argument(0))
	})
}

// fileUsers returns the instructions of its own method that are given a file, as a File or as a Path.
func fileUsers(file *model.Value) (users []*model.Value) {
	for work := []*model.Value{file}; len(work) > 0; work = work[1:] {
		for _, use := range origin.LocalUses(work[0]) {
			if by := use.By; !slices.Contains(users, by) {
				if users = append(users, by); by.Calls(api.File, "toPath", "getAbsoluteFile") || by.Calls(api.Path, "toFile", "toAbsolutePath") {
					work = append(work, by)
				}
			}
		}
	}
	return users
}

// isOpened reports whether a file is read, written or listed where it is made.
func isOpened(file *model.Value) bool {
	opens := func(v *model.Value) bool {
		return v.Op == model.New && v.Callee.Owner != api.File && (slices.Contains(fileTypes, v.Callee.Owner) || v.Creates("java.util.Scanner")) ||
			v.Calls("java.nio.file.Files") || v.Calls(api.File, "list", "listFiles")
	}
	return opens(file) || slices.ContainsFunc(fileUsers(file), opens)
}

// isOnlyNamed reports whether nothing is wanted of a file but its path, as for a configuration file or a script that is
// installed beside the jars. A path that is then opened, or loaded as a library, is more than that.
func isOnlyNamed(file *model.Value) bool {
	opens := func(v *model.Value) bool {
		return v.Calls("java.lang.System", "load") || v.Calls("java.lang.Runtime", "load") || v.Op == model.New && isOpened(v)
	}
	return len(file.Uses) > 0 && !slices.ContainsFunc(origin.LocalUses(file), func(use origin.Use) bool {
		return !use.By.Calls(api.File, "getAbsolutePath", "getCanonicalPath", "getPath") || slices.ContainsFunc(use.By.Uses, opens)
	})
}

// isChanged reports whether a file is written or deleted where it is made.
func isChanged(file *model.Value) bool {
	return file.Creates("java.io.FileOutputStream") || file.Creates("java.io.FileWriter") || file.Calls(api.File, "delete") ||
		file.Calls("java.nio.file.Files", "delete", "deleteIfExists", "write", "writeString", "newOutputStream", "newBufferedWriter") ||
		(file.Type == api.File || file.Type == api.Path) && slices.ContainsFunc(file.Uses, func(use *model.Value) bool {
			return use.Callee != nil && use.Args[0] == file && isChanged(use)
		})
}

// explores reports whether a file's folder or age is asked for, or whether it is a folder, or with checks set, whether the file exists.
func explores(file *model.Value, checks bool) bool {
	return slices.ContainsFunc(fileUsers(file), func(by *model.Value) bool {
		if by.Op == model.Return { // a getter's callers may watch it
			callers, _ := origin.Callers(by.Method())
			return slices.ContainsFunc(callers, func(call *model.Value) bool {
				return slices.ContainsFunc(call.Uses, func(v *model.Value) bool { return v.Calls(api.File, "lastModified") })
			})
		}
		return by.Calls(api.File, "getParent", "getParentFile", "lastModified") || by.Calls(api.Path, "getParent") ||
			by.Calls("java.nio.file.Files", "isDirectory") ||
			checks && (by.Calls(api.File, "exists", "isFile", "isDirectory", "canRead") || by.Calls("java.nio.file.Files", "exists", "isRegularFile"))
	})
}
