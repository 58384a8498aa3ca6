// Command writedemo prints the example as a .dem file, for the browser tests and the benchmarks.
package main

import (
	"flag"
	"log"
	"os"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
)

func main() {
	example := dem.Example()
	var options demotest.Options
	flag.StringVar(&example.Map, "map", example.Map, "the map's name")
	flag.IntVar(&options.Every, "every", 1, "keep one record in so many, as a remote server's demo does")
	size := flag.Int("size", 0, "repeat the example up to about so many bytes")
	flag.Parse()
	options.Repeats = *size / len(demotest.Write(example, options))
	if _, err := os.Stdout.Write(demotest.Write(example, options)); err != nil {
		log.Fatal(err)
	}
}
