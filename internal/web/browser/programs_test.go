package browser

import (
	"bytes"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// need returns the path of a program, without which the test is skipped.
func need(t *testing.T, program string) string {
	t.Helper()
	for _, name := range []string{program, filepath.Join("/usr/sbin", program)} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("FRAY_BROWSER") == "required" {
		t.Fatalf("FRAY_BROWSER=required, and there is no %s on PATH; .ci/packages installs it", program)
	}
	t.Skipf("there is no %s on PATH", program)
	return ""
}

// launch runs a program until the test ends, with a home of its own. If the test fails, it logs what the program said.
func launch(t *testing.T, cmd *exec.Cmd, env ...string) {
	t.Helper()
	home := t.TempDir()
	cmd.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + home}, env...)
	var said bytes.Buffer
	cmd.Stderr, cmd.WaitDelay = &said, time.Second
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // so that it tidies up
		defer time.AfterFunc(5*time.Second, func() { _ = cmd.Process.Kill() }).Stop()
		if _ = cmd.Wait(); t.Failed() {
			t.Logf("%s said:\n%s", filepath.Base(cmd.Path), &said)
		}
	})
}

// reserve holds a port on loopback, until it is released for a program that can't pick its own.
func reserve(t *testing.T) (port string, release func()) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	_, port, _ = net.SplitHostPort(listener.Addr().String())
	release = func() { _ = listener.Close() }
	t.Cleanup(release)
	return port, release
}

// eventually tries something until it works.
func eventually(t *testing.T, try func() error) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		if err := try(); err == nil || time.Since(start) > patience {
			must(t, err)
			return
		}
	}
}
