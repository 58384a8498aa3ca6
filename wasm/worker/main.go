//go:build js && wasm

// Command worker is the calculator's worker.
package main

import "fuser2/app/worker"

func main() {
	worker.Run()
}
