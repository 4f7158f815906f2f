package pictures_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"io"
	"net/http"
	"slices"
	"testing"

	. "github.com/zaryclub/zary/internal/test/testkit"
)

func fetch(t *testing.T, s *Site, path string) (status int, file []byte) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, s.URL+path, nil)
	Check(t, err)
	answer, err := http.DefaultClient.Do(request)
	Check(t, err)
	defer answer.Body.Close()
	file, err = io.ReadAll(answer.Body)
	Check(t, err)
	return answer.StatusCode, file
}

func decoded(t *testing.T, s *Site, path string) image.Image {
	_, file := fetch(t, s, path)
	if bytes.Contains(file, []byte("secret")) {
		t.Error("a part of the uploaded file is served")
	}
	shown, _, err := image.Decode(bytes.NewReader(file))
	Check(t, err)
	return shown
}

func TestALogoIsShrunkReplacedAndAsPrivateAsItsClub(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		club := s.Account("Owner").Club("ararat")
		first := club.Do("PUT "+club.Path+"/logo", append(PNG(1024, 512), "<script>secret</script>"...)).String("logo")
		logo := decoded(t, s, first)
		_, _, _, alpha := logo.At(200, 10).RGBA()
		Equal(t, "its size and transparency", []any{logo.Bounds().Size(), alpha}, []any{image.Pt(256, 128), uint32(0)})

		second := club.Do("PUT "+club.Path+"/logo", PNG(10, 10)).String("logo")
		Equal(t, "after a change of settings", club.Do("PATCH "+club.Path, Object{"admission": "private"}).String("logo"), second)
		for _, path := range []string{first, second} {
			status, _ := fetch(t, s, path)
			Equal(t, "a guest's status", status, http.StatusNotFound)
		}
		club.Do("DELETE "+club.Path+"/logo", nil)
		Equal(t, "once removed", club.Get(club.Path).At("logo"), nil)
	})
}

// sideways is a JPEG whose left half is white, with the tag by which a phone says that it must be turned clockwise.
func sideways(t *testing.T) []byte {
	drawn := image.NewGray(image.Rect(0, 0, 64, 64))
	for i := range drawn.Pix {
		drawn.Pix[i] = byte(255 * (1 - i%64/32))
	}
	var file bytes.Buffer
	Check(t, jpeg.Encode(&file, drawn, nil))
	const exif = "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00secret"
	return slices.Concat(file.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), file.Bytes()[2:])
}

func TestAPhotographIsTurnedUprightAndLosesItsTags(t *testing.T) {
	EachSite(t, func(t *testing.T, s *Site) {
		anna := s.Account("Anna")
		path := anna.Do("PUT /me/picture", sideways(t)).String("picture")
		portrait := decoded(t, s, path)
		top, _, _, _ := portrait.At(200, 20).RGBA()
		bottom, _, _, _ := portrait.At(20, 200).RGBA()
		Equal(t, "white above, and black below", []bool{top > 0xe000, bottom < 0x2000}, []bool{true, true})
		s.Admin().Do("DELETE /accounts/"+anna.AccountID, nil)
		status, _ := fetch(t, s, path)
		Equal(t, "once the account is deleted", status, http.StatusNotFound)
	})
}

func TestABadImageIsRefusedWithItsCause(t *testing.T) {
	anna := NewSite(t, SQLite(t)).Account("Anna")
	kept := anna.Do("PUT /me/picture", PNG(1, 9000)).String("picture")
	huge := PNG(8, 8)
	binary.BigEndian.PutUint64(huge[16:], 9000<<32|9000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for code, file := range map[string][]byte{
		"not_a_picture": []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), "picture_damaged": PNG(300, 300)[:200], "picture_too_large": huge,
	} {
		anna.Refused(422, code, "PUT /me/picture", file)
	}
	Equal(t, "a file past the limit", anna.Send("PUT /me/picture", make([]byte, 13<<20)).Status, 413)
	Equal(t, "the picture stays", anna.Get("/me").String("picture"), kept)
}
