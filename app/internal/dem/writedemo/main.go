// Command writedemo prints a simulated .dem file, for the browser tests and the benchmarks.
package main

import (
	"cmp"
	"flag"
	"log"
	"os"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/dem/demotest"
	"fuser2/app/internal/maptest"
)

func main() {
	var options demotest.Options
	mapName := flag.String("map", "", "another name for the map")
	onTestbed := flag.String("trace", "", "record this one of the testbed's traces, and not the example")
	flag.IntVar(&options.Every, "every", 1, "keep one record in so many, as a remote server's demo does")
	size := flag.Int("size", 0, "repeat the recording up to about so many bytes")
	frames := flag.Int("frames", 0, "repeat it up to about so many frames")
	laps := flag.Int("laps", 0, "repeat it so many times")
	flag.Parse()

	recording := dem.Example()
	if *onTestbed != "" {
		recording = maptest.Record(maptest.Testbed(stop{}), maptest.Reference(stop{}, *onTestbed))
	}
	recording.Map = cmp.Or(*mapName, recording.Map)
	options.Repeats = max(*laps, *size/len(demotest.Write(recording, options)), *frames/len(recording.Records))
	if _, err := os.Stdout.Write(demotest.Write(recording, options)); err != nil {
		log.Fatal(err)
	}
}

// stop ends the program where a test would fail.
type stop struct{ testing.TB }

func (stop) Helper()           {}
func (stop) Fatal(args ...any) { log.Fatal(args...) }
