//go:build ignore

// This program writes jdk.txt from the class files of one or more JDKs, the newest first:
//
//	jimage extract --dir /tmp/jdk25 $JDK25/lib/modules
//	jimage extract --dir /tmp/jdk17 $JDK17/lib/modules
//	go run jdk_generate.go /tmp/jdk25 /tmp/jdk17 > /tmp/jdk.txt && mv /tmp/jdk.txt jdk.txt
package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cllint/bytecode"
	"cllint/model"
)

// described lists the packages whose classes get their members.
var described = []string{
	"java.io", "java.lang", "java.lang.instrument", "java.lang.invoke", "java.lang.module", "java.lang.ref",
	"java.lang.reflect", "java.net", "java.nio.charset", "java.nio.file", "java.security", "java.util",
	"java.util.concurrent", "java.util.concurrent.atomic", "java.util.concurrent.locks", "java.util.function",
	"java.util.jar", "java.util.logging", "java.util.regex", "java.util.stream", "java.util.zip",
	"javax.management.loading",
}

func main() {
	program := model.NewProgram(nil)
	classes := map[model.Type]*model.Class{}
	for _, root := range os.Args[1:] {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".class") {
				return err
			}
			data, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			file := &model.File{Path: path}
			if err := bytecode.Load(program, file, data); err != nil {
				return err
			}
			if class := file.Classes[0]; strings.HasPrefix(string(class.Name), "java") && classes[class.Name] == nil {
				classes[class.Name] = class
			}
			return nil
		})
		if err != nil {
			log.Fatal(err)
		}
	}

	// A public class can inherit public members from one that is not, as StringBuilder does.
	listed := map[model.Type]bool{}
	var list func(model.Type)
	list = func(name model.Type) {
		if class := classes[name]; class != nil && !listed[name] {
			listed[name] = true
			for _, supertype := range supertypes(class) {
				list(supertype)
			}
		}
	}
	for name, class := range classes {
		if class.Flags.Has(model.Public|model.Protected) && classes[name.TopLevel()].Flags.Has(model.Public) {
			list(name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		printClass(classes[name])
	}
}

func supertypes(class *model.Class) []model.Type {
	superclass, interfaces := class.Decl.Supertypes()
	return append([]model.Type{superclass}, interfaces...)
}

func printClass(class *model.Class) {
	printLine("@", string(class.Name), class.Flags, join(supertypes(class)), class.Decl.GenericSignature())
	if !slices.Contains(described, class.Name.Package()) {
		return
	}
	visible := func(flags model.Flags) bool {
		return flags.Has(model.Public|model.Protected) && !flags.Has(model.Synthetic)
	}
	for _, field := range class.Fields() {
		if value := ""; visible(field.Flags) {
			if constant, ok := field.Decl.Constant(); ok {
				value = strings.NewReplacer(" ", `\x20`, "@", `\x40`).Replace(constant.String())
			}
			printLine("\t", field.Name, field.Flags, descriptor(field.Type()), field.Decl.GenericSignature(), value)
		}
	}
	for _, method := range class.Methods() {
		if s := method.Signature(); visible(method.Flags) {
			printLine("\t", method.Name, method.Flags, "("+descriptor(s.Params...)+")"+descriptor(s.Result), s.Generic, join(s.Throws))
		}
	}
}

func printLine(mark, name string, flags model.Flags, details ...string) {
	for len(details) > 0 && details[len(details)-1] == "" {
		details = details[:len(details)-1]
	}
	fmt.Printf("%s%s %x", mark, name, uint16(flags))
	for _, detail := range details {
		fmt.Print(" ", cmp.Or(detail, "-"))
	}
	fmt.Println()
}

func join(types []model.Type) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = string(t)
	}
	return strings.Join(names, ",")
}

func descriptor(types ...model.Type) string {
	text := ""
	for _, t := range types {
		for ; t.IsArray(); t = t.Element() {
			text += "["
		}
		if i := slices.Index([]model.Type{"void", "boolean", "byte", "char", "short", "int", "long", "float", "double"}, t); i >= 0 {
			text += "VZBCSIJFD"[i : i+1]
		} else {
			text += "L" + strings.ReplaceAll(string(t), ".", "/") + ";"
		}
	}
	return text
}
