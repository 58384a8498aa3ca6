// Command frames writes the frames of some links to a file, so that a test can
// compare one platform's with another's: frames FILE LINK...
package main

import (
	"bytes"
	"encoding/gob"
	"log"
	"os"

	"fuser2/physics/scenario"
)

func main() {
	var runs [][]scenario.Frame
	for _, address := range os.Args[2:] {
		link, _, err := scenario.Parse(address)
		check(err)
		result, err := link.Scenarios()[0].Run()
		check(err)
		runs = append(runs, result.Frames)
	}
	var data bytes.Buffer
	check(gob.NewEncoder(&data).Encode(runs))
	check(os.WriteFile(os.Args[1], data.Bytes(), 0o600))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
