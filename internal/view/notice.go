package view

import (
	"cmp"
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/store"
)

// Notice is a notice with what it names. It is put into words only now, in its reader's language.
type Notice struct {
	model.Notice
	Club model.Club
	// Each of these is zero unless the notice is about one, and it is still there.
	Tournament   model.Tournament
	Fixture      model.Fixture
	Event        model.Event
	League       model.League
	Announcement model.Announcement
	Players      []model.Player
	Partners     [2]model.Player
	By           model.Player
	// Actor is the name of whoever did it.
	Actor string
	// Objection is the one that the notice tells of, or else the one that has been made to it.
	Objection model.Objection
	// Messages are the one that the notice tells of and, in a report, those that its writer sent before it.
	Messages []model.Message
	// Objected is the notice that was objected to, in one that tells of an objection.
	Objected *Notice
}

// Notices shows notices, in the same order.
func Notices(tx store.Tx, notices []model.Notice) ([]Notice, error) {
	ids := func(of func(model.Facts) []model.ID) (all []model.ID) {
		for _, n := range notices {
			all = append(all, lo.Compact(of(n.Facts))...)
		}
		return all
	}
	clubs, badClubs := tx.Clubs().ByIDs(lo.Map(notices, func(n model.Notice, _ int) model.ID { return n.ClubID }))
	tournaments, badTournaments := tx.Tournaments().ByIDs(ids(func(f model.Facts) []model.ID { return []model.ID{f.Tournament} }))
	fixtures, badFixtures := tx.Fixtures().ByIDs(ids(func(f model.Facts) []model.ID { return []model.ID{f.Match, f.Tie} }))
	events, badEvents := tx.Events().ByIDs(ids(func(f model.Facts) []model.ID { return []model.ID{f.Event} }))
	leagues, badLeagues := tx.Leagues().ByIDs(ids(func(f model.Facts) []model.ID { return []model.ID{f.League} }))
	texts, badTexts := tx.Announcements().ByIDs(ids(func(f model.Facts) []model.ID { return []model.ID{f.Announcement} }))
	players, badPlayers := tx.Players().Mentioned(ids(func(f model.Facts) []model.ID { return slices.Concat([]model.ID{f.By}, f.Players, f.Partners[:]) }))
	actors, badActors := namesOf(tx, lo.Map(notices, func(n model.Notice, _ int) person { return person{n.ClubID, n.Facts.Actor} }))
	toldOf, badToldOf := tx.Objections().ByIDs(ids(func(f model.Facts) []model.ID { return []model.ID{f.Objection} }))
	objectable := lo.Filter(notices, func(n model.Notice, _ int) bool { return n.Kind.Objectable() })
	madeTo, badMadeTo := tx.Objections().ToNotices(lo.Map(objectable, func(n model.Notice, _ int) model.ID { return n.ID })...)
	messages, badMessages := tx.Messages().OfMatches(ids(func(f model.Facts) []model.ID { return lo.Ternary(f.Message == "", nil, []model.ID{f.Match}) })...)
	written := lo.GroupBy(messages, func(m model.Message) model.ID { return m.MatchID })
	var regarding []Objection
	if len(toldOf) > 0 && badToldOf == nil {
		regarding, badToldOf = Objections(tx, slices.Collect(maps.Values(toldOf)))
	}
	objected := lo.KeyBy(regarding, func(o Objection) model.ID { return o.ID })
	matches := lo.GroupBy(fixtures, func(f model.Fixture) model.ID { return f.ID })
	return lo.Map(notices, func(stored model.Notice, _ int) Notice {
		f := stored.Facts
		n := Notice{
			Notice: stored, Club: clubs[stored.ClubID], Tournament: tournaments[f.Tournament], Event: events[f.Event], League: leagues[f.League],
			Announcement: texts[f.Announcement], By: players[f.By], Players: lo.Map(f.Players, func(id model.ID, _ int) model.Player { return players[id] }),
			Actor: actors[person{stored.ClubID, f.Actor}], Objection: lo.Ternary(f.Objection != "", toldOf[f.Objection], madeTo[stored.ID]),
		}
		n.Messages, n.Partners = messagesTold(stored, written[f.Match]), [2]model.Player{players[f.Partners[0]], players[f.Partners[1]]}
		if o, found := objected[f.Objection]; found {
			n.Objected = &o.To
		}
		if found := matches[cmp.Or(f.Match, f.Tie)]; found != nil {
			n.Fixture = found[0]
		}
		return n
	}), cmp.Or(badClubs, badTournaments, badFixtures, badEvents, badLeagues, badTexts, badPlayers, badActors, badToldOf, badMadeTo, badMessages)
}

func messagesTold(n model.Notice, inMatch []model.Message) []model.Message {
	last, i, found := lo.FindIndexOf(inMatch, func(m model.Message) bool { return m.ID == n.Facts.Message })
	if !found || n.Kind != model.MessagesReported {
		return lo.Ternary(found, []model.Message{last}, nil)
	}
	return lo.Filter(inMatch[:i+1], func(m model.Message, _ int) bool { return m.FromID == last.FromID && m.ToID == last.ToID })
}

// Stale reports whether a reminder for a webhook has come too late to be sent, or recalls what is no longer so.
func (n Notice) Stale(now model.Instant) bool {
	switch {
	case n.StaleAt.IsZero():
		return false
	case n.StaleAt.Passed(now) || n.Tournament.State == model.Cancelled:
		return true
	case n.Facts.Match != "":
		return !n.Fixture.Ready() || n.Fixture.StartsAt != n.Facts.StartsAt || n.Fixture.Deadline != n.Facts.Deadline
	case n.Facts.Event != "":
		return n.Event.Cancelled() || n.Event.StartsAt != n.Facts.StartsAt
	}
	return n.Facts.StartsAt != n.Tournament.DrawDueAt && n.Facts.StartsAt != n.Tournament.NextRoundAt
}

// About is the name of what the notice concerns.
func (n Notice) About() string {
	return cmp.Or(n.Tournament.Name, n.Event.Name, n.League.Name, n.Club.Name)
}

// Path is the page on which to act on the notice.
func (n Notice) Path() string {
	switch {
	case n.Kind == model.Applied || n.Kind == model.Claimed:
		return "/clubs/" + n.Club.Slug + "/members"
	case n.Kind == model.Invited || n.Kind == model.InvitationTaken || n.Kind == model.OpponentWaiting || n.Kind == model.Late || n.Kind == model.YourTurn:
		return "/play/" + string(n.Facts.Match)
	case n.Kind == model.Messaged:
		return "/messages/" + string(n.Facts.Match)
	case n.Kind == model.MessagesReported:
		return "/players/" + string(n.By.ID)
	case n.Kind == model.ObjectionAnswered && n.Club.Slug == model.OpenClub: // which has no members to read its objections
		return NoticePath(n.ID)
	case n.Kind == model.Overdue:
		return "/clubs/" + n.Club.Slug + "/overdue"
	case n.Facts.Objection != "":
		return "/clubs/" + n.Club.Slug + "/objections"
	case n.Facts.Tie != "":
		return "/ties/" + string(n.Facts.Tie)
	case n.Facts.Chouette != "":
		return "/chouettes/" + string(n.Facts.Chouette)
	case n.Facts.Posting != "" && n.Tournament.State != model.Registration:
		return "/players/" + string(n.By.ID) + "/statement"
	case n.Facts.Import != "" || n.Kind == model.ResultDeleted && n.Fixture.ID == "":
		return "/players/" + string(n.reader().ID)
	case slices.Contains(model.SheetKinds(), n.Kind) || n.Facts.Match != "" && n.Facts.Length == 0:
		return "/sheets/" + string(n.Facts.Match)
	case n.Fixture.ID != "" || slices.Contains(model.ResultKinds(), n.Kind):
		return "/matches/" + string(n.Facts.Match)
	case n.Tournament.ID != "":
		return "/tournaments/" + string(n.Tournament.ID)
	case n.Event.ID != "":
		return "/events/" + string(n.Event.ID)
	case n.League.ID != "":
		return "/leagues/" + string(n.League.ID)
	}
	return "/clubs/" + n.Club.Slug
}

// reader is the player whom a notice about their own record is for.
func (n Notice) reader() model.Player {
	if i := slices.IndexFunc(n.Players, func(p model.Player) bool { return p.AccountID == n.AccountID }); i >= 0 {
		return n.Players[i]
	}
	return n.By
}

// MayObject reports whether the reader can object to the notice, and has not yet.
func (n Notice) MayObject() bool { return n.Kind.Objectable() && n.Objection.ID == "" }

// NoticePath is the address of a notice's own page, on which its reader can object to it.
func NoticePath(id model.ID) string { return "/notices/" + string(id) }

// HowToObject is the paragraph that ends a message outside the site, or nothing if there is nothing to object to.
func (n Notice) HowToObject(l i18n.Language, site string) string {
	if !n.Kind.Objectable() {
		return ""
	}
	return "\n\n" + l.T("letter.object", "Link", site+NoticePath(n.ID))
}
