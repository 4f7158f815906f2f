// Package static holds the pages' style sheets, scripts and pictures.
package static

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/hex"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/samber/lo"
)

//go:embed css js img worker/worker.js
var files embed.FS

const prefix = "/static/"

// Route is where [Handler] belongs, and WorkerRoute where [Worker] does: a service worker sees only the addresses below its own.
const (
	Route       = prefix + "*"
	WorkerRoute = "/worker.js"
)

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

// Styles is the path of all the site's style sheets as one. On a slow line each further request would delay the first view.
const Styles = "css/site.css"

var styles = sync.OnceValue(func() (all []byte) {
	for name := range strings.FieldsSeq("base layout navigation parts forms calendar play sheet desk wall print board online review data learn home festival chouette messages help floor") {
		all = append(all, lo.Must(files.ReadFile("css/"+name+".css"))...)
	}
	return all
})

// InlineStyles are the [Styles] as an element of a page.
var InlineStyles = sync.OnceValue(func() string { return "<style>" + string(styles()) + "</style>" })

// InlineStylesSource admits them, and no other inline style, in a content security policy.
var InlineStylesSource = sync.OnceValue(func() string {
	hash := sha256.Sum256(styles())
	return "'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'"
})

// Handler serves the files. A page from before an upgrade gets the present ones.
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked, path, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, prefix), "/")
		content, err := files.ReadFile(path)
		if path == Styles {
			content = styles()
		} else if err != nil {
			http.NotFound(w, r)
			return
		}
		if asked == version() {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		http.ServeContent(w, r, path, time.Time{}, bytes.NewReader(content))
	})
}

// Worker serves the service worker.
func Worker() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeFileFS(w, r, files, "worker/worker.js")
	})
}
