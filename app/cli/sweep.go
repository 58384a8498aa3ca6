package cli

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"

	"fuser2/physics/sweep"
)

// sweepOnEveryCore gives what s.Run does, by running each column as a sweep of its own.
func sweepOnEveryCore(s sweep.Sweep, progress io.Writer) []float64 {
	const line = "Sweeping: %3d%%"
	columns := len(s.X.Values)
	values := make([]float64, columns*s.Rows())
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	var all sync.WaitGroup
	var counting sync.Mutex
	done := 0
	count := func(float64, []float64) bool {
		counting.Lock()
		defer counting.Unlock()
		done++
		if 100*done/len(values) != 100*(done-1)/len(values) {
			_, _ = fmt.Fprintf(progress, "\r"+line, 100*done/len(values))
		}
		return true
	}
	for column := range columns {
		oneColumn := s
		oneColumn.X.Values = s.X.Values[column : column+1]
		cores <- struct{}{}
		all.Go(func() {
			for row, value := range oneColumn.Run(count) {
				values[row*columns+column] = value
			}
			<-cores
		})
	}
	all.Wait()
	_, _ = fmt.Fprint(progress, "\r"+strings.Repeat(" ", len(line))+"\r")
	return values
}
