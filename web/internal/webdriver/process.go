//go:build linux

package webdriver

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// launch starts a program that keeps its files in the browser's home, and that Close ends.
func (b *Browser) launch(cmd *exec.Cmd, env ...string) error {
	log, err := os.OpenFile(filepath.Join(b.home, "log"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	cmd.Stdout, cmd.Stderr = log, log
	cmd.Env = append(os.Environ(), env...)
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"} {
		cmd.Env = append(cmd.Env, name+"="+b.home)
	}
	// A process group lets Close end the program's children too. Ctrl+C does not reach the group, so Pdeathsig ends the program then.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	if err := cmd.Start(); err != nil {
		return err
	}
	b.processes = append(b.processes, cmd.Process)
	return nil
}

// Log returns what the browser's programs have printed.
func (b *Browser) Log() string {
	log, _ := os.ReadFile(filepath.Join(b.home, "log"))
	return string(log)
}

// Close ends the browser and removes its profile.
func (b *Browser) Close() {
	for _, process := range slices.Backward(b.processes) {
		_ = syscall.Kill(-process.Pid, syscall.SIGTERM) // lets Xvfb remove its socket
		force := time.AfterFunc(5*time.Second, func() { _ = syscall.Kill(-process.Pid, syscall.SIGKILL) })
		_, _ = process.Wait()
		force.Stop()
	}
	_ = os.RemoveAll(b.home)
}

// await tries until a program that is starting up is ready.
func await(program string, try func() error) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		err := try()
		if err == nil {
			return nil
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("%s was not ready within %v: %w", program, patience, err)
		}
	}
}

// awaitNumber reads the port or the display that a program has chosen for itself.
func awaitNumber(program, path string) (number int, err error) {
	err = await(program, func() error {
		written, err := os.ReadFile(path)
		if err == nil {
			_, err = fmt.Sscan(string(written), &number)
		}
		return err
	})
	return number, err
}
