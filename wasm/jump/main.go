// Command jump is the page "Can this jump be made?", which reads maps.
package main

import "fuser2/app"

func main() {
	app.RunJump()
}
