package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/platform/i18n"
	"github.com/zaryclub/zary/internal/store"
)

// LogLine is an entry of a tournament's audit log, as an [i18n.Phrase].
type LogLine struct {
	model.AuditEntry
	// By is the nickname of who did it, and empty for the scheduler.
	By string
	// Names are those of the details' players; one who has been removed has none.
	Names []string
	Zone  *time.Location
}

// Log shows audit entries, in the same order.
func Log(tx store.Tx, club model.Club, entries []model.AuditEntry) ([]LogLine, error) {
	var accountIDs, playerIDs, teamIDs []model.ID
	for _, e := range entries {
		accountIDs, playerIDs = append(accountIDs, e.AccountID), append(playerIDs, e.Details.Players...)
		playerIDs, teamIDs = append(playerIDs, e.Details.Partners...), append(teamIDs, e.Details.Teams...)
	}
	accounts, err := tx.Accounts().ByIDs(accountIDs)
	if err != nil {
		return nil, err
	}
	teams, err := tx.Teams().Names(teamIDs)
	if err != nil {
		return nil, err
	}
	players, err := tx.Players().Mentioned(playerIDs)
	lines := make([]LogLine, len(entries))
	for i, e := range entries {
		lines[i] = LogLine{AuditEntry: e, By: accounts[e.AccountID].Nick, Zone: club.Zone()}
		for n, id := range e.Details.Players {
			name := players[id].Name
			if partner := lo.NthOrEmpty(e.Details.Partners, n); partner != "" {
				name = model.Entrant{}.Of(players[id].Person(), players[partner].Person()).Name
			}
			lines[i].Names = append(lines[i].Names, cmp.Or(teams[lo.NthOrEmpty(e.Details.Teams, n)], name))
		}
	}
	return lines, err
}

// In says in a sentence what was done.
func (line LogLine) In(l i18n.Language) string {
	d := line.Details
	names := make([]string, len(line.Names))
	for i, name := range line.Names {
		if names[i] = name; name == "" {
			names[i] = l.T("log.somebody")
		}
	}
	settings := make([]string, len(d.Settings))
	for i, name := range d.Settings {
		settings[i] = l.T("setting." + name)
	}
	ending := func(s *model.Score) string {
		switch {
		case s == nil:
			return ""
		case s.DoubleNoShow:
			return l.T("match.neither_came", "First", names[0], "Second", names[1])
		}
		text := l.T("match.beat", "Winner", names[s.WinnerSide], "Loser", names[1-s.WinnerSide])
		if s.Walkover {
			return text + " (" + l.T("match.walkover_mark") + ")"
		} else if s.LoserScore != nil {
			return fmt.Sprintf("%s (%d–%d)", text, d.Number, *s.LoserScore)
		}
		return text
	}
	return l.T("log."+line.Action, "Names", strings.Join(names, ", "), "Pair", strings.Join(names, " — "), "Number", d.Number,
		"Value", d.Value, "Settings", strings.Join(settings, "; "), "Was", ending(d.Was), "Now", ending(d.Now),
		"Time", i18n.Moment(d.At.In(line.Zone)))
}
