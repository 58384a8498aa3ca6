package viewer

import (
	"fuser2/app/internal/dem"
	"fuser2/app/internal/job"
	"fuser2/app/internal/review"
)

// Files are the open demo under a name, and then its map. From them a page can Reopen it after a reload.
func (d *Demo) Files(name string) []job.Opened {
	return []job.Opened{{Name: name, Data: d.packed}, fileOf(d.Map)}
}

// Reopen opens what Files gave, and returns the demo's name.
func (d *Demo) Reopen(files []job.Opened) (name string, opened bool) {
	if len(files) != 2 {
		return "", false
	}
	demo, m := files[0], files[1]
	return demo.Name, d.Take(demo.Name, &job.News{Recording: demo.Data, Map: job.MapFile{Name: m.Name, Data: m.Data}}) == nil
}

// Files are the pair's runs, and then its map. From them PairOf makes it again, but for its trims.
func (p Pair) Files() (files []job.Opened) {
	for _, entry := range p.Entries {
		file := job.Opened{Name: entry.Name, Data: entry.Trace}
		if entry.Recording != nil {
			file.Data = entry.Recording.Pack()
		}
		files = append(files, file)
	}
	return append(files, fileOf(p.Map))
}

// PairOf is the reverse of Pair.Files. No files give an empty pair.
func PairOf(files []job.Opened) (p Pair) {
	if len(files) != len(p.Entries)+1 {
		return p
	}
	for side := range p.Entries {
		file := files[side]
		if recording, err := dem.Unpack(file.Data); err == nil {
			p.Entries[side] = Entry{Name: file.Name, Recording: recording}
		} else if len(file.Data) > 0 {
			p.Entries[side] = Entry{Name: file.Name, Trace: file.Data}
		}
	}
	m := files[len(p.Entries)]
	p.Map, _ = review.ReadMap(m.Name, m.Data) // which is nil if there was none
	return p
}

func fileOf(m *review.Map) job.Opened {
	if m == nil {
		return job.Opened{}
	}
	return job.Opened{Name: m.Name, Data: m.File}
}
