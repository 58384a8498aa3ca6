//go:build js && wasm

package serve

import (
	"io"
	"io/fs"
	"syscall/js"
)

// File is a file that the reader has picked. Only the bytes that are asked for come into memory.
type File struct{ blob js.Value }

// Size is in bytes.
func (f File) Size() int64 { return int64(f.blob.Get("size").Float()) }

// ReadAt implements io.ReaderAt. Its error is fs.ErrNotExist if the file has moved or changed since it was picked.
func (f File) ReadAt(into []byte, offset int64) (int, error) {
	bytes := js.Global().Call("readPart", f.blob, offset, len(into))
	if bytes.IsUndefined() {
		return 0, fs.ErrNotExist
	}
	n := js.CopyBytesToGo(into, bytes)
	if n < len(into) {
		return n, io.EOF
	}
	return n, nil
}
