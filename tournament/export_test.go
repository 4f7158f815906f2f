package tournament

type Contender = contender

var PairRound = pairRound
