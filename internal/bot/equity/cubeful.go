package equity

import "github.com/zaryclub/zary/internal/bot/judge"

// liveness is how far a real cube is from a dead one towards a perfectly live one.
const liveness = 0.68

// Dead is the value of some chances if the cube is never turned again.
func (s Stakes) Dead(c judge.Chances) (value float64) {
	for kind := range judge.Kinds {
		value += float64(c[kind])*s.Win(kind) - float64(c[3+kind])*s.Swap().Win(kind)
	}
	return value
}

// Equity is the value of some chances with the cube, which either player turns at once if that is best.
func (s Stakes) Equity(c judge.Chances) float64 {
	value := s.holding(c)
	if yours := s.Swap(); yours.MayDouble() {
		value = min(value, -min(yours.Taken().holding(c.Swap()), yours.Win(0)))
	}
	if s.MayDouble() {
		value = max(value, min(s.Taken().holding(c), s.Win(0)))
	}
	return value
}

// holding is the value of some chances with the cube left where it is for now.
func (s Stakes) holding(c judge.Chances) float64 {
	if !s.MayDouble() && !s.Swap().MayDouble() {
		return s.Dead(c)
	}
	win, kinds := float64(c.Win()), kindsOf(c)
	// The live value is straight between the points at which somebody cashes.
	low, high := s.Swap().cashing(kinds.swap()).swap(), s.cashing(kinds)
	switch {
	case win > high.chance:
		low, high = high, s.certain(kinds)
	case win < low.chance:
		low, high = s.Swap().certain(kinds.swap()).swap(), low
	}
	live := low.value + (high.value-low.value)*(win-low.chance)/max(high.chance-low.chance, 1e-9)
	return liveness*live + (1-liveness)*s.Dead(c)
}

// kinds are the shares of oin, mars and koks among a player's wins, and among his opponent's.
type kinds [2][3]float64

func kindsOf(c judge.Chances) (k kinds) {
	for side, wins := range [2][]float32{c[:3], c[3:]} {
		if all := float64(wins[0] + wins[1] + wins[2]); all > 0 {
			k[side][1], k[side][2] = float64(wins[1])/all, float64(wins[2])/all
		}
		k[side][0] = 1 - k[side][1] - k[side][2]
	}
	return k
}

func (k kinds) swap() kinds { return kinds{k[1], k[0]} }

// knot is a chance of winning, and the live value there.
type knot struct{ chance, value float64 }

func (k knot) swap() knot { return knot{1 - k.chance, -k.value} }

// certain is where the player is sure to win.
func (s Stakes) certain(k kinds) knot {
	return knot{1, k[0][0]*s.Win(0) + k[0][1]*s.Win(1) + k[0][2]*s.Win(2)}
}

// cashing is where the player's double would be dropped or, if he has none, where he is sure to win.
func (s Stakes) cashing(k kinds) knot {
	if !s.MayDouble() {
		return s.certain(k)
	}
	taken := s.Taken()
	low, high := taken.Swap().cashing(k.swap()).swap(), taken.certain(k)
	share := (s.Win(0) - low.value) / max(high.value-low.value, 1e-15)
	return knot{low.chance + min(share, 1)*(high.chance-low.chance), s.Win(0)}
}
