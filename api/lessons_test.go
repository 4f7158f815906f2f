package api_test

import (
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func TestLessonsAreReadInEitherLanguage(t *testing.T) {
	guest := NewSite(t, SQLite(t)).Guest()
	for _, slug := range guest.Items("/lessons").Strings("slug") {
		Equal(t, slug+" has blocks", len(guest.Get("/lessons/"+slug).List("blocks")) > 0, true)
	}
	russian := guest.With("Accept-Language", "ru")
	Equal(t, "by the header", russian.Get("/lessons/long").String("title"), "Длинные нарды")
	Equal(t, "by the parameter", russian.Get("/lessons/long?language=en").String("title"), "Long nardy")
	Equal(t, "in the list", guest.Items("/lessons?language=ru")[0].String("title"), "Доска и зары")
	Equal(t, "another language", guest.Send("GET /lessons?language=de", nil).Status, 422)
	guest.Refused(404, "no_such_address", "GET /lessons/chess", nil)

	blocks := guest.Get("/lessons/prime").List("blocks")
	last := blocks[len(blocks)-1]
	Equal(t, "kind", last.String("kind"), "exercise")
	Equal(t, "position", last.String("exercise.position"), "24:2,13:2,10:1,8:3,6:3,5:2,4:2/24:2,13:4,8:3,6:4,5:2")
	Equal(t, "right", last.At("exercise.answers.1.right"), any(true))
	Equal(t, "after", last.String("exercise.answers.1.after"), "24:2,13:1,8:3,7:2,6:3,5:2,4:2/24:2,13:4,8:3,6:4,5:2")
}
