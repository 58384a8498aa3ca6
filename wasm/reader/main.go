//go:build js && wasm

// Command reader is the demo page's worker.
package main

import "fuser2/app/worker/reader"

func main() {
	reader.Run()
}
