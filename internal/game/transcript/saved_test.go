package transcript_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/samber/lo"

	"github.com/zaryclub/zary/cube"
	"github.com/zaryclub/zary/engine"
	"github.com/zaryclub/zary/internal/game/match"
	"github.com/zaryclub/zary/internal/game/transcript"
	"github.com/zaryclub/zary/internal/platform/fault"
	"github.com/zaryclub/zary/internal/platform/i18n"
	. "github.com/zaryclub/zary/internal/test/testkit"
)

const recordSize = 2560

// fields are a record's numbers by their offsets.
type fields map[int]int

func record(size, kind int, numbers fields) []byte {
	r := make([]byte, size)
	r[8] = byte(kind & 7)
	for at, n := range numbers {
		binary.LittleEndian.PutUint32(r[at:], uint32(n&0xffffffff))
	}
	return r
}

func putBoard(at []byte, p engine.Position) {
	for place := range engine.Bar + 1 {
		at[place] = byte((lo.Ternary(place > 0, p.Mover(place), 0) - lo.Ternary(place < engine.Bar, p.Opponent(engine.Bar-place), 0)) & 0xff)
	}
}

// xgRecords are those that eXtreme Gammon would write of a match.
func xgRecords(t transcript.Transcript) []byte {
	side := func(seat cube.Seat) int { return 1 - 2*int(seat) }
	all := record(recordSize, 0, fields{92: lo.Ternary(t.Length == 0, 99999, t.Length), 100: 1, 552: 30, 612: 10})
	all[101], all[102] = lo.Ternary[byte](t.Rules.Jacoby, 1, 0), lo.Ternary[byte](t.Rules.Beaver, 1, 0)
	for seat, at := range []int{880, 1138} {
		_, _ = binary.Encode(all[at:], binary.LittleEndian, utf16.Encode([]rune(t.Names[seat])))
	}
	for _, g := range t.Games {
		all = append(all, record(recordSize, 1, fields{12: int(g.Score[0]), 16: int(g.Score[1])})...)
		before, answerAt := g.Start.Position, 0
		for _, turn := range g.Turns {
			if turn.Type == match.Double || turn.Type == match.Play && answerAt == 0 {
				all = append(all, record(recordSize, 2, fields{12: side(turn.Seat), 16: lo.Ternary(turn.Type == match.Double, 1, 0), 20: -1, 24: -1, 28: -1})...)
				putBoard(all[len(all)-recordSize+36:], before)
				answerAt = len(all) - recordSize + 20
			}
			if answer, answers := map[match.Type]uint32{match.Drop: 0, match.Take: 1, match.Beaver: 2, match.Raccoon: 2}[turn.Type]; answers {
				binary.LittleEndian.PutUint32(all[answerAt:], answer)
				answerAt += 4
			}
			if turn.Type == match.Play {
				move := fields{64: side(turn.Seat), 68 + 8*len(turn.Steps): -1, 2308: lo.Ternary(turn.Legality == transcript.Unplayed, 0, 1)}
				for i, step := range turn.Steps {
					move[68+8*i], move[72+8*i] = step.From-1, step.To-1
				}
				move[100], move[104] = turn.Dice[0], turn.Dice[1]
				all = append(all, record(recordSize, 3, move)...)
				putBoard(all[len(all)-recordSize+9:], before)
				before, answerAt = turn.After.Position, 0
			}
		}
		if g.Result != nil {
			all = append(all, record(recordSize, 4, fields{24: side(g.Result.Winner), 28: int(g.Result.Points)})...)
		}
	}
	return all
}

// xgFile packs records, and says that they come to that size.
func xgFile(records []byte, size int) []byte {
	pack := func(plain []byte) []byte {
		var packed bytes.Buffer
		w, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
		_, _ = w.Write(plain)
		_ = w.Close()
		return packed.Bytes()
	}
	data := pack(records)
	entry := record(532, 0, fields{512: size, 516: len(data)})
	copy(entry, "\x07temp.xg")
	directory := pack(entry)
	stored := slices.Concat(data, directory)
	trailer := record(36, 0, fields{0: int(crc32.ChecksumIEEE(stored)), 4: 1, 12: len(directory), 16: len(data), 20: 1})
	return slices.Concat([]byte("RGMH"), make([]byte, 8228), stored, trailer)
}

func checkSame(t *testing.T, file []byte, want transcript.Transcript) {
	t.Helper()
	got, err := transcript.Read(file, transcript.Defaults{})
	Check(t, err)
	Equal(t, "the match", []any{got.Names, got.Length, got.FinalScore(), got.Sheet(), got.Fingerprint(), got.Warnings},
		[]any{want.Names, want.Length, want.FinalScore(), want.Sheet(), want.Fingerprint(), want.Warnings})
}

func TestAMatchThatExtremeGammonSavedReadsTheSame(t *testing.T) {
	for seed := range uint64(20) {
		played := shortMatch(t, seed)
		records := xgRecords(played)
		checkSame(t, xgFile(records, len(records)), played)
	}
}

func TestAMatchThatGNUBackgammonSavedReadsTheSame(t *testing.T) {
	var script strings.Builder
	folder, played := t.TempDir(), map[string]transcript.Transcript{}
	for seed := range uint64(20) {
		path := filepath.Join(folder, fmt.Sprint(seed))
		played[path] = shortMatch(t, seed)
		Check(t, os.WriteFile(path+".mat", transcript.Write(played[path]), 0o600))
		fmt.Fprintf(&script, "set jacoby %t\nimport mat %q\nsave match %q\n", played[path].Rules.Jacoby, path+".mat", path+".sgf")
	}
	AskGNUBackgammon(t, script.String())
	for path, want := range played {
		checkSame(t, lo.Must(os.ReadFile(path+".sgf")), want)
	}
}

const sgf = `(;FF[4]GM[6]MI[length:3][game:0][ws:0][bs:0]PW[A \] B]PB[C]DT[2026-02-01]RU[Crawford]RE[W+1]C[a comment; (with signs)]
;W[31hefe];B[65aggl](;W[double];B[drop])(;W[21xvxw]))`

func TestAnSGFFollowsItsMainLine(t *testing.T) {
	read, err := transcript.Read([]byte("\uFEFF\r\n"+sgf), transcript.Defaults{})
	Check(t, err)
	Equal(t, "the match", []any{read.Names, read.FinalScore(), len(read.Games[0].Turns), read.PlayedAt().Format("2 Jan"), len(read.Warnings)},
		[]any{[2]string{"A ] B", "C"}, [2]int64{1, 0}, 4, "1 Feb", 0})
	read, _ = transcript.Read([]byte(strings.Replace(sgf, "65aggl", "65aggk", 1)), transcript.Defaults{})
	Equal(t, "a warning", read.Warnings[0].In(i18n.English), "Game 1, row 1: 65: 24/14 is an illegal play.")
}

func TestSavedMatchesThatAreRefused(t *testing.T) {
	records := xgRecords(shortMatch(t, 1))
	whole, setUp, bomb := xgFile(records, len(records)), slices.Clone(records), make([]byte, 40<<20)
	setUp[2*recordSize+36+6]--
	for file, code := range map[string]string{
		string(whole[:len(whole)-40]):                          "match_file_damaged",
		string(xgFile(bomb, len(bomb))):                        "unpacks_too_large",
		string(xgFile(bomb, recordSize)):                       "match_file_damaged",
		string(xgFile(setUp, len(setUp))):                      "match_file_position",
		sgf[:len(sgf)-1]:                                       "match_file_damaged",
		strings.Replace(sgf, "GM[6]", "GM[1]", 1):              "sgf_other_game",
		strings.Replace(sgf, "Crawford", "Nackgammon", 1):      "mat_variation",
		strings.Replace(sgf, "length:3", "length:300", 1):      "mat_length",
		strings.Replace(sgf, ";W[31", ";AE[a:y]AW[e];W[31", 1): "match_file_position",
		"(;GM[6]" + strings.Repeat(";", 60000) + ")":           "mat_too_long",
	} {
		_, err := transcript.Read([]byte(file), transcript.Defaults{})
		if refusal, _ := fault.As(err); refusal == nil || refusal.Code() != code {
			t.Errorf("%.40q: %v, not %s", file, err, code)
		}
	}
}

// checkSurvives holds any file to this: it is refused, or it is read and can be stored and read again.
func checkSurvives(t *testing.T, file []byte) {
	read, err := transcript.Read(file, transcript.Defaults{})
	if _, refused := fault.As(err); refused {
		return
	}
	Check(t, err)
	again, err := transcript.ReadStored(string(transcript.Write(read)))
	Check(t, err)
	Equal(t, "the score once it is stored", again.FinalScore(), read.FinalScore())
}

// The checksums would stop nearly any change to a whole file, so this changes the numbers in its records.
func FuzzXGRecords(f *testing.F) {
	records := xgRecords(shortMatch(f, 2))[:40*recordSize]
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		f.Add(lo.Times(3*random.IntN(6), func(int) byte { return byte(random.UintN(256) & 0xff) }))
	}
	offsets := []int{8, 12, 16, 20, 24, 28, 32, 36, 40, 64, 68, 72, 76, 92, 96, 100, 104, 128, 132, 552, 612, 880, 2308, 2480}
	f.Fuzz(func(t *testing.T, changes []byte) {
		changed := slices.Clone(records)
		for ; len(changes) >= 3; changes = changes[3:] {
			at := int(changes[0])%40*recordSize + offsets[int(changes[1])%len(offsets)]
			binary.LittleEndian.PutUint32(changed[at:], uint32((int(changes[2])-8)&0xffffffff))
		}
		checkSurvives(t, xgFile(changed, len(changed)))
	})
}

func FuzzSavedFile(f *testing.F) {
	records := xgRecords(shortMatch(f, 1))[:6*recordSize]
	random := rand.New(rand.NewPCG(3, 4))
	for _, file := range [][]byte{[]byte(sgf), append([]byte("RGMH"), xgFile(records, len(records))[8232:]...)} {
		for range 200 {
			changed := slices.Clone(file)
			for range random.IntN(4) {
				changed[random.IntN(len(changed))] = changed[random.IntN(len(changed))]
			}
			f.Add(changed)
		}
	}
	f.Fuzz(checkSurvives)
}
