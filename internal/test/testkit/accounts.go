package testkit

// SignUpRequest is the body of POST /accounts for a nickname. The password is "six and five".
func SignUpRequest(nick string) Object {
	return Object{"nick": nick, "email": nick + "@example.com", "password": "six and five", "accept_terms": true}
}

// SignedIn is a client with the token from an answer, such as that to signing up or in.
func (s *Site) SignedIn(session Reply) *Client {
	client := s.Guest()
	client.Token, client.AccountID = session.String("token"), session.String("account.id")
	return client
}
