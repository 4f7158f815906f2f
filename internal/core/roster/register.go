package roster

import (
	"cmp"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/federated"
	"github.com/zaryclub/zary/internal/core/pools"
	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/store"
)

// Relink runs a change to the links of some players of one club, and has the federations' ratings follow.
func Relink(tx *txn.Tx, club model.ID, players []model.ID, change func() error) error {
	if _, err := pools.LockAll(tx, club); err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	return federated.NotePlayers(tx, players...)
}

// Link stores links, which are in the order of their clubs.
func Link(tx *txn.Tx, links ...model.PersonLink) error {
	for _, own := range lo.PartitionBy(links, func(l model.PersonLink) model.ID { return l.ClubID }) {
		players := lo.Map(own, func(l model.PersonLink, _ int) model.ID { return l.PlayerID })
		if err := Relink(tx, own[0].ClubID, players, func() error { return tx.People().Link(own...) }); err != nil {
			return err
		}
	}
	return nil
}

// Recognise links the players whose accounts are those of people in a register: in one club or in all, and of one account or of all.
func Recognise(tx *txn.Tx, federation, club, account model.ID) error {
	if federation == "" {
		return nil
	}
	links, err := tx.People().Recognised(federation, club, account)
	if err != nil {
		return err
	}
	return Link(tx, links...)
}

// rowOf finds a person's row in a club's roster. It is zero if they have none.
func rowOf(tx *txn.Tx, club, person model.ID) (model.Player, error) {
	players, err := tx.People().Players(person)
	row, _ := lo.Find(players, func(p model.Player) bool { return p.ClubID == club && !p.Erased })
	return row, err
}

// addLinked is [AddPlayer] for a person of the register. A new player has no results, so no rating changes.
func addLinked(tx *txn.Tx, p model.Player, person model.Registrant) (model.Player, error) {
	p, err := AddPlayer(tx, p)
	if err != nil || person.ID == "" {
		return p, err
	}
	return p, tx.People().Link(model.PersonLink{PlayerID: p.ID, FederationID: person.FederationID, ClubID: p.ClubID, PersonID: person.ID})
}

// addAccount gives an account its row in a club's roster. If the club has entered them from the register before, it is that row.
func addAccount(tx *txn.Tx, club model.Club, account model.Account) (model.Player, error) {
	var person model.Registrant
	if club.FederationID != "" {
		people, err := tx.People().OfAccount(account.ID)
		person, _ = lo.Find(people, func(p model.Registrant) bool { return p.FederationID == club.FederationID })
		row, failure := rowOf(tx, club.ID, person.HeadID)
		if err := cmp.Or(err, failure); err != nil {
			return row, err
		}
		if row.ID != "" && row.AccountID == "" {
			row.AccountID = account.ID
			return row, tx.Players().Link(row.ID, account.ID)
		}
	}
	return addLinked(tx, model.Player{ClubID: club.ID, AccountID: account.ID, Name: cmp.Or(person.Name, account.Nick)}, person)
}

// playerOrPerson finds a club's player by their id, or by that of a person in its federation's register, who gets a row if they have none.
func playerOrPerson(tx *txn.Tx, club model.Club, id model.ID) (player model.Player, added bool, err error) {
	if club.FederationID != "" {
		person, err := tx.People().Get(id)
		if _, err := store.Found(err); err != nil {
			return player, false, err
		}
		if person.FederationID == club.FederationID {
			return rowFor(tx, club, person.HeadID)
		}
	}
	player, err = Player(tx, club.ID, "player_id", id)
	return player, false, err
}

func rowFor(tx *txn.Tx, club model.Club, head model.ID) (player model.Player, added bool, err error) {
	if _, err := tx.Clubs().Lock(club.ID); err != nil {
		return player, false, err
	}
	person, err := tx.People().Get(head)
	if err == nil && person.Erased {
		err = fault.Invalid("player_id", "error.no_person")
	}
	if err != nil {
		return player, false, err
	}
	if player, err = rowOf(tx, club.ID, head); err != nil || player.ID != "" {
		return player, false, err
	}
	player, err = addLinked(tx, model.Player{ClubID: club.ID, Name: person.Name}, person)
	return player, true, err
}

// Anonymise takes all but their number from a person and their duplicates. Their ratings stay.
func Anonymise(tx *txn.Tx, person model.Registrant, l i18n.Language) error {
	if _, err := tx.Federations().Lock(person.FederationID); err != nil {
		return err
	}
	group, err := tx.People().Group(person.HeadID)
	if err != nil {
		return err
	}
	if err := tx.People().Overwrite(lo.Map(group, func(p model.Registrant, _ int) model.Registrant {
		return model.Registrant{ID: p.ID, FederationID: p.FederationID, HeadID: p.HeadID, Number: p.Number, Name: Anonym(l, p.ID, 4), Erased: true}
	})...); err != nil {
		return err
	}
	return tx.Record(txn.Change{Action: "person-erased", Club: person.FederationID, Subject: person.HeadID})
}
