// Package atomicfile writes files that are either whole or as they were before. It stands in for google/renameio,
// which does not build for Windows.
package atomicfile

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Unfinished follows the name of a file that is still being written, or was when its writer was killed.
const Unfinished = ".part-"

// Write replaces a file once write has succeeded and the disk has it all. Only its owner may read it.
func Write(path string, write func(io.Writer) error) error {
	return Fill(path, func(file *os.File) error {
		out := bufio.NewWriterSize(file, 64<<10)
		if err := write(out); err != nil {
			return err
		}
		return out.Flush()
	})
}

// Fill is [Write] for what needs the new file itself.
func Fill(path string, fill func(empty *os.File) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+Unfinished+"*")
	if err != nil {
		return err
	}
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}
