package ui

import (
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// descriptions knows no HTML, which therefore stays text. Nor does it know code blocks, since people indent ordinary lines.
var descriptions = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(inOrder(parser.NewListParser(), parser.NewListItemParser(), parser.NewATXHeadingParser(), parser.NewBlockquoteParser(), indentedParagraphs{parser.NewParagraphParser()})...),
		parser.WithInlineParsers(inOrder(parser.NewCodeSpanParser(), parser.NewLinkParser(), parser.NewAutoLinkParser(), parser.NewEmphasisParser())...),
		parser.WithASTTransformers(inOrder(subdued{})...),
	)), goldmark.WithExtensions(extension.Linkify), goldmark.WithRendererOptions(html.WithHardWraps()))
})

func inOrder(parts ...any) (ordered []util.PrioritizedValue) {
	for i, part := range parts {
		ordered = append(ordered, util.Prioritized(part, i))
	}
	return ordered
}

type indentedParagraphs struct{ parser.BlockParser }

func (indentedParagraphs) CanAcceptIndentedLine() bool { return true }

// subdued keeps headings below the page's own, and makes a link of a picture, which would tell another site of each reader.
type subdued struct{}

func (subdued) Transform(document *ast.Document, _ text.Reader, _ parser.Context) {
	var pictures []*ast.Image
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // which fails only if this does
		switch n := node.(type) {
		case *ast.Heading:
			n.Level = 2
		case *ast.Link, *ast.AutoLink:
			n.SetAttributeString("rel", linkRelation)
		case *ast.Image:
			if entering {
				pictures = append(pictures, n)
			}
		}
		return ast.WalkContinue, nil
	})
	for _, picture := range pictures {
		link := ast.NewLink()
		link.Destination = picture.Destination
		link.SetAttributeString("rel", linkRelation)
		for picture.HasChildren() {
			link.AppendChild(link, picture.FirstChild())
		}
		picture.Parent().ReplaceChild(picture.Parent(), picture, link)
	}
}

const linkRelation = "nofollow ugc"

func markdown(source string) templ.Component {
	var page strings.Builder
	err := descriptions().Convert([]byte(source), &page)
	return templ.Raw(page.String(), err)
}
