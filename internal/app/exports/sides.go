package exports

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// pairResults are apart from the results and have other headers, or an import would read them as those of two players.
func (b *book) pairResults(add addRow) error {
	filter := store.ResultFilter{ClubID: b.club.ID, PlayerID: b.only, Variant: b.variant, From: b.from, To: b.to, Pairs: new(true)}
	return b.tx.Results().Each(filter, func(r model.Result) {
		var loserScore any
		if r.LoserScore != nil {
			loserScore = *r.LoserScore
		}
		add(b.at(r.PlayedAt), b.name(r.WinnerID), b.name(r.WinnerPartnerID), b.name(r.LoserID), b.name(r.LoserPartnerID),
			r.Length, loserScore, gameOf(r.Variant), r.Walkover, b.name(r.TournamentID))
	})
}

func (b *book) partnerRequests(add addRow) error {
	requests, err := b.tx.PartnerRequests().OfClub(b.club.ID)
	for _, r := range requests {
		if b.has(r.PlayerID, r.PartnerID) {
			add(b.name(r.TournamentID), r.Player.Name, r.Partner.Name, b.at(r.CreatedAt))
		}
	}
	return err
}

func (b *book) teams(add addRow) error {
	all, err := b.tx.Teams().OfClub(b.club.ID, model.Page{})
	for _, t := range all {
		for i, p := range t.Squad {
			if b.has(p.PlayerID) {
				add(t.Name, i+1, p.Name, p.PlayerID)
			}
		}
	}
	return err
}
