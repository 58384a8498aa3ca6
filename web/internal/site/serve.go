package site

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// Serve serves a folder on loopback, and prints its address. If the port is
// taken it uses any free one. It returns only on failure.
func Serve(folder string, port int, log io.Writer) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		_, _ = fmt.Fprintf(log, "Port %d cannot be used (%v), so another is.\n", port, err)
		listener, err = net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return err
		}
	}
	_, _ = fmt.Fprintf(log, "fuser2 is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	files := http.FileServer(http.Dir(folder))
	server := http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // so that a rebuild shows
		files.ServeHTTP(w, r)
	})}
	return server.Serve(listener)
}
