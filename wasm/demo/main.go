// Command demo is the page that opens a demo or a clip of one.
package main

import "fuser2/app"

func main() {
	app.RunDemo()
}
