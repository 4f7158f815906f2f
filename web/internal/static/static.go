// Package static holds the pages' style sheets, scripts and pictures.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"strings"
	"sync"
)

//go:embed css js img
var files embed.FS

const prefix = "/static/"

// Route is where [Handler] belongs.
const Route = prefix + "*"

// version changes with any file, so that browsers may keep each for good.
var version = sync.OnceValue(func() string {
	hash := sha256.New()
	// Embedded files cannot fail to be read.
	paths, _ := fs.Glob(files, "*/*")
	for _, path := range paths {
		content, _ := files.ReadFile(path)
		hash.Write(content)
	}
	return hex.EncodeToString(hash.Sum(nil)[:5])
})

// URL is the address of a file, such as js/main.js.
func URL(path string) string { return prefix + version() + "/" + path }

// Handler serves the files. A page from before an upgrade gets the present ones.
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked, path, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, prefix), "/")
		if info, err := fs.Stat(files, path); err != nil || info.IsDir() {
			http.NotFound(w, r)
			return
		}
		if asked == version() {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		http.ServeFileFS(w, r, files, path) //nolint:gosec // only embedded files can be named
	})
}
