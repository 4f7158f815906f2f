package wire

import "github.com/zaryclub/zary/internal/model"

// Limit is how many of something an account or a club may have.
type Limit struct {
	Name  string `json:"name" doc:"What is counted, such as clubs or players."`
	Used  int    `json:"used"`
	Max   int    `json:"max"`
	Usual int    `json:"usual" doc:"The limit that holds until a site administrator sets another."`
}

// LimitOf describes a quota.
func LimitOf(u model.Usage) Limit {
	return Limit{Name: string(u.Quota), Used: u.Used, Max: u.Most, Usual: u.Quota.Usual()}
}

type LimitChange struct {
	Max int `json:"max" minimum:"0" maximum:"1000000000"`
}
