package kit

import (
	"context"

	"github.com/zaryclub/zary/internal/app/clubs"
	"github.com/zaryclub/zary/internal/app/tournaments"
	"github.com/zaryclub/zary/internal/core/access"
	"github.com/zaryclub/zary/internal/model"
)

// ForAccounts guards a page that calls no use case until it is posted.
func ForAccounts(show Handler) Handler {
	return func(r *Request) error {
		if err := r.Caller().NeedAccount(); err != nil {
			return err
		}
		return show(r)
	}
}

// InClub finds the address's club, for a visitor who must have the role in it.
func InClub(c clubs.Clubs, role model.Role, next func(*Request, access.Club) error) Handler {
	return func(r *Request) error {
		club, err := c.Get(r.Ctx(), r.Slug(), role)
		if err != nil {
			return err
		}
		return next(r, club)
	}
}

// InWhole is [InTournament] with all of the tournament read.
func InWhole(c tournaments.Tournaments, role model.Role, next func(*Request, tournaments.Whole) error) Handler {
	return Find(c.Whole, role, next)
}

// Find finds what the address's id names, for a visitor who must have the role in its club.
func Find[T any](find func(context.Context, model.ID, model.Role) (T, error), role model.Role, next func(*Request, T) error) Handler {
	return func(r *Request) error {
		found, err := find(r.Ctx(), r.ID(), role)
		if err != nil {
			return err
		}
		return next(r, found)
	}
}

// InTournament finds the address's tournament, for a visitor who must have the
// role in its club.
func InTournament(c tournaments.Tournaments, role model.Role, next func(*Request, tournaments.Summary) error) Handler {
	return Find(c.Get, role, next)
}
