package main

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
)

// door has a crowd arrive at once from one address. Each opens a tournament's form, signs up, mistypes the password, signs in
// and enters. Any refusal but that of the wrong password fails the trial.
func (f *federation) door(ctx context.Context) error {
	cup, err := f.ask(ctx, f.admin, "POST /clubs/"+small+"/tournaments", object{"name": "Open", "variant": "short", "format": "single-elimination", "match_length": 7})
	if err != nil {
		return err
	}
	began := time.Now()
	crowd, ctx := errgroup.WithContext(ctx)
	for n := range f.newcomers {
		crowd.Go(func() error { return f.arrive(ctx, fmt.Sprint("newcomer", n), "/tournaments/"+cup.ID) })
	}
	if err := crowd.Wait(); err != nil {
		return err
	}
	took := time.Since(began).Round(time.Second)
	f.judge(fmt.Sprintf("%d people at one address sign up, sign in and enter", f.newcomers), took.String(), "within 5 min", took <= 5*time.Minute)
	return nil
}

func (f *federation) arrive(ctx context.Context, nick, cup string) error {
	const password = "six and five"
	c, err := dial(ctx, f.host)
	if err != nil {
		return err
	}
	defer c.Close()
	post := func(path string, body object) ([]byte, error) {
		payload, _ := json.Marshal(body) // it is made of strings
		return c.do(request("POST /api/v1"+path, payload, "Content-Type: application/json"))
	}
	if _, err := c.do(request("GET "+cup+"/join", nil)); err != nil {
		return err
	}
	if _, err := post("/accounts", object{"nick": nick, "email": nick + "@example.org", "password": password, "accept_terms": true}); err != nil {
		return err
	}
	var answer struct {
		Status int
		Token  string
	}
	refusal, _ := post("/sessions", object{"login": nick, "password": "five and six"})
	if err := json.Unmarshal(refusal, &answer); err != nil || answer.Status == 429 {
		return fmt.Errorf("a wrong password got %s", refusal)
	}
	session, err := post("/sessions", object{"login": nick, "password": password})
	if err != nil {
		return err
	}
	if err := json.Unmarshal(session, &answer); err != nil {
		return err
	}
	_, err = c.do(call(answer.Token, "POST "+cup+"/entries", object{}))
	return err
}
