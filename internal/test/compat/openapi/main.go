// Openapi prints the OpenAPI document that zary serves, for .ci/baselines.
package main

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"

	"github.com/zaryclub/zary/internal/core/txn"
	"github.com/zaryclub/zary/internal/server"
	"github.com/zaryclub/zary/internal/store"
)

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	folder, err := os.MkdirTemp("", "zary-openapi-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	db, err := store.Open(ctx, filepath.Join(folder, "zary.db"))
	if err != nil {
		return err
	}
	defer db.Close()

	answer := httptest.NewRecorder()
	server.New(txn.NewEnv(db), server.Options{}, slog.Default()).
		ServeHTTP(answer, httptest.NewRequestWithContext(ctx, http.MethodGet, "/api/v1/openapi.yaml", nil))
	if answer.Code != http.StatusOK {
		return fmt.Errorf("the document is not served: %d %s", answer.Code, answer.Body)
	}
	_, err = answer.Body.WriteTo(os.Stdout)
	return err
}
