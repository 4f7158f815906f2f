package exports

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/step"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

func (b *book) roster(add addRow) error {
	for _, p := range b.players {
		if b.has(p.ID) {
			add(p.Name, p.AccountID != "", b.at(p.CreatedAt), p.ID)
		}
	}
	return nil
}

// by reports whether what an account did belongs in the book.
func (b *book) by(account store.ID) bool { return b.only == "" || b.tx.Caller.Is(account) }

// members leaves out e-mail addresses, which are the site's and not the club's.
func (b *book) members(add addRow) error {
	members, err := b.tx.Memberships().OfClub(b.club.ID, store.Page{})
	for _, m := range members {
		if b.by(m.AccountID) {
			add(m.Nick, i18n.Key("role."+m.Role), b.at(m.CreatedAt))
		}
	}
	return err
}

func (b *book) announcements(add addRow) error {
	all, err := b.tx.Announcements().List(b.club.ID, "", "", store.Page{})
	for _, a := range slices.Backward(all) {
		if b.by(a.AccountID) {
			add(b.at(a.CreatedAt), a.Text)
		}
	}
	return err
}

// accountTables are what the site keeps of the caller outside any club. Their times are in UTC.
func accountTables(tx *step.Tx, l i18n.Language) []spreadsheet.Table {
	a := tx.Caller.Account
	return []spreadsheet.Table{
		{Name: "account", Columns: "account email verified language telegram added terms_accepted", Rows: func(add addRow) error {
			var chat any
			if a.TelegramChat != 0 {
				chat = fmt.Sprint(a.TelegramChat)
			}
			add(a.Nick, a.Email, a.EmailVerifiedAt.Time, string(a.Reads()), chat, a.CreatedAt.Time, a.TermsAcceptedAt.Time)
			return nil
		}},
		{Name: "tokens", Columns: "note added", Rows: func(add addRow) error {
			tokens, err := tx.Credentials().List(a.ID, store.APIToken)
			for _, t := range tokens {
				add(t.Label, t.CreatedAt.Time)
			}
			return err
		}},
		{Name: "notices", Columns: "date text", Rows: func(add addRow) error {
			stored, badStored := tx.Notices().OfAccount(a.ID, false, store.Page{})
			notices, err := view.Notices(tx.Tx, stored)
			for _, n := range slices.Backward(notices) {
				add(n.CreatedAt.Time, n.Text(l))
			}
			return cmp.Or(badStored, err)
		}},
	}
}
