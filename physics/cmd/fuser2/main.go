// Command fuser2 gives scripts the calculator's numbers.
package main

import "fuser2/app/cli"

func main() {
	cli.Main()
}
