package cube

import "slices"

// How many players a chouette starts with, and may have at once.
const (
	ChouetteLeast = 3
	ChouetteMost  = 12
)

// mostPoints bounds a game's result and a total, so that no sum of them wraps.
const mostPoints = 1 << 50

// ChouetteRules are a money session's, and those of the rotation. Their JSON form is stable.
type ChouetteRules struct {
	Rules
	// BreakEven sends a box last who beats the captain, but loses on the game as a whole.
	BreakEven bool `json:"break_even,omitempty"`
	// PartnerFrom is how many must be playing for the box to take a partner, or 0 if it never may.
	PartnerFrom int `json:"partner_from,omitempty"`
}

// Party is the box or the crew.
type Party string

// The two parties of a chouette.
const (
	Box  Party = "box"
	Crew Party = "crew"
)

// CrewCube is where one player's cube ended. Its JSON form is stable.
type CrewCube struct {
	Player int   `json:"player"`
	Cube   int64 `json:"cube"`
	// DroppedBy refused a double, and pays the value before that offer. It is empty for a cube that was played out.
	DroppedBy Party `json:"dropped_by,omitempty"`
}

// ChouetteGame is one game of a chouette. Its JSON form is stable.
type ChouetteGame struct {
	// Winner and Kind are of the game as it was played out. They are not needed if every cube was dropped.
	Winner Party `json:"winner,omitempty"`
	Kind   Kind  `json:"kind,omitempty"`
	// Cubes has one for each of the crew, in any order.
	Cubes []CrewCube `json:"cubes"`
	// Partner shares the box's result, and has no cube.
	Partner *int `json:"partner,omitempty"`
}

// Rotation is what a game does to the order.
type Rotation string

// The rotations.
const (
	BoxStays        Rotation = "box-stays"         // and the captain goes last
	CaptainTakesBox Rotation = "captain-takes-box" // and the box goes last
	BothGoLast      Rotation = "both-go-last"      // the box behind the captain
)

// Presence is whether a player is in the next game.
type Presence string

// The presences.
const (
	Playing    Presence = "playing"
	SittingOut Presence = "sitting-out"
	Left       Presence = "left"
)

// Chouette is a money session between games, in which one player, the box, plays against all the others. Players are numbered
// from 0 as they first sit down. It is a value, as a [Match] is.
type Chouette struct {
	rules    ChouetteRules
	session  Match
	order    []int // of those who have not left
	presence []Presence
	totals   []int64
}

// NewChouette seats so many players: the box, the captain, and then the queue.
func NewChouette(rules ChouetteRules, players int) (c Chouette, err error) {
	if players < ChouetteLeast || players > ChouetteMost {
		return c, ErrPlayers
	}
	if rules.PartnerFrom < 0 {
		return c, ErrLimit
	}
	c.rules = rules
	c.session, err = NewSession(rules.Rules)
	for player := 0; player < players && err == nil; player++ {
		c, err = c.Set(player, Playing)
	}
	return c, err
}

// Order has those who play the next game: the box, the captain, and then the queue.
func (c Chouette) Order() []int {
	return slices.DeleteFunc(slices.Clone(c.order), func(player int) bool { return c.presence[player] != Playing })
}

// Presences are by player.
func (c Chouette) Presences() []Presence { return slices.Clone(c.presence) }

// Totals are the points that each player has won. They add up to nothing.
func (c Chouette) Totals() []int64 { return slices.Clone(c.totals) }

// MayTakePartner reports whether the box may have one in the next game.
func (c Chouette) MayTakePartner() bool {
	return c.rules.PartnerFrom > 0 && len(c.Order()) >= max(c.rules.PartnerFrom, ChouetteLeast)
}

// Set has a player join, sit out, come back or leave. A newcomer takes the next number. Whoever joins, or returns after
// leaving, goes last; whoever sits out keeps their place.
func (c Chouette) Set(player int, p Presence) (Chouette, error) {
	if p != Playing && p != SittingOut && p != Left {
		return c, ErrNotNow
	}
	if player < 0 || player > len(c.totals) {
		return c, ErrSeat
	}
	next := c.clone()
	if player == len(c.totals) {
		next.presence, next.totals = append(next.presence, Left), append(next.totals, 0)
	}
	if p == Left {
		next.order = without(next.order, player)
	} else if next.presence[player] == Left {
		next.order = append(next.order, player)
	}
	if next.presence[player] = p; len(next.order) > ChouetteMost {
		return c, ErrPlayers
	}
	return next, nil
}

// Score is what the next game would give each player, and do to the order.
func (c Chouette) Score(g ChouetteGame) (points []int64, _ Rotation, _ error) {
	order := c.Order()
	if err := c.checkCrew(order, g); err != nil {
		return nil, "", err
	}
	box, captain := order[0], order[1]
	points = make([]int64, len(c.totals))
	for _, own := range g.Cubes {
		won, err := c.gain(g, own)
		if err != nil {
			return nil, "", err
		}
		points[own.Player], points[box] = won, points[box]-won
	}
	rotation := BoxStays
	if points[captain] > 0 {
		rotation = CaptainTakesBox
	} else if c.rules.BreakEven && points[box] < 0 {
		rotation = BothGoLast
	}
	if g.Partner != nil {
		points[*g.Partner] = points[box] / 2
		points[box] -= points[*g.Partner]
	}
	return points, rotation, nil
}

// Record enters the next game, and turns the order as given. That is what [Chouette.Score] says, unless the game has been
// corrected after later ones were played.
func (c Chouette) Record(g ChouetteGame, r Rotation) (Chouette, error) {
	points, _, err := c.Score(g)
	if err != nil {
		return c, err
	}
	next := c.clone()
	for player, won := range points {
		if next.totals[player] += won; max(next.totals[player], -next.totals[player]) > mostPoints {
			return c, ErrOverflow
		}
	}
	order := c.Order()
	box, captain := order[0], order[1]
	queue := without(next.order, box, captain)
	switch r {
	case BoxStays:
		next.order = slices.Concat([]int{box}, queue, []int{captain})
	case CaptainTakesBox:
		next.order = slices.Concat([]int{captain}, queue, []int{box})
	case BothGoLast:
		next.order = slices.Concat(queue, []int{captain, box})
	default:
		return c, ErrNotNow
	}
	return next, nil
}

func (c Chouette) checkCrew(order []int, g ChouetteGame) error {
	if len(order) < 2 {
		return ErrPlayers
	}
	crew := slices.Clone(order[1:])
	if g.Partner != nil {
		if !c.MayTakePartner() || !slices.Contains(order[2:], *g.Partner) {
			return ErrPartner
		}
		crew = without(crew, *g.Partner)
	}
	if len(g.Cubes) != len(crew) {
		return ErrCrew
	}
	for _, own := range g.Cubes {
		crew = without(crew, own.Player)
	}
	if len(crew) > 0 {
		return ErrCrew
	}
	return nil
}

// gain is what one of the crew wins of the box, which is negative for a loss. The two score as in a session of their own.
func (c Chouette) gain(g ChouetteGame, own CrewCube) (int64, error) {
	seats := map[Party]Seat{Crew: First, Box: Second}
	winner, known := seats[g.Winner]
	ending := Game{Winner: winner, Kind: g.Kind, Cube: own.Cube}
	if own.DroppedBy != "" {
		var loser Seat
		loser, known = seats[own.DroppedBy]
		ending.Winner, ending.Kind = loser.Other(), Drop
	} else if g.Kind.multiplier() == 0 {
		known = false
	}
	if !known {
		return 0, ErrEnding
	}
	after, err := c.session.Record(ending)
	score := after.Score()
	if err == nil && max(score[First], score[Second]) > mostPoints {
		err = ErrOverflow
	}
	return score[First] - score[Second], err
}

func (c Chouette) clone() Chouette {
	c.order, c.presence, c.totals = slices.Clone(c.order), slices.Clone(c.presence), slices.Clone(c.totals)
	return c
}

func without(players []int, gone ...int) []int {
	return slices.DeleteFunc(players, func(player int) bool { return slices.Contains(gone, player) })
}
