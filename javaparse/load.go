// Package javaparse reads Java source into the model.
package javaparse

import (
	"errors"

	"cllint/model"
)

// Load reads the declarations in the file's text.
func Load(program *model.Program, file *model.File) error {
	return errors.New("Java source cannot be read yet")
}
