// Command page is the WebAssembly program of every live page.
package main

import "fuser2/app"

func main() {
	app.Run()
}
