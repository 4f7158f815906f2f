package main

import (
	"bytes"
	"encoding/json"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// module is the one in the working directory, as the compiler sees it.
type module struct {
	importer types.Importer
	// public has the packages that others can import, by their paths below the module's.
	public map[string]*types.Package
}

type listed struct {
	ImportPath, Name, Export string
	Module                   struct {
		Path string
		Main bool
	}
}

func list() (packages []listed, err error) {
	command := exec.Command("go", "list", "-json=ImportPath,Name,Export,Module", "-export", "-deps", "./...")
	command.Stderr = os.Stderr
	out, err := command.Output()
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		packages = append(packages, listed{})
		err = decoder.Decode(&packages[len(packages)-1])
	}
	return packages, err
}

// public is true for the libraries that the manual offers. The adapters take internal types, so nobody else can call them.
func (p listed) public() bool {
	return p.Module.Main && slices.Contains([]string{"cube", "engine", "rating", "tournament"}, strings.TrimPrefix(p.ImportPath, p.Module.Path+"/"))
}

func loadModule() (module, error) {
	packages, err := list()
	if err != nil {
		return module{}, err
	}
	compiled := map[string]string{}
	for _, p := range packages {
		compiled[p.ImportPath] = p.Export
	}
	open := func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) }
	m := module{importer.ForCompiler(token.NewFileSet(), "gc", open), map[string]*types.Package{}}
	for _, p := range packages {
		if p.public() {
			if m.public[strings.TrimPrefix(p.ImportPath, p.Module.Path+"/")], err = m.importer.Import(p.ImportPath); err != nil {
				return module{}, err
			}
		}
	}
	return m, nil
}
