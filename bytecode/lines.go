package bytecode

import (
	"fmt"
	"strings"
)

// sourceLine returns the line of the instruction at an offset in the file. For a method, or for the class,
// it is the first line that has code.
func (c *class) sourceLine(offset int) int {
	pos := c.File.Span(offset, offset).Pos
	first := 0
	for o := range c.eachOutline {
		if o.extent().Contains(pos) {
			return o.line(offset - int(o.codeStart))
		}
		if line := o.line(-1); line > 0 && (first == 0 || line < first) {
			first = line
		}
	}
	return first
}

// line returns the line of an instruction, or the method's first line if pc is before its code.
// Code inlined from another file takes the line of the code before it.
func (o outline) line(pc int) int {
	const handlerSize = 8
	r := o.codeTables()
	r.take(handlerSize * r.u2())
	first, nearest, nearestStart := 0, 0, -1
	for name, table := range o.class.pool.attributes(&r) {
		if string(name) != "LineNumberTable" {
			continue
		}
		for range table.each {
			start, line := table.u2(), table.u2()
			if o.class.lastLine > 0 && line > o.class.lastLine {
				continue
			}
			if first == 0 || line < first {
				first = line
			}
			if nearestStart < start && start <= pc {
				nearest, nearestStart = line, start
			}
		}
	}
	if nearest == 0 {
		return first
	}
	return nearest
}

// lastOwnLine reads from a Kotlin source map (JSR 45) how many lines the class's own file has, or 0.
func lastOwnLine(sourceMap string) int {
	_, lines, _ := strings.Cut(sourceMap, "\n*L\n")
	var count int
	if _, err := fmt.Sscanf(lines, "1#1,%d:1", &count); err != nil {
		return 0
	}
	return count
}
