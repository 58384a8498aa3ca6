package page

import (
	"reflect"

	"fuser2/app/internal/browser"
	"fuser2/app/internal/dem"
	"fuser2/app/internal/job"
	"fuser2/app/internal/race"
	"fuser2/app/internal/viewer"
	"fuser2/physics/trace"
	"fuser2/physics/words"
)

// readAll makes a pair the page's once its last file is read, or one is refused.
func (c *comparer) readAll(pair viewer.Pair, side race.Side, files []browser.File) {
	if len(files) == 0 {
		c.use(pair)
		return
	}
	turn := c.turn
	c.read(pair, side, files[0], func(with viewer.Pair, cause string) {
		switch {
		case turn != c.turn:
		case cause != "":
			c.problem = words.Say("race.refused", "name", dem.PlainName(files[0].Name), "cause", cause)
			c.keepAfterRefusal(pair)
		case isMap(files[0]):
			c.readAll(with, side, files[1:])
		default:
			c.readAll(with, 1-side, files[1:])
		}
	})
}

// keepAfterRefusal leaves a comparison as the reader has it, unless some files were read before the refused one.
func (c *comparer) keepAfterRefusal(pair viewer.Pair) {
	if c.result.duel != nil && reflect.DeepEqual(pair, c.pair) {
		c.reading.Update()
	} else {
		c.use(pair)
	}
}

// read passes on the pair with a file added, or else why that is refused. A trace is read here, and all else in the worker.
func (c *comparer) read(pair viewer.Pair, side race.Side, file browser.File, done func(with viewer.Pair, cause string)) {
	name, turn := dem.PlainName(file.Name), c.turn
	tell := func(with viewer.Pair, err error) {
		if err != nil {
			done(pair, words.Sentence(err))
		} else {
			done(with, "")
		}
	}
	file.ReadBytes(trace.KindBytes, func(start []byte) {
		switch {
		case turn != c.turn:
		case start == nil:
			done(pair, words.Say("dem.moved"))
		case race.IsTrace(start) || isTrace(file):
			file.ReadBytes(trace.MaxBytes+1, func(data []byte) { tell(pair.WithTrace(side, name, data)) })
		default:
			c.reading.Failed = func(cause string) { done(pair, cause) }
			c.reading.StartOn(file.Handle, job.Request{Kind: job.Demo}, func(news job.News) {
				if news.Done == 1 {
					tell(pair.With(side, name, &news))
				}
			})
		}
	})
}
