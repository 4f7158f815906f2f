package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
)

// process is a server of ours on a loopback port.
type process struct {
	*exec.Cmd
	host string
}

// start runs a server until it prints its address.
func start(cmd *exec.Cmd) (process, error) {
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return process{}, err
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if _, host, found := strings.Cut(lines.Text(), " is at http://"); found {
			return process{cmd, host}, nil
		}
	}
	return process{}, errors.Join(errors.New("the server did not start"), cmd.Wait())
}

func (p *process) stop() {
	if p.Cmd != nil {
		// It may have ended already, and how it ends is not what is measured.
		_ = p.Process.Signal(syscall.SIGTERM)
		_ = p.Wait()
		p.Cmd = nil
	}
}

// megabytes reads the memory in use, VmRSS, or the most that ever was, VmHWM.
func (p *process) megabytes(field string) (int, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	found := regexp.MustCompile(field + `:\s*(\d+) kB`).FindSubmatch(status)
	if found == nil {
		return 0, errors.Join(errors.New("the server's memory cannot be read"), err)
	}
	kibibytes, err := strconv.Atoi(string(found[1]))
	return kibibytes * 1024 / 1e6, err
}

func (f *federation) binary() string { return filepath.Join(f.folder, "zary") }

func (f *federation) compile(ctx context.Context) error {
	cmd := exec.CommandContext(ctx, "go", "build", "-o", f.binary(), "github.com/zaryclub/zary") //nolint:gosec // our own source
	cmd.Env, cmd.Stderr = append(os.Environ(), f.buildEnv...), os.Stderr
	return cmd.Run()
}

// restart serves the federation with the usual settings. The clients say who they are as a proxy would.
func (f *federation) restart(ctx context.Context) (err error) {
	f.stop()
	log, err := os.Create(filepath.Join(f.folder, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := exec.CommandContext(ctx, f.binary(), "serve", "--addr", "127.0.0.1:0", "--db", f.source, "--trusted-proxies", "127.0.0.1") //nolint:gosec // our own binary
	cmd.Stderr = log
	if f.process, err = start(cmd); err != nil {
		said, _ := os.ReadFile(log.Name()) // it only explains the error
		return fmt.Errorf("%w\n%s", err, said)
	}
	return nil
}
