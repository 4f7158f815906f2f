package clubs_test

import (
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestAClubKeepsAnOwner(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		own := club.Path + "/members/" + club.AccountID
		club.Refused(409, "last_owner", "DELETE "+own, nil)
		club.Refused(409, "last_owner", "PUT "+own, Object{"role": "director"})
		heir := club.Member("Heir", "owner")
		club.Do("DELETE "+own, nil)
		Equal(t, "members", heir.Items(club.Path+"/members").Strings("nick"), []string{"Heir"})
		Equal(t, "the roster", heir.Items(club.Path+"/players").Strings("name"), []string{"Heir", "Owner"})
	})
}

func TestARemovedMemberStaysOut(t *testing.T) {
	EachSite(t, func(_ *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		club.Do("PATCH "+club.Path, Object{"admission": "private"})
		invite := func() string {
			return "POST /invitations/" + club.Do("POST "+club.Path+"/invitations", nil).String("secret") + "/accept"
		}
		first, removed, leaver := invite(), s.Account("Removed"), s.Account("Leaver")
		player := "/players/" + removed.Do(first, nil).String("player_id")
		leaver.Do(first, nil)
		club.Do("DELETE "+club.Path+"/members/"+removed.AccountID, nil)
		leaver.Do("DELETE "+club.Path+"/members/"+leaver.AccountID, nil)

		removed.Refused(404, "bad_invitation", first, nil)
		leaver.Do(first, nil)
		club.Do("PATCH "+club.Path, Object{"admission": "approval"})
		removed.Refused(403, "needs_role", "PATCH "+player, Object{"name": "Insult"})
		removed.Do(invite(), nil)
	})
}

func TestOneNameIsOnePlayerHoweverItIsTyped(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat", "Zoe", "İlker Aydın", "Çelik", "Ivan")
		Equal(t, "found", club.Items(club.Path+"/players?q=ilker").Strings("name"), []string{"İlker Aydın"})
		Equal(t, "entered", club.Do("POST "+club.Cup(0, nil)+"/entries", Object{"name": "İLKER AYDIN"}).String("player_id"), club.Players["İlker Aydın"])
		Equal(t, "sorted", club.Items(club.Path+"/players").Strings("name"), []string{"Çelik", "İlker Aydın", "Ivan", "Owner", "Zoe"})
	})
}
