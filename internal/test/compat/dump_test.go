package compat

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/zaryclub/zary/internal/store/archive"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

// Each folder in dumps is one release's, and has these three files.
const (
	dumps       = "testdata/dumps"
	backupFile  = "zary.backup"
	answersFile = "answers.json.gz"
	keysFile    = "keys.json"
)

// dump is what a release stored, and what it said of that.
type dump struct {
	backup []byte
	contents
	keys
	answers []answer
}

// keys are what the people in a dump would still have in hand.
type keys struct {
	// Tokens are by nickname.
	Tokens          map[string]string
	Login, Password string
	// These are paths of the API.
	RunningTournament, OnlineMatch, ComputerMatch, OpenSheet, ReportedSheet, ReviewedMatch, Invitation, Feed string
	// OnlinePlayers sit at the OnlineMatch. The first also plays the ComputerMatch, and has to confirm the ReportedSheet.
	OnlinePlayers [2]string
}

const administrator = "Admin"

func (k keys) as(s *Site, nick string) *Client {
	client := s.Guest()
	client.Token = k.Tokens[nick]
	return client
}

func readDump(t *testing.T, name string) (d dump) {
	read := func(file string) []byte {
		data, err := fs.ReadFile(os.DirFS(filepath.Join(dumps, name)), file)
		Check(t, err)
		return data
	}
	d.backup = read(backupFile)
	d.contents = readBackup(t, d.backup)
	Check(t, json.Unmarshal(read(keysFile), &d.keys))
	unpacker, err := gzip.NewReader(bytes.NewReader(read(answersFile)))
	Check(t, err)
	Check(t, json.NewDecoder(unpacker).Decode(&d.answers))
	return d
}

func (d dump) write(t *testing.T, name string) {
	keys, err := json.MarshalIndent(d.keys, "", "  ") //nolint:gosec // the password is invented
	Check(t, err)
	var answers bytes.Buffer
	packer, err := gzip.NewWriterLevel(&answers, gzip.BestCompression)
	Check(t, err)
	Check(t, json.NewEncoder(packer).Encode(d.answers))
	Check(t, packer.Close())

	Check(t, os.MkdirAll(filepath.Join(dumps, name), 0o750))
	for file, data := range map[string][]byte{backupFile: d.backup, keysFile: append(keys, '\n'), answersFile: answers.Bytes()} {
		Check(t, os.WriteFile(filepath.Join(dumps, name, file), data, 0o600))
	}
}

// contents are those of a backup.
type contents struct {
	archive.Header
	tables []table
}

type table struct {
	name    string
	columns []string
	rows    []Object
}

func readBackup(t *testing.T, backup []byte) contents {
	in, err := archive.NewReader(bytes.NewReader(backup))
	Check(t, err)
	c := contents{Header: in.Header}
	Check(t, in.CopyTo(&c))
	return c
}

func (c *contents) Table(name string, columns []string) error {
	c.tables = append(c.tables, table{name: name, columns: columns})
	return nil
}

func (c *contents) Row(values []any) error {
	last, row := &c.tables[len(c.tables)-1], Object{}
	for i, column := range last.columns {
		row[column] = values[i]
	}
	last.rows = append(last.rows, row)
	return nil
}

func (c *contents) table(name string) table {
	if i := slices.IndexFunc(c.tables, func(t table) bool { return t.name == name }); i >= 0 {
		return c.tables[i]
	}
	return table{}
}
