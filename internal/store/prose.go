package store

import (
	"database/sql"
	"strings"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/internal/model"
)

// Prose is the free text that people have written in the clubs, which may name anybody.
type Prose Tx

// Prose gives the queries for the free text.
func (tx Tx) Prose() Prose { return Prose(tx) }

// Rewrite passes all of a club's free text through a function, and stores what that changes.
func (s Prose) Rewrite(club model.ID, rewrite func(string) string) error {
	for _, place := range []string{
		"announcements text", "postings note", "sheets objection", "objections text answer", "tournaments name about", "events name about venue",
		"series name about venue", "leagues name about", "seasons name", "teams name", "clubs about", "messages text",
	} {
		words := strings.Fields(place)
		for _, column := range words[1:] {
			where := lo.Ternary(words[0] == "clubs", "id", "club_id") + " = @id"
			if err := s.rewrite(words[0], "id", column, where, club, rewrite); err != nil {
				return err
			}
		}
	}
	for _, place := range [][3]string{{"entries", "id", "apart"}, {"entries", "id", "title"}, {"partner_requests", "tournament_id || player_id", "title"}} {
		if err := s.rewrite(place[0], place[1], place[2], "tournament_id IN (SELECT id FROM tournaments WHERE club_id = @id)", club, rewrite); err != nil {
			return err
		}
	}
	if err := s.rewrite("club_studies", "club_id", "note", "club_id = @id", club, rewrite); err != nil {
		return err
	}
	return s.rekeyTournaments(club)
}

// rekeyTournaments keeps a name that has been taken out of a tournament's from finding it.
func (s Prose) rekeyTournaments(club model.ID) error {
	tournaments, err := all[model.Tournament](s.db.Select("id, name, search_key").Where("club_id = ?", club))
	for i := 0; i < len(tournaments) && err == nil; i++ {
		if t := tournaments[i].WithKeys(); t.SearchKey != tournaments[i].SearchKey {
			err = s.db.Exec("UPDATE tournaments SET search_key = ? WHERE id = ?", t.SearchKey, t.ID).Error
		}
	}
	return err
}

// RewriteTranscripts is [Prose.Rewrite] for those of a player's matches, stored or waiting on a sheet.
func (s Prose) RewriteTranscripts(player model.ID, rewrite func(string) string) error {
	sheets, err := all[model.Sheet](s.db.Where("(first_id = ? OR second_id = ?) AND transcript IS NOT NULL", player, player))
	for i := 0; i < len(sheets) && err == nil; i++ {
		if moves := sheets[i].Transcript; moves != nil {
			moves.Text = rewrite(moves.Text)
			err = s.db.Model(&sheets[i]).Select("transcript").Updates(&sheets[i]).Error
		}
	}
	if err != nil {
		return err
	}
	return s.rewrite("transcripts", "result_id", "text", "result_id IN (SELECT id "+referencesIn("results")[0].rows("= @id")+")", player, rewrite)
}

func (s Prose) rewrite(table, key, column, where string, id model.ID, rewrite func(string) string) error {
	type written struct {
		ID   model.ID
		Text string
	}
	rows, err := rawAll[written](s.db, "SELECT "+key+" AS id, "+column+" AS text FROM "+table+" WHERE "+column+" <> '' AND "+where, sql.Named("id", id))
	for i := 0; i < len(rows) && err == nil; i++ {
		if text := rewrite(rows[i].Text); text != rows[i].Text {
			err = s.db.Exec("UPDATE "+table+" SET "+column+" = ? WHERE "+key+" = ?", text, rows[i].ID).Error
		}
	}
	return err
}
