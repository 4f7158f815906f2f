package exports

import (
	"github.com/samber/lo"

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
	tournaments, err := b.tx.Tournaments().Unfinished(b.club.ID)
	if err != nil {
		return err
	}
	requests, err := b.tx.PartnerRequests().OfTournaments(lo.Map(tournaments, func(t model.Tournament, _ int) model.ID { return t.ID })...)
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
