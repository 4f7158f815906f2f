package study

import (
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/app/study"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
	"github.com/zaryclub/zary/web/internal/ui/paths"
)

// libraryView is the page of the visitor's matches.
type libraryView struct {
	study.Library
	Page ui.List[study.Match]
	// Report is on the files that have just been uploaded.
	Report []study.Uploaded
	Form   ui.Form
}

func (h pages) library(report []study.Uploaded) kit.Handler {
	return func(r *kit.Request) error {
		l, err := h.study.Library(r.Ctx())
		page, err := kit.Paged(r, func(p model.Page) ([]study.Match, error) { return model.Cut(l.Matches, p), err })
		return r.ShowUnless(err, libraryPage(libraryView{l, page, report, r.Form}))
	}
}

const filesKey = "files"

// readFiles leaves the form's key out of account: sending the same files again adds nothing anyway, and must say so.
func readFiles(r *kit.Request) error {
	var files []study.File
	err := r.ReadFiles(study.MaxUploadBytes, func(name string, content []byte) {
		if name != "" || len(content) > 0 { // a field with no file chosen has neither
			files = append(files, study.File{Name: name, Content: content})
		}
	})
	r.Set(filesKey, files)
	r.Form.Del(ui.KeyField)
	return err
}

func (h pages) upload(r *kit.Request) error {
	files, _ := r.Get(filesKey).([]study.File)
	report, err := h.study.Upload(r.Ctx(), files)
	if err != nil {
		return err
	}
	return h.library(report)(r)
}

func (h pages) names(r *kit.Request) error {
	l, err := h.study.Library(r.Ctx())
	return r.ShowUnless(err, namesPage(l, r.Form))
}

func (h pages) setNames(r *kit.Request) error {
	names := slices.Concat(r.Form.Values["name"], strings.Split(r.Form.Get("others"), "\n"))
	return r.DoneUnless(h.study.SetNames(r.Ctx(), names), paths.Library(), "library.names_saved")
}

func (h pages) inMatch(next func(*kit.Request, study.Replay) error) kit.Handler {
	return func(r *kit.Request) error {
		m, err := h.study.Replay(r.Ctx(), r.ID())
		if err != nil {
			return err
		}
		return next(r, m)
	}
}

func showAmendment(r *kit.Request, m study.Replay) error {
	return r.Show(amendmentPage(m.Match, r.Form.Or("side", string(m.Whose()), "money", ui.Tick(m.Money))))
}

func (h pages) amend(r *kit.Request) error {
	_, err := h.study.Amend(r.Ctx(), r.ID(), study.Amendment{Whose: study.Whose(r.Form.Get("side")), Money: new(r.Form.Has("money"))})
	return r.DoneUnless(err, paths.Library(), "library.saved")
}

func (h pages) delete(r *kit.Request) error {
	return r.DoneUnless(h.study.Delete(r.Ctx(), r.ID()), paths.Library(), "library.deleted")
}
