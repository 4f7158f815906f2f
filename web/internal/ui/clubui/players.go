package clubui

import (
	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/kit"
)

func Suggest(r *kit.Request, c clubs.Clubs, club access.Club, entered map[model.ID]bool) error {
	players, err := c.Roster(r.Ctx(), club.Slug, r.QueryParam("q"), model.Page{Limit: 8})
	if err != nil {
		return err
	}
	return r.Show(suggestionsPage(club, players, r.QueryParam("q"), entered))
}
