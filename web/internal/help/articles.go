package help

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/zaryclub/zary/docs"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// names are the articles in the order of the contents.
var names = strings.Fields(`players/guide players/online players/computer players/study players/games players/teams players/chouettes players/ratings players/federations
	directors/guide directors/formats directors/seasons directors/festivals directors/federations directors/members directors/stakes directors/importing`)

// article is a page of the manual, as HTML.
type article struct {
	name, title, html string
	sections          []heading
}

type heading struct{ id, text string }

// manuals are rendered when a language is first asked for. The files are embedded, and tested.
var manuals = lo.Associate(i18n.Languages(), func(l i18n.Language) (i18n.Language, func() []article) {
	return l, sync.OnceValue(func() []article {
		return lo.Map(names, func(name string, _ int) article { return lo.Must(render(name, l)) })
	})
})

// document is a parsed file.
type document struct {
	source []byte
	root   ast.Node
}

// markdown leaves out any HTML in a file.
var markdown = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
})

func parse(name string, l i18n.Language) (document, error) {
	source, err := docs.Help.ReadFile(path.Join(lo.Ternary(l == i18n.English, "", string(l)), name+".md"))
	return document{source, markdown().Parser().Parse(text.NewReader(source))}, err
}

// nodes lists all of one type, in order.
func nodes[T ast.Node](d document) (all []T) {
	_ = ast.Walk(d.root, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // which fails only if this does
		if found, ok := n.(T); ok && entering {
			all = append(all, found)
		}
		return ast.WalkContinue, nil
	})
	return all
}

// render gives a translation's headings the anchors of the English ones, so that one link serves every language.
func render(name string, l i18n.Language) (a article, _ error) {
	english, err := parse(name, i18n.English)
	if err != nil {
		return a, err
	}
	d, err := parse(name, l)
	if err != nil {
		return a, err
	}
	a.name = name
	originals := nodes[*ast.Heading](english)
	for i, h := range lo.Take(nodes[*ast.Heading](d), len(originals)) {
		id, _ := originals[i].AttributeString("id")
		h.SetAttributeString("id", id)
		if words := string(h.Lines().Value(d.source)); h.Level == 1 {
			a.title = words
			d.root.RemoveChild(d.root, h)
		} else if h.Level == 2 {
			a.sections = append(a.sections, heading{string(id.([]byte)), words})
		}
	}
	for _, link := range nodes[*ast.Link](d) {
		relink(link, name)
	}
	for _, table := range nodes[*tables.Table](d) {
		table.SetAttributeString("tabindex", "0") // It may have to be scrolled.
	}
	var html strings.Builder
	err = markdown().Renderer().Render(&html, d.source, d.root)
	a.html = html.String()
	return a, err
}

// relink points a link at the site's copy of an article. One to any other page of the manual becomes plain text.
func relink(link *ast.Link, from string) {
	file, anchor, anchored := strings.Cut(string(link.Destination), "#")
	name := strings.TrimSuffix(path.Join(path.Dir(from), file), ".md")
	switch parent := link.Parent(); {
	case file == "" || strings.HasPrefix(file, "https://"):
	case slices.Contains(names, name):
		link.Destination = []byte("/help/" + name + lo.Ternary(anchored, "#"+anchor, ""))
	default:
		for link.HasChildren() {
			parent.InsertBefore(parent, link, link.FirstChild())
		}
		parent.RemoveChild(parent, link)
	}
}
