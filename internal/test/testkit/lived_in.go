package testkit

// LivedInClub makes a club in which Zebulon has had a part in everything. It also returns him, and a finished tournament that he played.
func (s *Site) LivedInClub() (club *Club, zebulon *Client, cup string) {
	club = s.Account("Owner").Club("ararat", "Anna", "Twin")
	zebulon = s.SignedIn(s.Guest().Do("POST /accounts", Object{"nick": "Zebulon", "email": "zebulon@example.org", "password": "six and five", "accept_terms": true}))
	id := zebulon.Do("POST "+club.Path+"/members", nil).ID()
	club.Players["Zebulon"] = id
	own := Object{"player_id": id}
	club.Do("PUT /players/"+id+"/opening", Object{"rating": 1600, "experience": 40})
	club.Do("POST "+club.Path+"/imports/results", []byte("date,winner,loser,length\n2026-01-05,Zebulon,Anna,5\n2026-01-06,Anna,Twin,7"))
	moves := `; [Event "Zebulon's night"]` + "\n" + Transcript("Zebulon", "Anna")
	club.Play("Zebulon", "Anna", Object{"length": 3, "stake": 5, "result": Object{"transcript": moves}})
	zebulon.Do("POST "+club.Path+"/matches", club.Friendly("Zebulon", "Anna", Object{"length": 3, "result": Object{"transcript": moves}}))
	club.Do("POST "+club.Path+"/money-sessions", Object{"variant": "short", "stake": 2, "player_ids": []string{id, club.Players["Anna"]}, "games": []Object{{"winner_id": id, "kind": "mars", "cube": 2}}})
	club.Do("POST "+club.Path+"/postings", Object{"kind": "settlement", "from_id": id, "amount": 7, "note": "cash from ZEBULON"})
	club.Do("POST "+club.Path+"/postings", Object{"kind": "transfer", "from_id": id, "to_id": club.Players["Twin"], "amount": 3})

	cup = club.Cup(3, Object{"fee": 10, "name": "Zebulon Cup"})
	zebulon.Do("POST "+cup+"/entries", nil)
	club.Do("POST "+cup+"/start", nil)
	club.PlayOut(cup)
	chouette := club.Chouette("Zebulon", "P1", "P2")
	chouette["games"] = []Object{club.ChouetteGame("crew", 2, "P1", "P2")}
	club.Do("POST "+club.Path+"/chouettes", chouette)
	coming := club.Cup(1, Object{"fee": 4})
	club.Do("DELETE "+coming+"/entries/"+club.Do("POST "+coming+"/entries", Object{"name": "Twin"}).ID(), nil)
	club.Do("POST "+coming+"/entries", own)

	doubles := club.Cup(0, Object{"side": "pair", "fee": 7})
	club.Do("POST "+doubles+"/entries", Object{"player_ids": club.IDs("P1", "Zebulon"), "name": "Zebulon's Own"})
	club.Pair(doubles, "P2", "P3")
	club.Do("POST "+doubles+"/start", nil)
	club.PlayOut(doubles)
	zebulon.Do("POST "+club.Cup(0, Object{"side": "pair"})+"/partner-requests", Object{"name": "Zebulon and Co"})
	teams := club.Cup(0, Object{"side": "team", "boards": 3, "format": "round-robin"})
	for name, squad := range map[string][]string{"Zebulon United": club.IDs("P1", "Zebulon"), "Rivals": club.IDs("P2", "P3", "Anna")} {
		club.Do("POST "+teams+"/entries", Object{"team_id": club.Do("POST "+club.Path+"/teams", Object{"name": name, "player_ids": squad}).ID()})
	}
	club.Do("POST "+teams+"/start", nil)
	club.PlayOut(teams)
	reserves := club.Do("POST "+club.Path+"/teams", Object{"name": "Reserves", "player_ids": club.IDs("Zebulon", "Twin")}).ID()
	club.Do("POST /leagues/"+club.Do("POST "+club.Path+"/leagues", Object{"name": "Of teams", "tournament": Object{"side": "team"}}).ID()+"/players", Object{"team_id": reserves})

	league := "/leagues/" + club.Do("POST "+club.Path+"/leagues", Object{"name": "League"}).ID()
	both, alone := "/events/"+club.Event(nil), "/events/"+club.Event(nil)
	zebulon.Do("PUT "+alone+"/rsvp", Object{"answer": "maybe"})
	for _, name := range []string{"Zebulon", "Twin"} {
		club.Do("POST "+league+"/players", Object{"player_id": club.Players[name]})
		club.Do("PUT "+both+"/rsvp", Object{"answer": "yes", "player_id": club.Players[name]})
	}
	club.Do("POST "+club.Path+"/announcements", Object{"text": "Well played, Zebulon! Write to zebulon@example.org."})
	f := club.Federation("union")
	f.Affiliate(club)
	f.Do("POST "+f.Path+"/rules", Object{"club": "ararat"})
	f.Do("PATCH "+f.Register(club, "Zebulon", "P1", "P2")["Zebulon"], Object{"birth_year": 1970, "titles": []Object{{"name": "Master"}}})
	f.Do("POST "+f.Path+"/imports/matches?name=Open", []byte("date,winner,loser,length\n2026-01-07,Zebulon,P1,5"))
	f.Do("POST "+f.Path+"/imports/places?name=Open", []byte("place,name\n1,Zebulon\n2,P1"))
	zebulon.Do("PUT /me/picture", PNG(8, 8))
	club.Do("PUT "+club.Path+"/logo", PNG(8, 8))
	return club, zebulon, cup
}
