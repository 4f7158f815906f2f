package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zaryclub/zary/internal/conduct"
	"github.com/zaryclub/zary/internal/i18n"
	"github.com/zaryclub/zary/internal/sift"
	"github.com/zaryclub/zary/internal/store"
)

// Notice is a notice with what it names. It is put into words only now, in its reader's language.
type Notice struct {
	store.Notice
	Club store.Club
	// Each of these is zero unless the notice is about one, and it is still there.
	Tournament   store.Tournament
	Fixture      store.Fixture
	Event        store.Event
	League       store.League
	Announcement store.Announcement
	Players      []store.Player
	By           store.Player
}

// Notices shows notices, in the same order.
func Notices(tx store.Tx, notices []store.Notice) ([]Notice, error) {
	ids := func(of func(store.Facts) []store.ID) (all []store.ID) {
		for _, n := range notices {
			all = append(all, sift.Where(of(n.Facts), func(id store.ID) bool { return id != "" })...)
		}
		return all
	}
	clubs, badClubs := tx.Clubs().ByIDs(sift.Each(notices, func(n store.Notice) store.ID { return n.ClubID }))
	tournaments, badTournaments := tx.Tournaments().ByIDs(ids(func(f store.Facts) []store.ID { return []store.ID{f.Tournament} }))
	fixtures, badFixtures := tx.Fixtures().ByIDs(ids(func(f store.Facts) []store.ID { return []store.ID{f.Match} }))
	events, badEvents := tx.Events().ByIDs(ids(func(f store.Facts) []store.ID { return []store.ID{f.Event} }))
	leagues, badLeagues := tx.Leagues().ByIDs(ids(func(f store.Facts) []store.ID { return []store.ID{f.League} }))
	texts, badTexts := tx.Announcements().ByIDs(ids(func(f store.Facts) []store.ID { return []store.ID{f.Announcement} }))
	players, badPlayers := tx.Players().Mentioned(ids(func(f store.Facts) []store.ID { return append([]store.ID{f.By}, f.Players...) }))
	matches := sift.Group(fixtures, func(f store.Fixture) store.ID { return f.ID })
	return sift.Each(notices, func(stored store.Notice) Notice {
		f := stored.Facts
		n := Notice{
			Notice: stored, Club: clubs[stored.ClubID], Tournament: tournaments[f.Tournament], Event: events[f.Event], League: leagues[f.League],
			Announcement: texts[f.Announcement], By: players[f.By], Players: sift.Each(f.Players, func(id store.ID) store.Player { return players[id] }),
		}
		if found := matches[f.Match]; found != nil {
			n.Fixture = found[0]
		}
		return n
	}), cmp.Or(badClubs, badTournaments, badFixtures, badEvents, badLeagues, badTexts, badPlayers)
}

// Stale reports whether the notice has come too late to be sent, or recalls what is no longer so.
func (n Notice) Stale(now store.Instant) bool {
	switch {
	case n.StaleAt.IsZero():
		return false
	case n.StaleAt.Passed(now) || n.Tournament.State == store.Cancelled:
		return true
	case n.Facts.Match != "":
		return !n.Fixture.Ready() || n.Fixture.StartsAt != n.Facts.StartsAt || n.Fixture.Deadline != n.Facts.Deadline
	case n.Facts.Event != "":
		return n.Event.Cancelled() || n.Event.StartsAt != n.Facts.StartsAt
	}
	return n.Facts.StartsAt != n.Tournament.DrawDueAt && n.Facts.StartsAt != n.Tournament.NextRoundAt
}

// Superseded reports whether later news of its event has made the notice untrue. Notices can
// overtake one another, and a person believes the last.
func (n Notice) Superseded() bool {
	switch n.Kind {
	case store.EventCancelled:
		return !n.Event.Cancelled()
	case store.EventChanged, store.EventRestored:
		return n.Event.Cancelled() || n.Event.StartsAt != n.Facts.StartsAt
	}
	return false
}

// About is the name of what the notice concerns.
func (n Notice) About() string {
	return cmp.Or(n.Tournament.Name, n.Event.Name, n.League.Name, n.Club.Name)
}

// Path is the page on which to act on the notice.
func (n Notice) Path() string {
	switch {
	case n.Kind == store.Applied || n.Kind == store.Claimed:
		return "/clubs/" + n.Club.Slug + "/members"
	case n.Kind == store.Invited || n.Kind == store.InvitationTaken || n.Kind == store.OpponentWaiting || n.Kind == store.Late:
		return "/play/" + string(n.Facts.Match)
	case n.Kind == store.Overdue:
		return "/clubs/" + n.Club.Slug + "/overdue"
	case n.Kind.Topic() == store.Confirmations:
		return "/sheets/" + string(n.Facts.Match)
	case n.Fixture.ID != "":
		return "/matches/" + string(n.Fixture.ID)
	case n.Tournament.ID != "":
		return "/tournaments/" + string(n.Tournament.ID)
	case n.Event.ID != "":
		return "/events/" + string(n.Event.ID)
	case n.League.ID != "":
		return "/leagues/" + string(n.League.ID)
	}
	return "/clubs/" + n.Club.Slug
}

// Headline says in one line what has happened.
func (n Notice) Headline(l i18n.Language) string {
	names := sift.Each(n.Players, func(p store.Player) string { return cmp.Or(p.Name, l.T("log.somebody")) })
	return l.T("headline."+string(n.Kind), "Pair", strings.Join(names, " — "), "By", cmp.Or(n.By.Name, l.T("log.somebody")),
		"Table", n.Facts.Table, "Round", n.Facts.Round, "Number", n.Facts.Count)
}

// Details are the lines that go with the headline.
func (n Notice) Details(l i18n.Language) (lines []string) {
	add := func(holds bool, key string, args ...any) {
		if holds {
			lines = append(lines, l.T(key, args...))
		}
	}
	f, zone := n.Facts, n.Club.Zone()
	pending := !slices.Contains([]store.NoticeKind{store.ChallengeForfeited, store.ChallengeWithdrawn, store.WalkoverGiven, store.BothForfeited}, n.Kind)
	if pending && n.Fixture.ID != "" && n.Fixture.Kind != store.LadderStage {
		lines = append(lines, conduct.RoundName(n.Fixture).In(l)+" · "+l.T("match.to", "Count", f.Length))
	}
	add(pending && n.Fixture.Kind == store.LadderStage, "detail.length", "Length", l.T("match.to", "Count", f.Length))
	add(pending && !f.StartsAt.IsZero(), "detail.starts", "Time", i18n.Moment(f.StartsAt.In(zone)))
	add(n.Kind == store.OpponentWaiting && f.Count > 0, "detail.lateness")
	add(n.Kind == store.TimeSet && f.StartsAt.IsZero(), "detail.no_time")
	add(pending && !f.Deadline.IsZero(), "detail.deadline", "Time", i18n.Moment(f.Deadline.In(zone)))
	add(n.Kind == store.Challenged, "detail.answer")
	add(n.Event.Venue != "" && n.Kind != store.EventCancelled && n.Kind != store.Announced, "detail.venue", "Venue", n.Event.Venue)
	if n.Announcement.Text != "" {
		lines = append(lines, n.Announcement.Text)
	}
	return lines
}

// Text is the whole notice, in plain text.
func (n Notice) Text(l i18n.Language) string {
	heading := strings.Join(slices.Compact([]string{n.About(), n.Club.Name}), " · ")
	return strings.Join(append([]string{n.Headline(l), heading}, n.Details(l)...), "\n")
}
