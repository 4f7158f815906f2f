// Package docs holds the pages of the manual that the site shows as its help.
package docs

import "embed"

// Help has the pages for players and directors. Their translations are under a folder named for the language, with the same
// headings in the same order.
//
//go:embed players directors ru
var Help embed.FS
