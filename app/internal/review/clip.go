package review

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"io"
	"slices"
	"strconv"
	"strings"

	"fuser2/app/internal/dem"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Clip is a jump in a short review of its own. A what-if is always played on
// that, so a link gives the very figures that its sender saw.
type Clip struct {
	Review *Review
	Jump   *run.Jump
	Change Change
}

// ClipOf cuts a jump out of a review.
func ClipOf(v *Review, j *run.Jump) *Clip {
	const leadInMs, leadOut = run.AtOnceMs + 50, 3
	frames, from := v.Run.Frames, j.Since
	for from > 0 && frames[j.Since].StartMs()-frames[from].StartMs() < leadInMs {
		from--
	}
	to := min(j.Landing+1+leadOut, len(frames))
	for !v.Recording.Complete && to < len(frames) && frames[to].EndMs-frames[j.Landing].EndMs < longestLagMs {
		to++ // the server's word on the landing comes late
	}
	return clipAt(Of(v.excerpt(from, to)), v.Record(j.Frame)) // never nil: the excerpt has both records that show the take-off
}

func clipAt(v *Review, record int) *Clip {
	i := slices.IndexFunc(v.Jumps, func(j run.Jump) bool { return v.Record(j.Frame) == record })
	if i < 0 {
		return nil
	}
	return &Clip{Review: v, Jump: &v.Jumps[i]}
}

// Replayable reports whether the clip can have a what-if.
func (c *Clip) Replayable() bool {
	return c.Review.Recording.Complete && c.Jump.Landed
}

// excerpt returns the frames from one index up to another as a recording that stands alone.
func (v *Review) excerpt(from, to int) *dem.Recording {
	r := v.Recording.Excerpt(from, to+1)
	r.Records = slices.Clone(r.Records)
	start, state := &r.Records[0], v.Run.Before(from)
	start.FromServer, start.Stamina, start.Ducking, start.DuckTimer = true, int16(state.Stamina), state.Ducking, state.DuckTimer
	return r
}

const (
	roomForPlace = 256 // bytes of the address before its fragment
	maxUnpacked  = 256 << 10
)

// clipEncoding survives a change of case and Markdown, which base64 does not.
var clipEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// Link returns the fragment, without "#".
func (c *Clip) Link() (string, error) {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = w.Write(c.Review.Recording.Pack()) // a Buffer cannot fail
	_ = w.Close()
	fragment := "clip=1&jump=" + strconv.Itoa(c.Review.Record(c.Jump.Frame))
	if c.Change.What != NoChange {
		fragment += "&if=" + string(c.Change.What)
	}
	if c.Change.What.Option().Numeric() {
		fragment += "&to=" + link.FormatNumber(c.Change.To)
	}
	fragment += "&data=" + clipEncoding.EncodeToString(packed.Bytes())
	if len(fragment) > link.MaxBytes-roomForPlace {
		return "", words.Error("clip.too-long", "frames", len(c.Review.Notes), "kilobytes", link.MaxBytes>>10)
	}
	return fragment, nil
}

// ParseClip reads a whole address or only its fragment. It returns nil, and no error, for one that has no clip.
func ParseClip(text string) (*Clip, error) {
	if len(text) > link.MaxBytes {
		return nil, link.ErrTooLong
	}
	values := map[string]string{}
	for _, pair := range link.Pairs(text) {
		values[pair.Key], _ = link.CutProse(pair.Value)
	}
	if version, found := values["clip"]; !found {
		return nil, nil
	} else if version != "1" {
		return nil, words.Error("clip.bad-version", "value", link.Quote(version))
	}
	r, err := decodeRecording(values["data"])
	if err != nil {
		return nil, words.Error("clip.damaged")
	}
	record, _ := strconv.Atoi(values["jump"])
	c := clipAt(Of(r), record)
	if c == nil {
		return nil, words.Error("clip.bad-jump", "value", link.Quote(values["jump"]))
	}
	return c, c.readChange(What(values["if"]), values["to"])
}

func decodeRecording(text string) (*dem.Recording, error) {
	r, err := zlib.NewReader(base32.NewDecoder(clipEncoding, strings.NewReader(text)))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(r, maxUnpacked))
	if err != nil {
		return nil, err
	}
	return dem.Unpack(data)
}

// readChange leaves the clip without a what-if if the change cannot be used.
func (c *Clip) readChange(what What, to string) error {
	option := what.Option()
	if option == nil || what != NoChange && (!c.Replayable() || !what.AppliesTo(c.Review, c.Jump)) {
		return words.Error("clip.bad-change", "value", link.Quote(string(what)))
	}
	x, err := strconv.ParseFloat(to, 64)
	if !option.Numeric() {
		x = 0
	} else if err != nil || option.Nearest(x) != x {
		return words.Error("clip.bad-value", "value", link.Quote(to), "allowed", option.Allowed())
	}
	c.Change = Change{What: what, To: x}
	return nil
}
