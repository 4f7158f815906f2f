package accountui

import (
	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/web/internal/ui"
)

func TopicsIn(f ui.Form, prefix string) []model.Topic {
	return lo.Filter(model.Topics(), func(topic model.Topic, _ int) bool { return f.Has(prefix + string(topic)) })
}
