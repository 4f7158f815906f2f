package setupui

import (
	"fmt"
	"strings"

	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/kit"
	"github.com/zaryclub/zary/web/internal/ui"
)

// stakesValues are a tournament's stakes as the form's names and values.
func stakesValues(s model.Stakes) []string {
	fields := []string{"fee", kit.BlankIfZero(s.Fee), "added", kit.BlankIfZero(s.Added), "retention", kit.BlankIfZero(s.Retention)}
	if s.RebuyFee != nil {
		fields = append(fields, "rebuy_fee", fmt.Sprint(*s.RebuyFee))
	}
	for _, section := range model.PrizeSections(model.Consolation) {
		fields = append(fields, prizesField(section), percents(s.Prizes, section))
	}
	for i, p := range s.SidePools {
		field := sidePoolField(i)
		fields = append(fields, field+"name", p.Name, field+"fee", kit.BlankIfZero(p.Fee), field+"retention", kit.BlankIfZero(p.Retention), field+"prizes", percents(p.Prizes, tournament.Overall))
	}
	return fields
}

// percents writes a section's prizes from first place down, with 0 for a place that has none.
func percents(prizes []tournament.Prize, section string) string {
	var list []int
	for _, p := range prizes {
		if p.Section == section {
			list = append(list, make([]int, max(0, p.Place-len(list)))...)
			list[p.Place-1] = p.Percent
		}
	}
	return ui.Numbers(list)
}

func prizesIn(text, section string) (prizes []tournament.Prize) {
	for i, percent := range kit.Numbers(strings.ReplaceAll(text, "%", " ")) {
		if percent != 0 {
			prizes = append(prizes, tournament.Prize{Section: section, Place: i + 1, Percent: percent})
		}
	}
	return prizes
}

// Stakes reads the fields that the form had: fewer after the draw, and none in a club without stakes.
func (f SettingsForm) Stakes() (c setup.StakesChange) {
	if !f.Has("added") {
		return c
	}
	amount := func(field string) int64 {
		n, err := kit.AmountIn(field, f.Get(field))
		c.Unreadable = fault.Join(c.Unreadable, err)
		return n
	}
	c.Added, c.Prizes = new(amount("added")), new([]tournament.Prize)
	for _, section := range model.PrizeSections(f.Format) {
		*c.Prizes = append(*c.Prizes, prizesIn(f.Get(prizesField(section)), section)...)
	}
	if !f.Has("fee") {
		return c
	}
	c.Fee = new(amount("fee"))
	if c.RebuyFee = c.Fee; strings.TrimSpace(f.Get("rebuy_fee")) != "" {
		c.RebuyFee = new(amount("rebuy_fee"))
	}
	c.Retention, c.SidePools = new(kit.NumberOrZero(f.Get("retention"))), new([]model.Pot)
	for i := range setup.MaxSidePools {
		field := sidePoolField(i)
		pool := model.Pot{
			Name: f.Get(field + "name"), Fee: amount(field + "fee"),
			Retention: kit.NumberOrZero(f.Get(field + "retention")), Prizes: prizesIn(f.Get(field+"prizes"), tournament.Overall),
		}
		if pool.Name != "" || pool.Fee != 0 || pool.Retention != 0 || len(pool.Prizes) > 0 {
			*c.SidePools = append(*c.SidePools, pool)
		}
	}
	return c
}
