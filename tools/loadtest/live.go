package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"html"
	"io"
	"net/url"
	"regexp"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// proxied is how many connections carry the pages' short requests, as those of a reverse proxy would.
const proxied = 256

// hall is many open pages of one tournament. Each has a stream, which brings its new copy or has it fetch one.
type hall struct {
	pages int
	// stale carries the pages that have heard of a change, and received those that have their new copy.
	stale, received chan page
	failed          <-chan struct{}
	// opened gets a value for each stream that has opened.
	opened chan struct{}
	// copies are the different copies that were received, by checksum.
	copies sync.Map
}

type page struct {
	number   int
	request  []byte
	checksum uint32
}

func (f *federation) livePages(ctx context.Context) error {
	took, err := f.watch(ctx, f.pages, f.entries, f.entries)
	if err != nil {
		return err
	}
	memory, err := f.megabytes("VmHWM")
	f.judge(fmt.Sprintf("%d live pages, %d of them signed in, updated", f.pages, f.entries), took.String(), "within 1 s", took <= time.Second)
	f.judge("  the most memory", fmt.Sprint(memory, " MB"), "under 600 MB", memory < 600)
	return err
}

func (f *federation) signedInPages(ctx context.Context) error {
	for _, entries := range []int{f.entries, f.phones} {
		took, err := f.watch(ctx, f.phones, f.phones, entries)
		if err != nil {
			return err
		}
		f.judge(fmt.Sprintf("%d signed-in phones, %d of them playing, updated", f.phones, entries), took.String(), "within 2 s", took <= 2*time.Second)
	}
	return nil
}

var carryPattern = regexp.MustCompile(`data-carry="([^"]*)" data-outlook="([^"]*)"`)

// streamOf is the address of the stream that a signed-in page would open.
func streamOf(c *client, cup string, who []string) (string, error) {
	page, err := c.do(guest(0, cup, who...))
	found := carryPattern.FindSubmatch(page)
	if found == nil {
		return "", errors.Join(err, errors.New("the page names no copy to carry"))
	}
	return cup + "/changes?" + url.Values{"carry": {html.UnescapeString(string(found[1]))}, "outlook": {string(found[2])}}.Encode(), nil
}

// watch times a result's way to the pages of a knockout. The first pages are signed in, and the first of those play in it.
func (f *federation) watch(ctx context.Context, pages, signedIn, entries int) (_ time.Duration, err error) {
	cup, err := f.bracket(ctx, small, entries, f.fans)
	if err != nil {
		return 0, err
	}
	opener, err := dial(ctx, f.host)
	if err != nil {
		return 0, err
	}
	defer opener.Close()
	ctx, leave := context.WithCancel(ctx)
	running, ctx := errgroup.WithContext(ctx)
	defer func() {
		leave()
		err = errors.Join(err, running.Wait())
	}()
	h := &hall{pages: pages, stale: make(chan page, pages), received: make(chan page, pages), failed: ctx.Done(), opened: make(chan struct{}, pages)}
	keep := func(buffer int, work func(*client) error) error {
		c, err := dialWith(ctx, f.host, buffer)
		if err != nil {
			return err
		}
		context.AfterFunc(ctx, func() { _ = c.Close() })
		running.Go(func() error {
			if err := work(c); ctx.Err() == nil {
				return err
			}
			return nil
		})
		return nil
	}
	for n := 0; n < proxied && err == nil; n++ {
		err = keep(32<<10, h.fetch)
	}
	for n := 0; n < pages && err == nil; n++ {
		var who []string
		stream := cup + "/changes?carry=" + cup
		if n < signedIn {
			who = []string{"Cookie: zary_session=" + f.fans[n]}
			if stream, err = streamOf(opener, cup, who); err != nil {
				return 0, err
			}
		}
		if n >= proxied {
			if err := h.waitForOpening(); err != nil {
				return 0, err
			}
		}
		err = keep(512, func(c *client) error {
			return h.follow(c, guest(n, stream, who...), page{number: n, request: guest(n, cup, append(who, "Accept-Encoding: gzip", "Zary-Refresh: 1")...)})
		})
	}
	if err != nil {
		return 0, err
	}
	if _, err := h.updated(); err != nil { // by the event that opens a stream
		return 0, err
	}
	return f.timeHall(ctx, h, cup)
}

func (f *federation) timeHall(ctx context.Context, h *hall, cup string) (time.Duration, error) {
	ready, badReady := f.list(ctx, cup+"/matches?limit=1000&state=ready")
	c, err := dial(ctx, f.host)
	if err := errors.Join(badReady, err); err != nil {
		return 0, err
	}
	defer c.Close()
	return median(f.rounds, func() (time.Duration, error) {
		match := ready[0]
		ready = ready[1:]
		before, err := c.do(guest(0, cup))
		if err != nil {
			return 0, err
		}
		waiting := []byte(`class="card pairing" href="/matches/` + match.ID)
		if !bytes.Contains(before, waiting) {
			return 0, errors.New("the page does not show the match as one to play")
		}
		time.Sleep(f.round / 2)

		began := time.Now()
		if _, err := c.do(f.win(match.ID, match.Sides[0].PlayerID)); err != nil {
			return 0, err
		}
		got, err := h.updated()
		return time.Since(began), errors.Join(err, h.check(got, waiting))
	})
}

// waitForOpening keeps the pages from all being opened in the same instant.
func (h *hall) waitForOpening() error {
	select {
	case <-h.opened:
		return nil
	case <-h.failed:
		return errors.New("a page failed")
	}
}

func (h *hall) follow(c *client, stream []byte, p page) error {
	if succeeded, _, err := c.open(stream); !succeeded || err != nil {
		return errors.Join(errors.New("a stream was refused"), err)
	}
	h.opened <- struct{}{}
	for {
		_, err := c.reader.Peek(1)
		if err == nil {
			err = h.hear(c, p)
		}
		if err != nil {
			return fmt.Errorf("a stream ended: %w", err)
		}
	}
}

// wide is a pool of readers large enough for a whole copy. A stream borrows one only while data is arriving.
var wide = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, 64<<10) }}

func (h *hall) hear(c *client, p page) error {
	lines := wide.Get().(*bufio.Reader)
	defer wide.Put(lines)
	lines.Reset(c.reader)
	for more := true; more; more = lines.Buffered() > 0 {
		line, err := lines.ReadSlice('\n')
		if err != nil {
			return err
		}
		if string(line) == "event: beat\n" { // A heartbeat's data would pass for a change.
			if _, err := lines.ReadSlice('\n'); err != nil {
				return err
			}
		} else if data, found := bytes.CutPrefix(line, []byte("data: ")); string(data) == "{}\n" {
			h.stale <- p
		} else if found {
			h.receive(p, data)
		}
	}
	return nil
}

func (h *hall) receive(p page, body []byte) {
	p.checksum = crc32.ChecksumIEEE(body)
	if _, seen := h.copies.Load(p.checksum); !seen {
		h.copies.Store(p.checksum, bytes.Clone(body))
	}
	h.received <- p
}

func (h *hall) fetch(c *client) error {
	// The server soon closes a connection that has never asked for anything, and opening all the pages may take longer than that.
	if _, err := c.do(guest(0, "/worker.js")); err != nil {
		return err
	}
	for {
		select {
		case <-h.failed:
			return nil
		case p := <-h.stale:
			body, err := c.do(p.request)
			if err != nil {
				return err
			}
			h.receive(p, body)
		}
	}
}

// updated waits until every page has a new copy, and gives the different copies that came.
func (h *hall) updated() (map[uint32]bool, error) {
	got, limit := map[uint32]bool{}, time.After(5*time.Minute)
	for done := make(map[int]bool, h.pages); len(done) < h.pages; {
		select {
		case p := <-h.received:
			done[p.number], got[p.checksum] = true, true
		case <-h.failed:
			return nil, errors.New("a page failed")
		case <-limit:
			return nil, errors.New("a page was never updated")
		}
	}
	return got, nil
}

// check fails if a copy still shows what the result should have removed.
func (h *hall) check(got map[uint32]bool, gone []byte) error {
	for sum := range got {
		kept, _ := h.copies.Load(sum)
		carried := struct{ Page []byte }{kept.([]byte)}
		if json.Valid(carried.Page) {
			if err := json.Unmarshal(kept.([]byte), &carried); err != nil {
				return err
			}
		}
		unpacking, err := gzip.NewReader(bytes.NewReader(carried.Page))
		if err != nil {
			return err
		}
		if text, err := io.ReadAll(unpacking); err != nil || bytes.Contains(text, gone) {
			return errors.Join(err, errors.New("a page was sent without the result"))
		}
	}
	return nil
}
