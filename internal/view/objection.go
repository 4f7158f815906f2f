package view

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// Objection is an objection with the notice that it is to, as that was when it was made.
type Objection struct {
	model.Objection
	To Notice
	// Name is that of whoever objects.
	Name string
}

// Objections shows objections, in the same order.
func Objections(tx store.Tx, objections []model.Objection) ([]Objection, error) {
	notices, people := make([]model.Notice, len(objections)), make([]person, len(objections))
	for i, o := range objections {
		notices[i] = model.Notice{ID: o.NoticeID, AccountID: o.AccountID, ClubID: o.ClubID, Kind: o.Kind, Facts: o.Facts}
		people[i] = person{o.ClubID, o.AccountID}
	}
	told, err := Notices(tx, notices)
	if err != nil {
		return nil, err
	}
	names, err := namesOf(tx, people)
	shown := make([]Objection, len(objections))
	for i, o := range objections {
		shown[i] = Objection{Objection: o, To: told[i], Name: names[people[i]]}
	}
	return shown, err
}

// person is an account as one club knows it.
type person struct{ club, account model.ID }

// namesOf gives people's names in their clubs' rosters, or else their nicknames.
func namesOf(tx store.Tx, people []person) (map[person]string, error) {
	var clubIDs, accountIDs []model.ID
	for _, p := range people {
		if p.account != "" {
			clubIDs, accountIDs = append(clubIDs, p.club), append(accountIDs, p.account)
		}
	}
	accounts, err := tx.Accounts().ByIDs(accountIDs)
	if err != nil {
		return nil, err
	}
	names := map[person]string{}
	for _, p := range people {
		names[p] = accounts[p.account].Nick
	}
	players, err := tx.Players().OfAccounts(clubIDs, accountIDs)
	for _, p := range players {
		names[person{p.ClubID, p.AccountID}] = p.Name
	}
	return names, err
}
