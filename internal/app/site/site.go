// Package site holds the use cases about the site as a whole.
package site

import (
	"context"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/platform/usertext"
)

// maxTerms is the longest text of the terms, in characters.
const maxTerms = 20000

type Site struct{ env txn.Env }

func New(env txn.Env) Site { return Site{env} }

func termsSetting(l i18n.Language) string { return "terms-" + string(l) }

// Terms are what people agree to when they sign up. Anybody may read them.
func (s Site) Terms(ctx context.Context, l i18n.Language) (string, error) {
	return txn.Read(ctx, s.env, func(tx *txn.Tx) (string, error) {
		if !l.Valid() {
			return "", fault.OneOf("language", i18n.Languages()...)
		}
		text, err := tx.Settings().Get(termsSetting(l))
		if text == "" {
			text = l.T("terms.standard")
		}
		return text, err
	})
}

// SetTerms is for a site administrator. Empty text brings back the standard terms.
func (s Site) SetTerms(ctx context.Context, l i18n.Language, text string) error {
	return txn.Do(ctx, s.env, func(tx *txn.Tx) (err error) {
		if err := tx.Caller.NeedAdmin(); err != nil {
			return err
		}
		if !l.Valid() {
			return fault.OneOf("language", i18n.Languages()...)
		}
		if text, err = usertext.Paragraphs("text", text, maxTerms); err != nil {
			return err
		}
		if err := tx.Settings().Set(termsSetting(l), text); err != nil {
			return err
		}
		return tx.Record(txn.Change{Action: "terms-changed", Details: model.Details{Value: string(l)}})
	})
}
