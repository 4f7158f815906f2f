package exports

import (
	"cmp"
	"slices"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/store"
)

var statement = table{name: "statement", columns: "date kind from to change balance tournament note reversal", rows: (*book).statement}

func (b *book) holder(h model.Holder) any {
	if h.Kind == model.PlayerHolder {
		return b.name(h.PlayerID)
	}
	return i18n.Key("holder." + h.Kind)
}

func (b *book) balances(add addRow) error {
	balances, err := b.tx.Balances().List(b.club.ID, model.Page{})
	if err != nil {
		return err
	}
	totals, err := b.tx.Balances().Totals(b.club.ID)
	for _, balance := range balances {
		add(balance.Name, balance.Amount)
	}
	add(b.holder(model.HolderOf("")), totals.Club)
	add(b.holder(model.Holder{Kind: model.PotHolder}), totals.Pots)
	return err
}

func (b *book) postings(add addRow) error {
	postings, err := b.tx.Postings().List(b.club.ID, model.PostingFilter{}, model.Page{})
	for _, p := range slices.Backward(postings) {
		add(p.Seq, b.at(p.CreatedAt), i18n.Key("posting."+p.Kind), b.holder(p.Debit), b.holder(p.Credit), p.Amount, b.name(p.TournamentID), p.Note, p.ReversesID != "")
	}
	return err
}

func (b *book) statement(add addRow) error {
	postings, err := b.tx.Postings().List(b.club.ID, model.PostingFilter{PlayerID: b.only}, model.Page{})
	var balance int64
	for _, p := range slices.Backward(postings) {
		balance += p.For(b.only)
		add(b.at(p.CreatedAt), i18n.Key("posting."+p.Kind), b.holder(p.Debit), b.holder(p.Credit), p.For(b.only), balance, b.name(p.TournamentID), p.Note, p.ReversesID != "")
	}
	return err
}

func (b *book) sessions(add addRow) error {
	sheets, err := b.tx.Sheets().List(store.SheetFilter{ClubID: b.club.ID, PlayerID: b.only, Sessions: new(true)}, model.Page{})
	for _, s := range slices.Backward(sheets) {
		play, err := s.Play()
		if err != nil {
			return err
		}
		add(b.at(cmp.Or(s.PlayedAt, s.CreatedAt)), b.name(s.FirstID), b.name(s.SecondID), play.Score()[0], play.Score()[1], s.Stake, gameOf(s.Variant), i18n.Key("session_state."+s.State))
	}
	return err
}

func (b *book) chouettes(add addRow) error {
	all, err := b.tx.Chouettes().List(store.ChouetteFilter{ClubID: b.club.ID, PlayerID: b.only}, model.Page{})
	for _, c := range slices.Backward(all) {
		play, err := c.Play()
		if err != nil {
			return err
		}
		for i, total := range play.Totals() {
			if b.has(c.Seats[i].PlayerID) {
				add(b.at(c.CreatedAt), c.Seats[i].Name, total, c.Stake, total*c.Stake, gameOf(c.Variant), i18n.Key("session_state."+c.State), c.ID)
			}
		}
	}
	return err
}
