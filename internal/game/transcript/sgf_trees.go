package transcript

import (
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/platform/fault"
)

// sgfNode has the values of each property.
type sgfNode map[string][]string

func (n sgfNode) value(property string) string {
	return strings.TrimSpace(lo.FirstOrEmpty(n[property]))
}

// sgfTrees gives the main line of each tree, which has a node at least. Variations are passed over.
func sgfTrees(text string) (trees [][]sgfNode, _ error) {
	var (
		line         []sgfNode
		property     string
		depth, nodes int
		// ended says that the main line has closed, so that the rest of the tree is variations.
		ended bool
	)
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '(':
			depth++
		case depth == 0: // text between trees means nothing
		case c == ')':
			if depth, ended = depth-1, true; depth == 0 && len(line) > 0 {
				trees = append(trees, line)
			}
			if depth == 0 {
				line, ended = nil, false
			}
		case c == ';' && !ended:
			if nodes++; nodes > maxCells {
				return nil, fault.Invalid("", "error.mat_too_long", "Max", maxCells)
			}
			line = append(line, sgfNode{})
		case c == '[':
			var value strings.Builder
			for i++; i < len(text) && text[i] != ']'; i++ {
				if text[i] == '\\' && i+1 < len(text) {
					i++
				}
				value.WriteByte(text[i])
			}
			if len(line) > 0 && !ended {
				node := line[len(line)-1]
				node[property] = append(node[property], value.String())
			}
		case c >= 'A' && c <= 'Z':
			rest := strings.TrimLeft(text[i:], "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
			property = text[i : len(text)-len(rest)]
			i += len(property) - 1
		}
	}
	if depth > 0 {
		return nil, errDamaged
	}
	return trees, nil
}
