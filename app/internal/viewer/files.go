package viewer

import (
	"cmp"
	"slices"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/job"
	"fuser2/app/internal/review"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Take opens what the worker found in a file: a demo, a map or both. With an error nothing changes.
// A demo opens even if the map that came before it, or with it, is refused: MapNote then says why.
func (d *Demo) Take(fileName string, news *job.News) error {
	mapName := cmp.Or(news.Map.Name, fileName)
	if len(news.Recording) == 0 {
		return d.OpenMap(mapName, news.Map.Data)
	}
	r, err := dem.Unpack(news.Recording)
	if err != nil {
		return err
	}
	refusal, waited := news.Map.Error, d.held != nil && d.Review == nil
	if len(news.Map.Data) > 0 {
		refusal = sentenceOf(d.hold(mapName, news.Map.Data, r))
	} else if waited && refusal == "" {
		refusal = sentenceOf(d.held.Check(r))
	}
	d.packed = news.Recording
	d.Open(r)
	if d.Map == nil {
		d.MapNote = words.Paragraph(refusal, d.MapNote)
	}
	return nil
}

func sentenceOf(err error) string {
	if err == nil {
		return ""
	}
	return words.Sentence(err)
}

// hold reads a map, and keeps it unless it is refused. r is the recording that it is for, or nil.
func (d *Demo) hold(name string, data []byte, r *dem.Recording) error {
	m, err := review.ReadMap(name, data)
	if err == nil && r != nil {
		err = m.Check(r)
	}
	if err == nil {
		d.held = m
	}
	return err
}

// OpenMap adds a map to what is open, or holds it for a demo to come. With an error nothing changes.
func (d *Demo) OpenMap(name string, data []byte) error {
	var r *dem.Recording
	if d.Review != nil && !d.Review.Recording.Simulated {
		r = d.Review.Recording
	}
	if err := d.hold(name, data, r); err != nil {
		return err
	}
	switch {
	case r == nil:
		d.Close()
		d.MapNote = words.Say("recap.map.waits", "name", d.held.Name)
	case d.FromLink:
		d.matchClip()
	default:
		d.reopen()
	}
	return nil
}

// matchClip gives a clip its map only for the views, so that its figures stay those that its sender saw.
func (d *Demo) matchClip() {
	d.MapNote = ""
	if d.held != nil && d.held.Check(d.Review.Recording) == nil {
		d.Map = d.held
	} else if d.Review.WasOnMap() {
		d.MapNote = words.Say("viewer.without-map", "map", d.Review.Recording.Map)
	}
}

// reopen keeps a trim, and the chosen jump with its what-if. A map can change how many frames there are.
func (d *Demo) reopen() {
	before := *d
	d.Open(before.Review.Recording)
	if before.Review.Clock.By == review.ByTrim {
		d.Time(before.Review.Clock)
	}
	if before.Chosen < 0 {
		return
	}
	record := before.Review.Record(before.Review.Jumps[before.Chosen].Frame)
	if i := slices.IndexFunc(d.Review.Jumps, func(j run.Jump) bool { return d.Review.Record(j.Frame) == record }); i >= 0 {
		d.show(i, before.Jump.Change)
	}
}
