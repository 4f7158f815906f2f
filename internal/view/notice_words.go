package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/conduct/naming"
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
)

// names are those of the notice's players. In a payment, the party with no id is the club.
func (n Notice) names(l i18n.Language) []string {
	names := make([]string, len(n.Players))
	for i, p := range n.Players {
		names[i] = cmp.Or(p.Name, l.T(lo.Ternary(n.Facts.Players[i] == "", "holder.club", "log.somebody")))
		if partner := lo.NthOrEmpty(n.Partners[:], i); partner.ID != "" {
			names[i] = model.Entrant{}.Of(p.Person(), partner.Person()).Name
		}
	}
	return names
}

// Headline says in one line what has happened.
func (n Notice) Headline(l i18n.Language) string {
	f, somebody := n.Facts, l.T("log.somebody")
	var posting string
	if f.PostingKind != "" {
		posting = l.T("posting." + string(f.PostingKind))
	}
	return l.T("headline."+string(n.Kind), "Pair", strings.Join(n.names(l), lo.Ternary(f.Posting == "", " — ", " → ")),
		"By", cmp.Or(n.By.Name, somebody), "Actor", cmp.Or(n.Actor, somebody),
		"Table", f.Table, "Round", f.Round, "Number", f.Count, "Amount", n.Club.Money(f.Amount), "Posting", posting)
}

// Details are the lines that go with the headline.
func (n Notice) Details(l i18n.Language) (lines []string) {
	add := func(holds bool, key string, args ...any) {
		if holds {
			lines = append(lines, l.T(key, args...))
		}
	}
	f, zone := n.Facts, n.Club.Zone()
	if n.Objected != nil {
		lines = append(lines, n.Objected.Headline(l))
	}
	if f.Outcome != nil {
		lines = append(lines, n.outcome(l, *f.Outcome))
	}
	if f.Was != nil {
		add(true, "detail.was", "Was", n.outcome(l, *f.Was))
	}
	add(f.Chouette != "" && f.Amount > 0, "chouette.you_get", "Amount", n.Club.Money(f.Amount))
	add(f.Chouette != "" && f.Amount < 0, "chouette.you_pay", "Amount", n.Club.Money(-f.Amount))
	add(f.SidePool != "", "detail.side_pool", "Name", f.SidePool)
	add(f.WasAmount > 0, "detail.was", "Was", n.Club.Money(f.WasAmount))
	add(n.Kind.Objectable() && n.Actor != "", "detail.actor", "Name", n.Actor)
	add(n.Kind == model.Charged && n.Tournament.State == model.Registration, "detail.free_withdrawal")

	for _, m := range n.Messages {
		lines = append(lines, "“"+m.Text+"”")
	}

	pending := !n.Kind.Objectable() && n.Kind != model.ChallengeWithdrawn && f.Message == "" && n.Kind != model.YourTurn
	if pending && n.Fixture.ID != "" && n.Fixture.Kind != model.LadderStage {
		lines = append(lines, naming.Round(n.Fixture).In(l)+" · "+l.T("match.to", "Count", f.Length))
	}
	add(pending && n.Fixture.Sealed, "tie.sealed")
	add(n.Kind == model.Withdrawn && len(n.Players) > 0, "detail.pair_now", "Name", lo.FirstOrEmpty(n.names(l)))
	// A person may read this long after it was made, and must not be given a time that has since changed.
	if n.AccountID != "" && n.Fixture.Ready() && n.Kind != model.TimeProposed {
		f.StartsAt, f.Deadline = n.Fixture.StartsAt, n.Fixture.Deadline
	}
	add(pending && n.Fixture.Kind == model.LadderStage || n.Kind == model.Invited, "detail.length", "Length", l.T("match.to", "Count", f.Length))
	add(n.Kind == model.Invited && f.Amount > 0 && n.WebhookID == "", "detail.stake", "Amount", n.Club.Money(f.Amount))
	add(pending && !f.StartsAt.IsZero(), "detail.starts", "Time", i18n.Moment(f.StartsAt.In(zone)))
	add(n.Kind == model.OpponentWaiting && f.Count > 0, "detail.lateness")
	add(n.Kind == model.TimeSet && f.StartsAt.IsZero(), "detail.no_time")
	add(pending && !f.Deadline.IsZero(), "detail.deadline", "Time", i18n.Moment(f.Deadline.In(zone)))
	add(n.Kind == model.TournamentCancelled && f.Amount > 0, "detail.refunded")
	add(n.Kind == model.Challenged, "detail.answer")
	add(n.Event.Venue != "" && n.Kind != model.EventCancelled && n.Kind != model.Announced, "detail.venue", "Venue", n.Event.Venue)
	if text := n.quotation(); text != "" {
		lines = append(lines, text)
	}
	return lines
}

// quotation is what somebody wrote that the notice passes on.
func (n Notice) quotation() string {
	switch n.Kind {
	case model.Objected:
		return n.Objection.Text
	case model.ObjectionAnswered:
		return n.Objection.Answer
	}
	return n.Announcement.Text
}

// outcome says who won, by what score, and who pays whom.
func (n Notice) outcome(l i18n.Language, o model.Outcome) string {
	names := n.names(l)
	winner, loser := names[o.Winner], names[1-o.Winner]
	line := l.T("match.beat", "Winner", winner, "Loser", loser)
	switch {
	case o.DoubleNoShow:
		return l.T("match.neither_came", "First", names[0], "Second", names[1])
	case o.Walkover:
		line += " (" + l.T("match.walkover_mark") + ")"
	case n.Facts.Length == 0: // a money session, which may end level
		line = fmt.Sprintf("%s %d–%d %s", names[0], o.Points[0], o.Points[1], names[1])
	case o.Points != nil:
		line += fmt.Sprintf(" (%d–%d)", o.Points[o.Winner], o.Points[1-o.Winner])
	}
	if o.Amount > 0 && n.WebhookID == "" { // a webhook may feed the club's chat
		line += "; " + l.T("session.winnings", "Winner", winner, "Loser", loser, "Amount", n.Club.Money(o.Amount))
	}
	return line
}

// Text is the whole notice, in plain text.
func (n Notice) Text(l i18n.Language) string {
	heading := strings.Join(slices.Compact([]string{n.About(), n.Club.Name}), " · ")
	return strings.Join(append([]string{n.Headline(l), heading}, n.Details(l)...), "\n")
}
