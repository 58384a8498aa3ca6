package review

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"io"
	"strconv"
	"strings"

	"fuser2/app/internal/dem"
	"fuser2/physics/link"
	"fuser2/physics/words"
)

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
	_, _ = w.Write(c.Review.Recording.WithoutMapInputs().Pack()) // a Buffer cannot fail
	_ = w.Close()
	fragment := "clip=1&jump=" + strconv.Itoa(c.Review.Record(c.Jump.Frame))
	if c.Review.Clock.By != NoClock {
		fragment += "&at=" + strconv.Itoa(c.Review.TimeMs(c.Jump.Frame))
	}
	if c.Change.What != NoChange {
		fragment += "&if=" + string(c.Change.What)
	}
	if c.Change.What.Option().Numeric() {
		fragment += "&to=" + link.FormatNumber(c.Change.To)
	}
	if f := c.findings(); f != nil {
		fragment += "&found=" + f.encode()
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
	v := review(r, nil, nil)
	c := clipAt(v, func(frame int) bool { return v.Record(frame) == record })
	if c == nil {
		return nil, words.Error("clip.bad-jump", "value", link.Quote(values["jump"]))
	}
	v.Clock = Clock{By: NoClock, ToMs: v.Run.Summary.GameMs}
	if at, err := strconv.ParseInt(values["at"], 10, 32); err == nil {
		v.Clock.By, v.Clock.FromMs = BySender, v.Run.Frames[c.Jump.Frame].StartMs()-int(at)
	}
	if text, has := values["found"]; has && !c.takeFindings(decodeFindings(text)) {
		return nil, words.Error("clip.damaged")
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
