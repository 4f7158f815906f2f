// Package paths builds the addresses of pages.
package paths

import (
	"net/url"
	"path"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/view"
)

// Play is the address of an online match's page, or of one below it.
func Play(id model.ID, below ...string) string { return Under("/play/"+string(id), below) }

// Club is the address of a club's page, or of one below it.
func Club(slug string, below ...string) string { return Under("/clubs/"+slug, below) }

// Tournament is the address of a tournament's page, or of one below it.
func Tournament(id model.ID, below ...string) string {
	return Under("/tournaments/"+string(id), below)
}

// Match is the address of a match's page, or of one below it.
func Match(id model.ID, below ...string) string { return Under("/matches/"+string(id), below) }

// Entry is the address of an entry's page, or of one below it.
func Entry(e model.Entry, below ...string) string {
	return Under(Tournament(e.TournamentID, "entries", string(e.ID)), below)
}

// Event is the address of an event's page, or of one below it.
func Event(id model.ID, below ...string) string { return Under("/events/"+string(id), below) }

// Series is the address of a series' page, or of one below it.
func Series(id model.ID, below ...string) string { return Under("/series/"+string(id), below) }

// League is the address of a league's page, or of one below it.
func League(id model.ID, below ...string) string { return Under("/leagues/"+string(id), below) }

// Season is the address of a season's page, or of one below it.
func Season(id model.ID, below ...string) string { return Under("/seasons/"+string(id), below) }

// Desk is where a tournament is run from, which before the draw and for a ladder is its own page.
func Desk(t model.Tournament) string {
	if t.StartedAt.IsZero() || t.Format == model.Ladder {
		return Tournament(t.ID)
	}
	return Tournament(t.ID, "desk")
}

// Player is the address of a player's page, or of one below it.
func Player(id model.ID, below ...string) string { return Under("/players/"+string(id), below) }

// TournamentOf is the address of a match's tournament, or of a friendly itself.
func TournamentOf(m view.Match) string {
	if m.Tournament == nil {
		return Match(m.ID)
	}
	return Tournament(m.Tournament.ID)
}

// Under joins parts onto an address.
func Under(base string, parts []string) string { return path.Join(base, path.Join(parts...)) }

// WithNext is an address that leads on to next once it has done its job.
func WithNext(address, next string) string {
	if next == "/" || next == "" {
		return address
	}
	return address + "?next=" + url.QueryEscape(next)
}

// Sheet is the address of a live score sheet, or of one below it.
func Sheet(id model.ID, below ...string) string { return Under("/sheets/"+string(id), below) }

// Join is where somebody joins a club and finds their name, on the way to next.
func Join(slug, next string) string { return WithNext(Club(slug, "join"), next) }

// Computer is where a match against the computer is set up, and posted to.
const Computer = "/play/computer"

// Lesson is the address of a lesson.
func Lesson(slug string) string { return "/learn/" + slug }

// Import is where a club uploads a table of that kind.
func Import(slug string, kind model.ImportKind) string {
	if kind.OfFederation() {
		return Federation(slug, "import", string(kind))
	}
	if kind == model.ResultsImport {
		return Club(slug, "import")
	}
	return Club(slug, "import", string(kind))
}

// Messages is the address of a match's messages.
func Messages(match model.ID) string { return "/messages/" + string(match) }

// Chouette is the address of a chouette's page, or of one below it.
func Chouette(id model.ID, below ...string) string { return Under("/chouettes/"+string(id), below) }

// Team is the address of a team's page.
func Team(id model.ID) string { return "/teams/" + string(id) }

// Tie is the address of the page of two teams' boards.
func Tie(id model.ID) string { return "/ties/" + string(id) }

// Entrant is the address of the page that says most about an entrant's people: a player's, a team's, or a pair's entry.
func Entrant(e model.Entry) string {
	switch e.Kind() {
	case model.Teams:
		return Team(e.TeamID)
	case model.Pairs:
		return Entry(e)
	}
	return Player(e.PlayerID)
}

func Federation(slug string, below ...string) string { return Under("/federations/"+slug, below) }

func Person(id model.ID, below ...string) string { return Under("/people/"+string(id), below) }

// Career is the page of an account's play in all clubs.
func Career(account model.ID) string { return "/accounts/" + string(account) }

// Home is a club's own page or, if it is a federation, that.
func Home(club model.Club) string {
	if club.IsFederation() {
		return Federation(club.Slug)
	}
	return Club(club.Slug)
}

// Library is the address of the visitor's own matches, or of a page below them.
func Library(below ...string) string { return Under("/study/matches", below) }
