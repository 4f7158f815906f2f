package main

import (
	"fmt"
	"go/constant"
	"go/format"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// declarations is a Go file with all that other packages can see of one.
func declarations(pkg *types.Package) ([]byte, error) {
	w := writer{pkg: pkg, imports: map[string]bool{}, written: map[string]string{}}
	for _, name := range pkg.Scope().Names() {
		if token.IsExported(name) {
			w.declare(pkg.Scope().Lookup(name))
		}
	}
	var file strings.Builder
	fmt.Fprintf(&file, "package %s\n\n", pkg.Name())
	for _, path := range slices.Sorted(maps.Keys(w.imports)) {
		fmt.Fprintf(&file, "import %q\n", path)
	}
	for _, name := range slices.Sorted(maps.Keys(w.written)) {
		fmt.Fprintln(&file, w.written[name])
	}
	return format.Source([]byte(file.String()))
}

type writer struct {
	pkg     *types.Package
	imports map[string]bool
	written map[string]string
}

func (w writer) declare(object types.Object) {
	name := object.Name()
	if _, begun := w.written[name]; begun {
		return
	}
	w.written[name] = ""
	switch object := object.(type) {
	case *types.Const:
		w.written[name] = w.constant(object)
	case *types.Var:
		w.written[name] = "var " + name + " " + w.text(object.Type())
	case *types.Func:
		w.written[name] = "func " + name + w.signature(object)
		if object.Signature().TypeParams() != nil {
			w.written[name] += " {}" // a generic function must have a body
		}
	case *types.TypeName:
		w.written[name] = w.typeName(object)
	}
}

var ownName = regexp.MustCompile(`·\.(\w+)`)

// text spells a type, and declares the package's own types in it, exported or not.
func (w writer) text(t types.Type) string {
	text := types.TypeString(t, func(pkg *types.Package) string {
		if pkg == w.pkg {
			return "·"
		}
		w.imports[pkg.Path()] = true
		return pkg.Name()
	})
	for _, own := range ownName.FindAllStringSubmatch(text, -1) {
		w.declare(w.pkg.Scope().Lookup(own[1]))
	}
	return ownName.ReplaceAllString(text, "$1")
}

// The compiler gives such names to the results of a function that ranges over another.
var madeUpName = regexp.MustCompile(`#\w+ `)

func (w writer) signature(f *types.Func) string {
	return madeUpName.ReplaceAllString(strings.TrimPrefix(w.text(f.Type()), "func"), "")
}

func (w writer) constant(c *types.Const) string {
	kind, value := w.text(c.Type()), c.Val().ExactString()
	switch {
	case c.Val().Kind() == constant.Float:
		above, below, _ := strings.Cut(value, "/")
		value = strings.TrimSuffix(above+".0 / "+below, " / ")
	case kind == "untyped rune":
		r, _ := constant.Int64Val(c.Val())
		value = strconv.QuoteRune(rune(r))
	}
	if strings.HasPrefix(kind, "untyped ") {
		kind = ""
	}
	return fmt.Sprintf("const %s %s = %s", c.Name(), kind, value)
}

func (w writer) typeName(name *types.TypeName) string {
	head := "\ntype " + w.text(name.Type()) // with its type parameters
	named, ok := name.Type().(*types.Named)
	if !ok {
		return head + " = " + w.text(types.Unalias(name.Type()))
	}
	lines := []string{head + " " + w.underlying(named)}
	for method := range named.Methods() {
		if method.Exported() {
			lines = append(lines, fmt.Sprintf("func (%s) %s%s", w.text(method.Signature().Recv().Type()), method.Name(), w.signature(method)))
		}
	}
	slices.Sort(lines[1:])
	return strings.Join(lines, "\n") + "\n"
}

// underlying leaves out a struct's private fields, but for the fact that they keep it from being compared.
func (w writer) underlying(named *types.Named) string {
	whole, ok := named.Underlying().(*types.Struct)
	if !ok {
		return w.text(named.Underlying())
	}
	lines, comparable := []string{"struct {"}, true
	for field := range whole.Fields() {
		switch {
		case field.Embedded():
			lines = append(lines, w.text(field.Type()))
		case field.Exported():
			lines = append(lines, field.Name()+" "+w.text(field.Type()))
		default:
			comparable = comparable && types.Comparable(field.Type())
		}
	}
	if !comparable {
		lines = append(lines, "_ func()")
	}
	return strings.Join(append(lines, "}"), "\n")
}
