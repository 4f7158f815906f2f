// Goapi holds the exported names of a module's packages against a baseline.
//
//	goapi check|update FOLDER
//
// It runs in the module's root, and takes every package that another module could import.
// The baseline is Go declarations without bodies. Unlike the export data that the apidiff
// command stores, it can be read in a review, and by any later Go.
package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/exp/apidiff"
)

const suffix = ".txt"

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 || args[0] != "check" && args[0] != "update" {
		return errors.New("usage: goapi check|update FOLDER")
	}
	m, err := loadModule()
	if err != nil {
		return err
	}
	if args[0] == "update" {
		if err := update(m, args[1]); err != nil {
			return err
		}
	}
	// After an update, this finds whatever the declarations failed to say.
	return check(m, args[1], args[0] == "update")
}

func update(m module, folder string) error {
	for name, pkg := range m.public {
		file := filepath.Join(folder, name+suffix)
		if err := os.MkdirAll(filepath.Dir(file), 0o750); err != nil {
			return err
		}
		text, err := declarations(pkg)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(file, text, 0o600); err != nil {
			return err
		}
	}
	return nil
}

func check(m module, folder string, exactly bool) error {
	var breaks []error
	err := fs.WalkDir(os.DirFS(folder), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name := strings.TrimSuffix(file, suffix)
		present := m.public[name]
		if present == nil {
			breaks = append(breaks, fmt.Errorf("%s: the package is gone", name))
			return nil
		}
		promised, err := read(filepath.Join(folder, file), present.Path(), m.importer)
		if err != nil {
			breaks = append(breaks, err)
			return nil
		}
		for _, change := range apidiff.Changes(promised, present).Changes {
			if exactly || !change.Compatible {
				breaks = append(breaks, fmt.Errorf("%s: %s", name, change.Message))
			}
		}
		return nil
	})
	return errors.Join(append(breaks, err)...)
}

func read(file, path string, importer types.Importer) (*types.Package, error) {
	positions := token.NewFileSet()
	parsed, err := parser.ParseFile(positions, file, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: importer, IgnoreFuncBodies: true}
	return config.Check(path, positions, []*ast.File{parsed}, nil)
}
