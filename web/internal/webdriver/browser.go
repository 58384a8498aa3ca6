//go:build linux

// Package webdriver drives Firefox and WebKitGTK with WebDriver's commands.
//
// Go's WebDriver libraries reach Firefox through geckodriver, which Debian does
// not ship. Firefox takes the same commands directly, by Marionette.
package webdriver

import (
	"encoding/json"
	"errors"
	"os"
	"time"
)

// patience is how long a browser may take to start, or to answer a command.
const patience = 90 * time.Second

type object = map[string]any

// command is one of WebDriver's, by its name in Marionette and its path over HTTP.
type command struct{ name, path string }

var (
	newSession     = command{"WebDriver:NewSession", ""}
	navigate       = command{"WebDriver:Navigate", "/url"}
	executeScript  = command{"WebDriver:ExecuteScript", "/execute/sync"}
	switchToFrame  = command{"WebDriver:SwitchToFrame", "/frame"}
	performActions = command{"WebDriver:PerformActions", "/actions"}
	setWindowRect  = command{"WebDriver:SetWindowRect", "/window/rect"}
)

// Browser is a running browser with one tab and a new profile.
type Browser struct {
	Version string

	send      func(c command, parameters object) (value json.RawMessage, err error)
	home      string // holds the profile and the log
	processes []*os.Process
}

// start makes a home folder and connects a browser. If that fails, it ends the processes and removes the folder.
func start(connect func(*Browser) error) (b *Browser, err error) {
	b = &Browser{}
	b.home, err = os.MkdirTemp("", "fuser2-browser")
	if err != nil {
		return nil, err
	}
	err = connect(b)
	if err == nil {
		_, err = b.send(setWindowRect, object{"width": 1280, "height": 1000})
	}
	if err != nil {
		err = errors.Join(err, errors.New(b.Log()))
		b.Close()
		return nil, err
	}
	return b, nil
}

// Go loads a page afresh, even if only its fragment differs from the last one's.
func (b *Browser) Go(address string) error {
	if _, err := b.send(navigate, object{"url": "about:blank"}); err != nil {
		return err
	}
	_, err := b.send(navigate, object{"url": address})
	return err
}

// EnterFrame sends later commands to an iframe, until the next Go.
func (b *Browser) EnterFrame(index int) error {
	_, err := b.send(switchToFrame, object{"id": index})
	return err
}

// Run runs the body of a function in the page, and stores what it returns in result.
func (b *Browser) Run(body string, result any) error {
	value, err := b.send(executeScript, object{"script": body, "args": []any{}})
	if err != nil {
		return err
	}
	return json.Unmarshal(value, result)
}

func (b *Browser) openSession(parameters object) (id string, err error) {
	value, err := b.send(newSession, parameters)
	if err != nil {
		return "", err
	}
	var session struct {
		SessionID    string
		Capabilities struct{ BrowserVersion string }
	}
	err = json.Unmarshal(value, &session)
	b.Version = session.Capabilities.BrowserVersion
	return session.SessionID, err
}
