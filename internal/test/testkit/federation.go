package testkit

import (
	"strings"

	"github.com/zaryclub/zary/internal/model"
)

// Federation is one as its first officer sees it.
type Federation struct {
	*Client
	Path string
	// Own is its club.
	Own *Club
}

// Federation creates one.
func (c *Client) Federation(slug string) *Federation {
	c.t.Helper()
	c.Do("POST /federations", Object{"slug": slug, "name": "Federation " + slug})
	return &Federation{c, "/federations/" + slug, &Club{Client: c, Path: "/clubs/" + slug, Players: map[string]string{}}}
}

// Slug is the club's name in addresses.
func (c *Club) Slug() string { return strings.TrimPrefix(c.Path, "/clubs/") }

// Affiliate gives the word of both sides.
func (f *Federation) Affiliate(club *Club) {
	f.t.Helper()
	club.Do("PUT "+f.Path+club.Path, nil)
	f.Do("PUT "+f.Path+club.Path, nil)
}

// Register adds some players of an affiliated club to the register, and returns the paths of their people by name.
func (f *Federation) Register(club *Club, names ...string) map[string]string {
	f.t.Helper()
	people := map[string]string{}
	for i, id := range club.IDs(names...) {
		people[names[i]] = "/people/" + f.Do("PUT /players/"+id+"/person", Object{"new": true}).ID()
	}
	return people
}

// Ratings are those on the list, by the person's id.
func (f *Federation) Ratings(query string) map[model.ID]float64 {
	f.t.Helper()
	ratings := map[model.ID]float64{}
	for _, line := range f.Items(f.Path + "/leaderboard?limit=1000&" + query) {
		ratings[model.ID(line.String("person_id"))] = line.Number("rating")
	}
	return ratings
}
