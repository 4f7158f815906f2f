package workbook

import (
	"archive/zip"
	"encoding/xml"
	"path"
	"strings"
)

// xlsx is a workbook in Office Open XML.
type xlsx struct {
	Workbook
	parts   map[string]*zip.File
	strings []string
}

func openXLSX(parts map[string]*zip.File) (Workbook, error) {
	w := &xlsx{parts: parts}
	root, err := w.links("")
	if err != nil || w.parts[root["officeDocument"]] == nil || !strings.HasSuffix(root["officeDocument"], ".xml") {
		return Workbook{}, ErrNotWorkbook
	}
	links, err := w.links(root["officeDocument"])
	if err == nil {
		err = w.readSheets(root["officeDocument"], links)
	}
	switch shared := w.parts[links["sharedStrings"]]; {
	case len(w.Sheets) == 0:
		return Workbook{}, ErrNotWorkbook
	case err == nil && shared != nil:
		err = w.readStrings(shared)
	}
	return w.Workbook, err
}

// links gives the parts that one refers to, each under its id and under the last word of its type.
func (w *xlsx) links(from string) (map[string]string, error) {
	folder, name := path.Split(from)
	links := map[string]string{}
	return links, scan(w.parts[folder+"_rels/"+name+".rels"], func(token xml.Token) bool {
		if e, ok := token.(xml.StartElement); ok && e.Name.Local == "Relationship" {
			target := attribute(e, "Target")
			if !strings.HasPrefix(target, "/") {
				target = folder + target
			}
			links[attribute(e, "Id")], links[path.Base(attribute(e, "Type"))] = partName(target), partName(target)
		}
		return len(links) < 1<<16
	})
}

func (w *xlsx) readSheets(name string, links map[string]string) error {
	taken := map[*zip.File]bool{nil: true}
	return scan(w.parts[name], func(token xml.Token) bool {
		switch e, _ := token.(xml.StartElement); e.Name.Local {
		case "workbookPr":
			w.From1904 = w.From1904 || attribute(e, "date1904") == "1" || attribute(e, "date1904") == "true"
		case "sheet":
			if part := w.parts[links[attribute(e, "id")]]; !taken[part] {
				state := attribute(e, "state")
				w.Sheets = append(w.Sheets, Sheet{
					Name: attribute(e, "name"), Hidden: state != "" && state != "visible",
					Rows: xlsxSheet{w, part}.rows, Merged: xlsxSheet{w, part}.merged,
				})
				taken[part] = true
			}
		}
		return true
	})
}

func (w *xlsx) readStrings(part *zip.File) error {
	var text cellText
	size := 0
	err := scan(part, func(token xml.Token) bool {
		text.follow(token)
		if e, ok := token.(xml.EndElement); ok && e.Name.Local == "si" {
			size += len(text.bytes)
			w.strings = append(w.strings, text.take())
		}
		return len(w.strings) <= maxStrings && size <= maxText
	})
	if len(w.strings) > maxStrings || size > maxText {
		return ErrTooLarge
	}
	return err
}
