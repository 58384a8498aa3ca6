// Package site builds the static site, serves it, and packs it for release.
package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Config says what to build, and where.
type Config struct {
	Project string // the checkout
	Out     string // the folder to write; an earlier build in it is replaced
	// URL is the site's public address. Chat apps show a preview image only if
	// its address is whole. The site works anywhere without it.
	URL string
}

// files is a site in memory, by path.
type files map[string][]byte

type builder struct {
	Config
	files     files
	languages []language
}

// Build writes the site, and returns the size of its first visit. It fails if that is over budget.
func Build(config Config) (Weight, error) {
	if config.URL != "" && !strings.HasPrefix(config.URL, "https://") && !strings.HasPrefix(config.URL, "http://") {
		return Weight{}, fmt.Errorf("the site's address is %q, but must start with https:// or http://", config.URL)
	}
	languages, err := config.readLanguages()
	if err != nil {
		return Weight{}, err
	}
	b := builder{config, files{}, languages}
	assets, err := b.buildAssets()
	if err != nil {
		return Weight{}, err
	}
	ours := []string{"assets", "manual"}
	for _, l := range languages {
		if err := b.buildPages(assets, l); err != nil {
			return Weight{}, err
		}
		ours = append(ours, l.folder()+"presets")
	}
	if b.files["licenses.txt"], err = b.licences(); err != nil {
		return Weight{}, err
	}
	weight := b.files.weigh(assets)
	if err := weight.check(); err != nil {
		return weight, err
	}
	return weight, b.files.write(config.Out, ours...)
}

// write empties the subfolders named in ours, so that no old asset remains, and writes the files. Other files in the folder stay.
func (f files) write(folder string, ours ...string) error {
	for _, own := range ours {
		if err := os.RemoveAll(filepath.Join(folder, own)); err != nil {
			return err
		}
	}
	for name, content := range f {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// command runs in a folder of the project.
func (c Config) command(folder, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = filepath.Join(c.Project, folder)
	return cmd
}

// output returns what a command prints. If it fails, the error holds its complaints.
func output(cmd *exec.Cmd) ([]byte, error) {
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	printed, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", filepath.Base(cmd.Path), err, complaints.Bytes())
	}
	return printed, nil
}
