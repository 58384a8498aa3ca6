package site

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"fuser2/app"
	"fuser2/physics/words"
)

// pictureJob is Job of web/src/stills.ts.
type pictureJob struct {
	Width, Height int
	Options, SVG  string
	Numbers       []byte
	Marks         map[string]string

	keep func(answer string) error
}

// drawPictures has ECharts draw each page's still charts, by marker, and its preview as a PNG.
func (b *builder) drawPictures(pages []app.Page) (stills []map[string]string, previews [][]byte, err error) {
	stills, previews = make([]map[string]string, len(pages)), make([][]byte, len(pages))
	var jobs []pictureJob
	marks := map[string]string{"decimal": words.Say("language.decimal"), "group": words.Say("language.group")}
	add := func(p app.Picture, keep func(string) error) {
		numbers, _ := binary.Append(nil, binary.LittleEndian, p.Numbers) // cannot fail for float64s
		jobs = append(jobs, pictureJob{p.Width, p.Height, p.Options, p.SVG, numbers, marks, keep})
	}
	for i, page := range pages {
		stills[i] = map[string]string{}
		for _, marker := range slices.Sorted(maps.Keys(page.Stills)) {
			for _, picture := range page.Stills[marker] {
				add(picture, func(svg string) error { stills[i][marker] += svg; return nil })
			}
		}
		if page.Preview != nil {
			add(*page.Preview, func(png string) (err error) {
				previews[i], err = base64.StdEncoding.DecodeString(png)
				return err
			})
		}
	}
	return stills, previews, b.runPictureJobs(jobs)
}

func (b *builder) runPictureJobs(jobs []pictureJob) error {
	request, err := json.Marshal(jobs)
	if err != nil {
		return err
	}
	printed, err := b.runNode("stills", request)
	if err != nil {
		return err
	}
	var answers []string
	if err := json.Unmarshal(printed, &answers); err != nil || len(answers) != len(jobs) {
		return fmt.Errorf("got %d pictures of %d: %w", len(answers), len(jobs), err)
	}
	for i, job := range jobs {
		if err := job.keep(answers[i]); err != nil {
			return err
		}
	}
	return nil
}
