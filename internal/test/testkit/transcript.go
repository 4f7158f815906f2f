package testkit

import "strings"

// Transcript is a short match to 3, which the right column wins 3–1.
func Transcript(left, right string) string {
	return strings.NewReplacer("LEFT", left, "RIGHT", right).Replace(` 3 point match

 Game 1
 LEFT : 0                       RIGHT : 0
  1)                             65: 24/18 18/13
  2) 31: 8/5 6/5                 21: 13/11 6/5
  3) 44: 24/20* 24/20 13/9 13/9  61: 25/24 13/7
  4)  Doubles => 2                Drops
      Wins 1 point

 Game 2
 LEFT : 1                       RIGHT : 0
  1) 42: 8/4 6/4                  Doubles => 2
  2)  Takes                      55: 13/8 13/8 8/3 8/3
  3) 61: ????                     Wins 4 points and the match
`)
}

// Kayles is a match of Kayles to 1, which the left column wins.
const Kayles = `; [Nardy "kayles"]
1 point match
Game 1
A : 0        B : 0
1) x1-2      x3-4
2) x5-6      x7-8
3) x9-10     x11
4) x12
`

// Blundered is a [Transcript] in which the left column plays 42 as 8/2, and not 8/4 6/4.
func Blundered(left, right string) string {
	return strings.Replace(Transcript(left, right), "8/4 6/4", "8/2", 1)
}

// Lapse is the start of a match, whose one error is that player's 8/2 for 8/4 6/4.
func Lapse(name string) string {
	return "1 point match\nGame 1\nBoris : 0      " + name + " : 0\n1) 65: 24/13      42: 8/2\n"
}

// Opening is the XGID of the starting position, with 31 to play.
const Opening = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"

// Upload puts a match into the client's library, and gives its id.
func (c *Client) Upload(file string) string {
	return c.Do("POST /me/library/matches", []byte(file)).String("files.0.match.id")
}
