// Package i18n gives zary's words in English and Russian.
package i18n

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/samber/lo"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

// Language is one of the languages that zary speaks, by its ISO 639-1 code.
type Language string

const (
	English Language = "en"
	Russian Language = "ru"
)

// Languages lists every language, the default first.
func Languages() []Language { return []Language{English, Russian} }

// Valid reports whether zary speaks l.
func (l Language) Valid() bool { return l == English || l == Russian }

var matcher = language.NewMatcher([]language.Tag{language.English, language.Russian})

// Negotiate picks the language for an Accept-Language header.
func Negotiate(acceptLanguage string) Language {
	_, i := language.MatchStrings(matcher, acceptLanguage)
	return Languages()[i]
}

type contextKey struct{}

// With returns a context that carries the reader's language.
func With(ctx context.Context, l Language) context.Context {
	return context.WithValue(ctx, contextKey{}, l)
}

// From is the reader's language, English unless [With] gave another.
func From(ctx context.Context) Language {
	if l, ok := ctx.Value(contextKey{}).(Language); ok {
		return l
	}
	return English
}

// Phrase is an argument of a message that is itself translated.
type Phrase interface {
	In(Language) string
}

// Key is a message without arguments, as a [Phrase].
type Key string

// In translates the message.
func (k Key) In(l Language) string { return l.T(string(k)) }

// T translates a message. Args alternate names and values; the one named Count
// picks the plural form. A key that no catalogue has comes back as it is.
func (l Language) T(key string, args ...any) string {
	if text, known := plain.Load(plainKey{l, key}); known && len(args) == 0 {
		return text.(string)
	}
	config := goi18n.LocalizeConfig{MessageID: key}
	if len(args) > 0 {
		data := make(map[string]any, len(args)/2)
		for i := 0; i+1 < len(args); i += 2 {
			value := args[i+1]
			if phrase, ok := value.(Phrase); ok {
				value = phrase.In(l)
			}
			name, _ := args[i].(string)
			data[name] = value
		}
		config.TemplateData, config.PluralCount = data, data["Count"]
	}
	// Localize returns the best text that it could find even when it also returns an error.
	if text, _ := localizers[l]().Localize(&config); text != "" {
		if len(args) == 0 {
			plain.Store(plainKey{l, key}, text)
		}
		return text
	}
	return key
}

// plain caches the messages without arguments, which are most of a page.
var plain sync.Map

type plainKey struct {
	language Language
	key      string
}

//go:embed locales
var locales embed.FS

// localizers load a language when it is first asked for, since each takes a few megabytes.
var localizers = lo.Associate(Languages(), func(l Language) (Language, func() *goi18n.Localizer) {
	return l, sync.OnceValue(func() *goi18n.Localizer {
		tag := language.Make(string(l))
		bundle := goi18n.NewBundle(tag)
		bundle.MustAddMessages(tag, lo.Must(catalogue(l))...) // The files are embedded, and tested.
		return goi18n.NewLocalizer(bundle)
	})
})

func catalogue(l Language) ([]*goi18n.Message, error) {
	paths, err := fs.Glob(locales, "locales/"+string(l)+"/*.toml")
	if err != nil {
		return nil, err
	}
	var messages []*goi18n.Message
	for _, path := range paths {
		text, err := locales.ReadFile(path)
		if err != nil {
			return nil, err
		}
		file, err := goi18n.ParseMessageFileBytes(text, string(l)+".toml", map[string]goi18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		messages = append(messages, file.Messages...)
	}
	return messages, nil
}
