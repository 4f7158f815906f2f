package compat

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/model"
	. "github.com/zaryclub/zary/internal/test/testkit"
	"github.com/zaryclub/zary/migrations"
)

var update = flag.Bool("update", false, "rewrite the baselines")

// baseline is the lines of a stored file. With -update it is first made of the present ones.
func baseline(t *testing.T, name string, present []string) []string {
	t.Helper()
	if *update {
		text := strings.Join(slices.Sorted(slices.Values(present)), "\n") + "\n"
		Check(t, os.WriteFile(filepath.Join("testdata", name), []byte(text), 0o600))
	}
	text, err := fs.ReadFile(os.DirFS("testdata"), name)
	Check(t, err)
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

// holdToBaseline fails for each line of a baseline that is not among the present ones, unless the changelog names it.
func holdToBaseline(t *testing.T, name string, present []string) (promised []string) {
	t.Helper()
	promised = baseline(t, name, present)
	for _, line := range promised {
		if !slices.Contains(present, line) {
			needUpgradeStep(t, line, name+" promises what has gone or changed: "+line)
		}
	}
	return promised
}

// keysUnder lists the messages of one section of the locales.
func keysUnder(t *testing.T, section string) (keys []string) {
	t.Helper()
	locale := os.DirFS("../../platform/i18n/locales/en")
	files, err := fs.Glob(locale, "*.toml")
	Check(t, err)
	for _, file := range files {
		var sections map[string]map[string]any
		text, err := fs.ReadFile(locale, file)
		Check(t, err)
		Check(t, toml.Unmarshal(text, &sections))
		keys = slices.AppendSeq(keys, maps.Keys(sections[section]))
	}
	return keys
}

func TestBaselineOfProblemCodes(t *testing.T) {
	holdToBaseline(t, "problem-codes.txt", keysUnder(t, "error"))
}

func TestBaselineOfWebhooks(t *testing.T) {
	promises := fieldsOf("body", reflect.TypeFor[notices.Payload]())
	for _, kind := range keysUnder(t, "headline") {
		promises = append(promises, fmt.Sprintf("type %s, of the topic %s", kind, model.NoticeKind(kind).Topic()))
	}
	holdToBaseline(t, "webhooks.txt", promises)
}

// fieldsOf lists the paths in a value's JSON, each with its type. One that may be left out has a question mark.
func fieldsOf(path string, of reflect.Type) (fields []string) {
	switch {
	case of == reflect.TypeFor[time.Time]():
		return []string{path + " time"}
	case of.Kind() == reflect.Slice:
		return fieldsOf(path+"[]", of.Elem())
	case of.Kind() != reflect.Struct:
		return []string{path + " " + of.Kind().String()}
	}
	for field := range of.Fields() {
		name, _, optional := strings.Cut(field.Tag.Get("json"), ",")
		fields = append(fields, fieldsOf(path+"."+name+lo.Ternary(optional, "?", ""), field.Type)...)
	}
	return fields
}

func TestBaselineOfMigrations(t *testing.T) {
	files, err := fs.Glob(migrations.Files, "*/*.sql")
	Check(t, err)
	var sums []string
	for _, file := range files {
		text, err := migrations.Files.ReadFile(file)
		Check(t, err)
		sums = append(sums, fmt.Sprintf("%s %x", file, sha256.Sum256(text)))
	}
	for _, released := range baseline(t, "migrations.txt", sums) {
		if !slices.Contains(sums, released) {
			t.Errorf("a released migration has been edited or removed: %s", released)
		}
	}
}
