package store

import (
	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/tournament"
)

// fixtureRow is a fixture with its slots and links laid out as columns.
type fixtureRow struct {
	ID, TournamentID                model.ID
	Stage, Number                   int
	Kind                            model.StageKind
	GroupNumber                     int
	Flight                          tournament.Flight
	Round, Rounds                   int
	Position, Length                int
	FirstEntryID, SecondEntryID     model.ID
	FirstEmpty, SecondEmpty         bool
	Outcome                         tournament.Outcome
	WinnerSide                      int
	RecordOnly, Forfeited           bool
	Rebought, Rematch, LastLife     bool
	WinnerTo, WinnerToSide          int
	LoserTo, LoserToSide            int
	ReadyAt, StartedAt              model.Instant
	TableNumber                     int
	Held, Disputed, Suspended       bool
	FirstHeadStart, SecondHeadStart int
	Wave, QueueRank                 int
	HallID                          model.ID
	model.Appointment

	Boards, FirstBoards, SecondBoards int
	FirstLineUp, SecondLineUp         model.LineUp
	TieID                             model.ID
	Board, FirstSeat, SecondSeat      int
	Deciding, Sealed                  bool
}

func (fixtureRow) TableName() string { return "fixtures" }

func rowOf(f model.Fixture) fixtureRow {
	entries := f.EntryIDs()
	return fixtureRow{
		ID: f.ID, TournamentID: f.TournamentID, Stage: f.Stage, Number: f.Number, Kind: f.Kind, GroupNumber: f.Group,
		Flight: f.Flight, Round: f.Round, Rounds: f.Rounds, Position: f.Index, Length: f.Length,
		FirstEntryID: entries[0], FirstEmpty: f.Slots[0].Empty,
		SecondEntryID: entries[1], SecondEmpty: f.Slots[1].Empty,
		Outcome: f.Outcome, WinnerSide: f.Winner, RecordOnly: f.RecordOnly, Forfeited: f.Forfeited,
		Rebought: f.Rebought, Rematch: f.Rematch, LastLife: f.LastLife,
		WinnerTo: f.WinnerTo.Fixture, WinnerToSide: f.WinnerTo.Side,
		LoserTo: f.LoserTo.Fixture, LoserToSide: f.LoserTo.Side,
		ReadyAt: f.ReadyAt, StartedAt: f.StartedAt, TableNumber: f.Table, Held: f.Held, Disputed: f.Disputed, Suspended: f.Suspended,
		FirstHeadStart: f.HeadStart[0], SecondHeadStart: f.HeadStart[1], Wave: f.Wave, HallID: f.HallID, QueueRank: f.QueueRank, Appointment: f.Appointment,
		Boards: f.Boards, FirstBoards: f.BoardsWon[0], SecondBoards: f.BoardsWon[1], FirstLineUp: f.LineUps[0], SecondLineUp: f.LineUps[1],
		TieID: f.TieID, Board: f.Board, FirstSeat: f.Seats[0], SecondSeat: f.Seats[1], Deciding: f.Deciding, Sealed: f.Sealed,
	}
}

func (r fixtureRow) fixture() model.Fixture {
	return model.Fixture{
		ID: r.ID, TournamentID: r.TournamentID, Stage: r.Stage, Kind: r.Kind, Group: r.GroupNumber, Rounds: r.Rounds, Wave: r.Wave,
		Fixture: tournament.Fixture{
			Number: r.Number, Flight: r.Flight, Round: r.Round, Index: r.Position, Length: r.Length,
			Slots: [2]tournament.Slot{
				{Entry: tournament.Entry(r.FirstEntryID), Empty: r.FirstEmpty},
				{Entry: tournament.Entry(r.SecondEntryID), Empty: r.SecondEmpty},
			},
			Started: r.Outcome == tournament.Undecided && !r.StartedAt.IsZero(),
			Outcome: r.Outcome, Winner: r.WinnerSide, RecordOnly: r.RecordOnly, Forfeited: r.Forfeited,
			Rebought: r.Rebought, Rematch: r.Rematch, LastLife: r.LastLife,
			WinnerTo: tournament.Link{Fixture: r.WinnerTo, Side: r.WinnerToSide},
			LoserTo:  tournament.Link{Fixture: r.LoserTo, Side: r.LoserToSide},
		},
		Call: model.Call{
			ReadyAt: r.ReadyAt, StartedAt: r.StartedAt, Table: r.TableNumber, Held: r.Held, Disputed: r.Disputed, Suspended: r.Suspended,
			HeadStart: [2]int{r.FirstHeadStart, r.SecondHeadStart}, HallID: r.HallID, QueueRank: r.QueueRank, Appointment: r.Appointment,
		},
		TeamPlay: model.TeamPlay{
			Boards: r.Boards, BoardsWon: [2]int{r.FirstBoards, r.SecondBoards}, LineUps: [2]model.LineUp{r.FirstLineUp, r.SecondLineUp},
			TieID: r.TieID, Board: r.Board, Seats: [2]int{r.FirstSeat, r.SecondSeat}, Deciding: r.Deciding, Sealed: r.Sealed,
		},
	}
}

func fixturesOf(rows []fixtureRow, err error) ([]model.Fixture, error) {
	fixtures := make([]model.Fixture, len(rows))
	for i, r := range rows {
		fixtures[i] = r.fixture()
	}
	return fixtures, err
}
