package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/libtnb/sqlite"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"github.com/zaryclub/zary/internal/model"
	"github.com/zaryclub/zary/internal/store"
)

// The baselines: what the same libraries do with nothing of zary's in the way.

const bareVariable = "ZARY_BARE_FILE"

// startBare runs this program again, as a server that sends those bytes.
func (f *federation) startBare(ctx context.Context, body []byte) (process, error) {
	file := filepath.Join(f.folder, "bare.json")
	self, err := os.Executable()
	if err := errors.Join(err, os.WriteFile(file, body, 0o600)); err != nil {
		return process{}, err
	}
	cmd := exec.CommandContext(ctx, self) //nolint:gosec // this very program
	cmd.Env, cmd.Stderr = append(os.Environ(), bareVariable+"="+file), os.Stderr
	return start(cmd)
}

// serveBare reports whether this process was started by startBare, once it has failed at that.
func serveBare() bool {
	file := os.Getenv(bareVariable)
	if file == "" {
		return false
	}
	body, badFile := os.ReadFile(file) //nolint:gosec // the parent wrote it
	listener, badPort := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	err := errors.Join(badFile, badPort)
	if err == nil {
		e, length := echo.New(), strconv.Itoa(len(body))
		e.GET("/api/v1/clubs/:slug/leaderboard", func(c echo.Context) error {
			c.Response().Header().Set("Content-Length", length)
			return c.JSONBlob(http.StatusOK, body)
		})
		fmt.Printf("Echo is at http://%s\n", listener.Addr())
		err = (&http.Server{Handler: e, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
	}
	fmt.Fprintln(os.Stderr, err)
	return true
}

type bareRow struct {
	ID     string
	Rating float64
	Count  int
}

type bareNote struct {
	ID     string
	RowID  string `gorm:"index"`
	Rating float64
	At     int64
}

// bareRows is how many each client has.
const bareRows = 200

// openBare makes tables of its own on the same PostgreSQL, or a file on the same disk, as durable as zary's.
func (f *federation) openBare(ctx context.Context) (_ *gorm.DB, drop func() error, err error) {
	const pragmas = "?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=wal_autocheckpoint(10000)&_txlock=immediate"
	dialect, file := postgres.Open(f.source), f.source+".bare"
	if !store.IsPostgres(f.source) {
		dialect = sqlite.Open("file:" + file + pragmas)
	}
	db, err := gorm.Open(dialect, &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true})
	if err != nil {
		return nil, nil, err
	}
	pool, err := db.DB()
	if err != nil {
		return nil, nil, err
	}
	if pool.SetMaxIdleConns(desks); !store.IsPostgres(f.source) {
		pool.SetMaxOpenConns(1) // writers that met would only sleep and try again
	}
	db = db.WithContext(ctx)
	drop = func() error {
		err := errors.Join(db.Migrator().DropTable(&bareRow{}, &bareNote{}), pool.Close())
		if !store.IsPostgres(f.source) {
			err = errors.Join(err, os.Remove(file))
		}
		return err
	}
	rows := make([]bareRow, desks*bareRows)
	for i := range rows {
		rows[i].ID = strconv.Itoa(i)
	}
	return db, drop, errors.Join(db.AutoMigrate(&bareRow{}, &bareNote{}), db.Create(&rows).Error)
}

// bareRate is how many transactions run a second, from clients who each have rows of their own.
func bareRate(db *gorm.DB, clients, each int) (float64, error) {
	took, err := together(clients, func(client int) (err error) {
		for n := 0; n < each && err == nil; n++ {
			err = db.Transaction(func(tx *gorm.DB) error {
				return bareWork(tx, n, func(i int) string { return strconv.Itoa(client*bareRows + (4*n+i)%bareRows) })
			})
		}
		return err
	})
	return float64(clients*each) / took.Seconds(), err
}

// bareWork is 3 reads, 4 updates and 3 inserts.
func bareWork(tx *gorm.DB, n int, id func(i int) string) (err error) {
	for i := range 3 {
		err = errors.Join(err, tx.Take(&bareRow{}, "id = ?", id(i)).Error)
	}
	for i := range 4 {
		err = errors.Join(err, tx.Model(&bareRow{ID: id(i)}).Updates(object{"rating": float64(time.Now().UnixMicro()), "count": n}).Error)
	}
	for i := range 3 {
		err = errors.Join(err, tx.Create(&bareNote{ID: string(model.NewID()), RowID: id(i), At: int64(n)}).Error)
	}
	return err
}
