// Goapi holds the exported names of a module's packages against a baseline.
//
//	goapi check|update FOLDER
//
// Check prints the breaks, and fails only if it cannot look for them. It runs in the module's root,
// and takes every package that another module could import.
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
	breaks, err := check(m, args[1], args[0] == "update")
	for _, line := range breaks {
		fmt.Println(line)
	}
	if err == nil && args[0] == "update" && len(breaks) > 0 {
		return errors.New("the new baseline differs from the code")
	}
	return err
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

// check gives a line for each break: the name of what has changed, a tab, and how.
func check(m module, folder string, exactly bool) (breaks []string, _ error) {
	err := fs.WalkDir(os.DirFS(folder), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name := strings.TrimSuffix(file, suffix)
		present := m.public[name]
		if present == nil {
			breaks = append(breaks, name+"\tthe package "+name+" is gone")
			return nil
		}
		promised, err := read(filepath.Join(folder, file), present.Path(), m.importer)
		if err != nil {
			return err
		}
		for _, change := range apidiff.Changes(promised, present).Changes {
			if exactly || !change.Compatible {
				changed, _, _ := strings.Cut(change.Message, ":")
				breaks = append(breaks, fmt.Sprintf("%[1]s.%[2]s\t%[1]s.%[3]s", name, changed, change.Message))
			}
		}
		return nil
	})
	return breaks, err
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
