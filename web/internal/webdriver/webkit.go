//go:build linux

package webdriver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
)

// WebKit starts WebKitGTK's MiniBrowser. That has no headless mode, so it gets a display of its own.
func WebKit() (*Browser, error) {
	for _, name := range []string{"WebKitWebDriver", "Xvfb"} {
		if _, err := exec.LookPath(name); err != nil {
			return nil, fmt.Errorf("found no %s: install it (on Debian: apt-get install webkit2gtk-driver xvfb)", name)
		}
	}
	return start((*Browser).connectWebKit)
}

func (b *Browser) connectWebKit() error {
	display, err := b.launchDisplay()
	if err != nil {
		return err
	}
	port, err := freePort()
	if err != nil {
		return err
	}
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", port))
	if err := b.launch(driver, fmt.Sprint("DISPLAY=:", display), "GDK_BACKEND=x11", "NO_AT_BRIDGE=1"); err != nil {
		return err
	}
	address := fmt.Sprint("127.0.0.1:", port)
	err = await("WebKitWebDriver", func() error {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			return err
		}
		return conn.Close()
	})
	if err != nil {
		return err
	}
	sessions := "http://" + address + "/session"
	b.send = endpoint(sessions).send
	id, err := b.openSession(object{"capabilities": object{}})
	b.send = endpoint(sessions + "/" + id).send
	return err
}

func (b *Browser) launchDisplay() (number int, err error) {
	chosen, err := os.Create(filepath.Join(b.home, "display"))
	if err != nil {
		return 0, err
	}
	defer func() { _ = chosen.Close() }()
	xvfb := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", "1400x1100x24", "-nolisten", "tcp")
	xvfb.ExtraFiles = []*os.File{chosen}
	if err := b.launch(xvfb); err != nil {
		return 0, err
	}
	return awaitNumber("Xvfb", chosen.Name())
}

// freePort is needed because WebKitWebDriver cannot pick its own.
func freePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

// endpoint is the address under which commands are posted.
type endpoint string

func (e endpoint) send(c command, parameters object) (json.RawMessage, error) {
	request, err := json.Marshal(parameters)
	if err != nil {
		return nil, err
	}
	client := http.Client{Timeout: patience}
	response, err := client.Post(string(e)+c.path, "application/json", bytes.NewReader(request))
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return nil, fmt.Errorf("%s: %w", c.name, err)
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", c.name, reply.Value)
	}
	return reply.Value, nil
}
