package review

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"errors"
	"io"
	"strconv"
	"strings"

	"fuser2/app/internal/dem"
	"fuser2/physics/link"
)

const (
	roomForPlace = 256 // bytes of the address before its fragment
	maxUnpacked  = 256 << 10
)

// letters survive a change of case and Markdown, which base64's do not.
var letters = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

var errDamaged = errors.New("this link's recording is cut off or damaged: ask for the link again, as some chat apps shorten long ones")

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
	if fragment += "&data=" + letters.EncodeToString(packed.Bytes()); len(fragment) > link.MaxBytes-roomForPlace {
		return "", errors.New("this jump's " + strconv.Itoa(len(c.Review.Notes)) + " frames do not fit into a link of 8 kB: export it as a trace instead")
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
		return nil, errors.New("clip is " + link.Quote(version) + ", but must be 1: a higher one comes from a newer release")
	}
	r, err := unpack(values["data"])
	if err != nil {
		return nil, errDamaged
	}
	record, _ := strconv.Atoi(values["jump"])
	c := clipAt(Of(r), record)
	if c == nil {
		return nil, errors.New("jump is " + link.Quote(values["jump"]) + ", but this link's recording has no jump at that record")
	}
	return c, c.readChange(What(values["if"]), values["to"])
}

func unpack(text string) (*dem.Recording, error) {
	r, err := zlib.NewReader(base32.NewDecoder(letters, strings.NewReader(text)))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(r, maxUnpacked))
	if err != nil {
		return nil, err
	}
	return dem.Unpack(data)
}

// readChange leaves the clip without a what-if if it cannot be used.
func (c *Clip) readChange(what What, to string) error {
	option := what.Option()
	if option == nil || what != NoChange && (!c.Replayable() || !what.AppliesTo(c.Review, c.Jump)) {
		return errors.New("if is " + link.Quote(string(what)) + ", which is no change that this jump allows")
	}
	x, err := strconv.ParseFloat(to, 64)
	if !option.Numeric() {
		x = 0
	} else if err != nil || option.Nearest(x) != x {
		return errors.New("to is " + link.Quote(to) + ", but must be " + option.Allowed())
	}
	c.Change = Change{What: what, To: x}
	return nil
}
