//go:build linux

package webdriver

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// Port 0 has Firefox pick a free port. DNS is off so that Firefox reaches no outside host; loopback needs none.
const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.w3c_touch_events.enabled", 1);
`

// Firefox starts the Firefox on PATH, headless.
func Firefox() (*Browser, error) {
	for _, name := range []string{"firefox-esr", "firefox"} {
		if path, err := exec.LookPath(name); err == nil {
			return start(func(b *Browser) error { return b.connectFirefox(path) })
		}
	}
	return nil, errors.New("found no Firefox: install it (on Debian: apt-get install firefox-esr)")
}

func (b *Browser) connectFirefox(path string) error {
	if err := os.WriteFile(filepath.Join(b.home, "user.js"), []byte(firefoxPreferences), 0o644); err != nil {
		return err
	}
	if err := b.launch(exec.Command(path, "--headless", "--marionette", "--no-remote", "--profile", b.home)); err != nil {
		return err
	}
	port, err := awaitNumber("Firefox", filepath.Join(b.home, "MarionetteActivePort"))
	if err != nil {
		return err
	}
	conn, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return err
	}
	m := &marionette{conn: conn, in: bufio.NewReader(conn)}
	if err := m.receive(new(object)); err != nil { // its greeting
		return err
	}
	b.send = m.send
	_, err = b.openSession(object{})
	return err
}

// marionette exchanges JSON messages, each after its length and a colon.
type marionette struct {
	conn net.Conn
	in   *bufio.Reader
	sent int
}

func (m *marionette) send(c command, parameters object) (json.RawMessage, error) {
	m.sent++
	request, err := json.Marshal([]any{0, m.sent, c.name, parameters})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(request), request); err != nil {
		return nil, err
	}
	var (
		id      int
		failure *struct{ Error, Message string }
		result  json.RawMessage
	)
	for id != m.sent { // passes over a late reply to a command that timed out
		if err := m.receive(&[]any{new(int), &id, &failure, &result}); err != nil {
			return nil, fmt.Errorf("%s: %w", c.name, err)
		}
	}
	if failure != nil {
		return nil, fmt.Errorf("%s: %s: %s", c.name, failure.Error, failure.Message)
	}
	if c == newSession { // the one result that is not wrapped
		return result, nil
	}
	var wrapped struct{ Value json.RawMessage }
	err = json.Unmarshal(result, &wrapped)
	return wrapped.Value, err
}

func (m *marionette) receive(message any) error {
	if err := m.conn.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	var length int
	if _, err := fmt.Fscanf(m.in, "%d:", &length); err != nil {
		return err
	}
	text := make([]byte, length)
	if _, err := io.ReadFull(m.in, text); err != nil {
		return err
	}
	return json.Unmarshal(text, message)
}
