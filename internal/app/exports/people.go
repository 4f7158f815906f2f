package exports

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/spreadsheet"
	"github.com/zaryclub/zary/internal/store"
	"github.com/zaryclub/zary/internal/view"
)

func (b *book) roster(add addRow) error {
	players, err := b.players()
	for _, p := range players {
		add(p.Name, p.AccountID != "", b.at(p.CreatedAt), p.ID)
	}
	return err
}

func (b *book) players() ([]model.Player, error) {
	if b.only == "" {
		return b.tx.Players().OfClub(b.club.ID)
	}
	own, err := b.tx.Players().Get(b.only)
	return []model.Player{own}, err
}

// members leaves out e-mail addresses, which are the site's and not the club's.
func (b *book) members(add addRow) error {
	members, err := b.memberships()
	for _, m := range members {
		add(m.Nick, i18n.Key("role."+m.Role), b.at(m.CreatedAt))
	}
	return err
}

func (b *book) memberships() ([]model.Membership, error) {
	if b.only == "" {
		return b.tx.Memberships().OfClub(b.club.ID, model.Page{})
	}
	all, err := b.tx.Memberships().OfAccount(b.tx.Caller.Account.ID)
	own := lo.Filter(all, func(m model.Membership, _ int) bool { return m.ClubID == b.club.ID })
	for i := range own {
		own[i].Nick = b.tx.Caller.Account.Nick
	}
	return own, err
}

func (b *book) announcements(add addRow) (err error) {
	var all []model.Announcement
	if b.only == "" {
		all, err = b.tx.Announcements().List(b.club.ID, "", "", model.Page{})
	} else {
		all, err = b.tx.Announcements().By(b.club.ID, b.tx.Caller.Account.ID)
	}
	for _, a := range slices.Backward(all) {
		add(b.at(a.CreatedAt), a.Text)
	}
	return err
}

// accountTables are what the site keeps of the caller outside any club. Their times are in UTC.
func accountTables(tx *txn.Tx, l i18n.Language) []spreadsheet.Table {
	a := tx.Caller.Account
	return []spreadsheet.Table{
		{Name: "account", Columns: "account email verified language telegram added terms_accepted picture", Rows: func(add addRow) error {
			var chat any
			if a.TelegramChat != 0 {
				chat = fmt.Sprint(a.TelegramChat)
			}
			add(a.Nick, a.Email, a.EmailVerifiedAt.Time, string(a.Reads()), chat, a.CreatedAt.Time, a.TermsAcceptedAt.Time, lo.Ternary(a.PictureID == "", "", tx.Env.Channels.Site+model.PicturePath(a.PictureID)))
			return nil
		}},
		{Name: "tokens", Columns: "note added", Rows: func(add addRow) error {
			tokens, err := tx.Credentials().List(a.ID, model.APIToken)
			for _, t := range tokens {
				add(t.Label, t.CreatedAt.Time)
			}
			return err
		}},
		{Name: "notices", Columns: "date text", Rows: func(add addRow) error {
			stored, badStored := tx.Notices().OfAccount(a.ID, false, tx.Now(), model.Page{})
			notices, err := view.Notices(tx.Tx, stored)
			for _, n := range slices.Backward(notices) {
				add(n.CreatedAt.Time, n.Text(l))
			}
			return cmp.Or(badStored, err)
		}},
		{Name: "messages", Columns: "date sender recipient text", Rows: func(add addRow) error {
			messages, err := tx.Messages().OfAccount(a.ID)
			if err != nil {
				return err
			}
			people, err := tx.Accounts().ByIDs(lo.FlatMap(messages, func(m model.Message, _ int) []model.ID { return []model.ID{m.FromID, m.ToID} }))
			for _, m := range messages {
				add(m.CreatedAt.Time, people[m.FromID].Nick, people[m.ToID].Nick, m.Text)
			}
			return err
		}},
		{Name: "blocks", Columns: "account added", Rows: func(add addRow) error {
			blocks, err := tx.Messages().BlockedBy(a.ID, model.Page{})
			for _, b := range blocks {
				add(b.Nick, b.CreatedAt.Time)
			}
			return err
		}},
		{Name: "own_names", Columns: "name", Rows: func(add addRow) error {
			student, err := tx.Library().Student(a.ID)
			for _, name := range student.Names {
				add(name)
			}
			_, err = store.Found(err)
			return err
		}},
		{Name: "library", Columns: "date first_player second_player first_score second_score length file transcript", Rows: func(add addRow) error {
			matches, err := tx.Library().Matches(a.ID)
			for _, m := range matches {
				if m.ResultID == "" {
					add(m.PlayedAt.Time, m.Names[0], m.Names[1], m.Score[0], m.Score[1], m.Length, m.File, tx.Env.Channels.Site+"/study/matches/"+string(m.ID)+"/transcript.mat")
				}
			}
			return err
		}},
		{Name: "practice", Columns: "position streak date", Rows: func(add addRow) error {
			problems, err := tx.Problems().Answered(a.ID)
			for _, p := range problems {
				add(tx.Env.Channels.Site+p.Problem.Situation.Path(), p.Streak, p.DueAt.Time)
			}
			return err
		}},
		{Name: "weekly_answers", Columns: "club answer", Rows: func(add addRow) error {
			answers, err := tx.ClubStudies().AnswersBy(a.ID)
			clubs, failure := tx.Clubs().ByIDs(lo.Map(answers, func(a store.ClubAnswer, _ int) model.ID { return a.ClubID }))
			for _, answer := range answers {
				add(clubs[answer.ClubID].Name, answer.Answer)
			}
			return cmp.Or(err, failure)
		}},
		{Name: "browsers", Columns: "endpoint added", Rows: func(add addRow) error {
			browsers, err := tx.Subscriptions().OfAccount(a.ID, tx.Now())
			for _, b := range browsers {
				add(b.Endpoint, b.CreatedAt.Time)
			}
			return err
		}},
		{Name: "objections", Columns: "date text note", Rows: func(add addRow) error {
			objections, err := tx.Objections().OfAccount(a.ID)
			for _, o := range objections {
				add(o.CreatedAt.Time, o.Text, o.Answer)
			}
			return err
		}},
	}
}
