package setupui

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct/setup"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/tournament"
	"github.com/zaryclub/zary/web/internal/kit"
)

// stakesValues are a tournament's stakes as the form's names and values.
func stakesValues(s model.Stakes) []string {
	fields := []string{"fee", kit.BlankIfZero(s.Fee), "registration_fee", kit.BlankIfZero(s.RegistrationFee), "added", kit.BlankIfZero(s.Added), "retention", kit.BlankIfZero(s.Retention)}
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

// fixedMark begins a prize that is an amount, and not a percent.
const fixedMark = "="

// percents writes a section's prizes from first place down, with 0 for a place that has none.
func percents(prizes []tournament.Prize, section string) string {
	var list []string
	for _, p := range prizes {
		if p.Section == section {
			list = append(list, slices.Repeat([]string{"0"}, max(0, p.Place-len(list)))...)
			list[p.Place-1] = lo.Ternary(p.Fixed > 0, fmt.Sprint(fixedMark, p.Fixed), fmt.Sprint(p.Percent))
		}
	}
	return strings.Join(list, ", ")
}

var (
	// listedApart fits a list whose items are parted by more than a comma, so that a comma between digits is a decimal one.
	listedApart  = regexp.MustCompile(`\S[\s;/]+[\d=]`)
	decimalComma = regexp.MustCompile(`(\d),(\d{1,2})\b`)
	prizeText    = regexp.MustCompile(`(?:=\s*)?[^\s,;/%=]+`)
)

// prizesIn reads a list such as "=500, 50, 37.5, 12.5". What is no number gives a prize that the settings refuse.
func prizesIn(text, section string) (prizes []tournament.Prize) {
	if listedApart.MatchString(text) && lo.Sum(kit.Numbers(text)) != 100 {
		text = decimalComma.ReplaceAllString(text, "$1.$2")
	}
	for i, item := range prizeText.FindAllString(text, -1) {
		p := tournament.Prize{Section: section, Place: i + 1}
		if amount, fixed := strings.CutPrefix(item, fixedMark); fixed {
			p.Fixed = kit.Number(amount)
		} else if percent, err := strconv.ParseFloat(item, 64); err == nil && (percent > 0 || item == "0") {
			p.Percent = percent
		} else {
			p.Percent = -1
		}
		if p.Fixed != 0 || p.Percent != 0 {
			prizes = append(prizes, p)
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
	c.Fee, c.RegistrationFee = new(amount("fee")), new(amount("registration_fee"))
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
