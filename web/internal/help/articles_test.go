package help

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"
	"github.com/yuin/goldmark/ast"

	"github.com/zaryclub/zary/docs"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/web/internal/ui"
)

// outline is what a translation must share with its original.
func outline(t *testing.T, name string, l i18n.Language) (levels []int, links []string) {
	d, err := parse(name, l)
	if err != nil {
		t.Fatal(err)
	}
	links = lo.Map(nodes[*ast.Link](d), func(link *ast.Link, _ int) string { return string(link.Destination) })
	slices.Sort(links)
	return lo.Map(nodes[*ast.Heading](d), func(h *ast.Heading, _ int) int { return h.Level }), links
}

func TestEveryPageForPlayersAndDirectorsIsInTheHelpInBothLanguages(t *testing.T) {
	for _, file := range slices.Concat(lo.Must(fs.Glob(docs.Help, "players/*")), lo.Must(fs.Glob(docs.Help, "directors/*"))) {
		name := strings.TrimSuffix(file, ".md")
		if !slices.Contains(names, name) {
			t.Errorf("%s is not in the contents", name)
		}
		levels, links := outline(t, name, i18n.English)
		if otherLevels, otherLinks := outline(t, name, i18n.Russian); !slices.Equal(levels, otherLevels) || !slices.Equal(links, otherLinks) {
			t.Errorf("the translation of %s has other headings or links", name)
		}
	}
}

func TestEveryLinkIntoTheHelpLands(t *testing.T) {
	for _, l := range i18n.Languages() {
		pages := lo.Associate(manuals[l](), func(a article) (string, string) { return "/help/" + a.name, a.html })
		links := lo.Values(ui.Explained)
		for page, html := range pages {
			for _, found := range regexp.MustCompile(`href="([^"]*)"`).FindAllStringSubmatch(html, -1) {
				links = append(links, lo.Ternary(found[1][0] == '#', page, "")+found[1])
			}
		}
		for _, link := range links {
			page, anchor, anchored := strings.Cut(link, "#")
			if !strings.HasPrefix(link, "https://") && (pages[page] == "" || anchored && !strings.Contains(pages[page], ` id="`+anchor+`"`)) {
				t.Errorf("%s: %s leads nowhere", l, link)
			}
		}
	}
}
