package api_test

import (
	"testing"
	"time"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestDeletingAClubLeavesNothingOfIt(t *testing.T) {
	EachSite(t, func(_ *testing.T, s *Site) {
		neighbour := s.Account("Neighbour").Club("next-door", "A", "B")
		neighbour.Play("A", "B", nil)
		unchanged := s.Unchanged("accounts", "credentials", "audit_entries", "throttles")
		club, zebulon, cup := s.LivedInClub()
		club.Member("member", "member")
		scheduling(club)
		moving(s, club)
		s.Wait(0)
		club.Refused(422, "type_to_confirm", "DELETE "+club.Path, nil)
		club.Do("DELETE "+club.Path+"?confirm=ararat", nil)
		club.Refused(404, "no_club", "GET "+club.Path, nil)
		zebulon.Refused(404, "no_club", "GET "+cup, nil)
		Equal(t, "a member's clubs", len(zebulon.Items("/me/clubs")), 0)
		zebulon.Do("DELETE /me/picture", nil)
		club.Do("DELETE /clubs/union?confirm=union", nil)
		s.Audit()
		s.Wait(0)
		unchanged("a club that came and went")
		s.Wait(30 * 24 * time.Hour)
	})
}
