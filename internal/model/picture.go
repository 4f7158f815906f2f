package model

// Picture is a club's logo or a person's photograph. A new one gets a new id, so browsers may keep each for good.
type Picture struct {
	ID, ClubID, AccountID ID
	MediaType             string
	Data                  []byte `gorm:"serializer:json"`
}

// PicturePath is a picture's address within the site, or empty if there is none.
func PicturePath(id ID) string {
	if id == "" {
		return ""
	}
	return "/pictures/" + string(id)
}
