package clubui

import (
	"github.com/zaryclub/zary/internal/app/notices"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
)

// ObjectionWaits reports whether the visitor is a director who has one to answer.
func ObjectionWaits(r *kit.Request, n notices.Notices, club access.Club) (bool, error) {
	if !club.May(model.Director) {
		return false, nil
	}
	first, err := n.Objections(r.Ctx(), club.Slug, model.Page{Limit: 1})
	return len(first) > 0 && first[0].Open(), err
}
