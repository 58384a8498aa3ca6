package site

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
)

// Archive packs a built site into a zip file.
func Archive(folder, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(file)
	return errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close(), file.Close())
}
