package review_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
	"fuser2/physics/words"
)

func linkOf(t testing.TB, c *review.Clip) string {
	link, err := c.Link()
	if err != nil {
		t.Fatal(err)
	}
	return link
}

// figures spells out its own fields, so that new ones leave old lines true.
func figures(c *review.Clip) string {
	j, replay := c.Jump, c.WhatIf().Replay
	return fmt.Sprintf("record=%d type=%s distance=%.2f prestrafe=%.2f strafes=%d sync=%d then prestrafe=%.2f launch=%.2f distance=%.2f",
		c.Review.Record(j.Frame), j.Kind, j.Distance, j.Prestrafe, len(j.Strafes), j.Sync,
		replay.Prestrafe, replay.Jump.Launch, replay.Distance)
}

// linksFile has a link and its figures on each line. Lines are only ever added: -append adds one for each kind of change that has none.
const linksFile = "testdata/links-v1.txt"

var appendLinks = flag.Bool("append", false, "add the missing kinds of change to "+linksFile)

func TestOldLinksKeepTheirFigures(t *testing.T) {
	known, err := os.ReadFile(linksFile)
	for _, o := range review.ChangeOptions[1:] {
		if bytes.Contains(known, []byte("&if="+o.What+"&")) {
			continue
		} else if !*appendLinks {
			t.Fatalf("no link in %s has if=%s: add one with -append (%v)", linksFile, o.What, err)
		}
		c := supposing(2, o.What.Suggested(played, &played.Jumps[2]))
		known = fmt.Appendf(known, "%s\t%s\n", figures(c), linkOf(t, c))
		if err := os.WriteFile(linksFile, known, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for line := range strings.Lines(string(known)) {
		want, link, _ := strings.Cut(line, "\t")
		if c, err := review.ParseClip(link); err != nil || figures(c) != want {
			t.Errorf("want %s: %v", want, err)
		}
	}
}

func TestALinkGivesItsSendersClipHoweverItArrives(t *testing.T) {
	sent := supposing(3, review.Change{What: review.ChangeFog, To: 1})
	link := linkOf(t, sent)
	inForum := "[url=https://a.org/demo.html?trk=1#" + strings.ReplaceAll(link, "&", "&amp;") + "]my jump[/url]"
	for _, address := range []string{link, strings.ToUpper(link), inForum, "#" + link + ")."} {
		c, err := review.ParseClip(address)
		if err != nil || c.Change != sent.Change || !reflect.DeepEqual(c.Review.Recording, sent.Review.Recording) ||
			!reflect.DeepEqual(c.Jump, sent.Jump) {
			t.Errorf("%.60s: %v", address, err)
		}
	}
}

func TestAFaultyLinkNamesItsFault(t *testing.T) {
	link := linkOf(t, supposing(0, review.Change{}))
	for address, want := range map[string]string{
		link[:len(link)-40]:              "This link's recording is cut off or damaged.",
		link + "&clip=2":                 `Clip is "2", but must be 1:`,
		link + "&jump=7":                 `Jump is "7", but this link's recording has no jump at that record.`,
		link + "&if=fog&to=2":            `If is "fog", which is no change that this jump allows.`,
		link + "&if=duck&to=-1":          `To is "-1", but must be a number from 0 to 3000.`,
		link + strings.Repeat("a", 8000): "This link is longer than the limit of 8 kB",
	} {
		if _, err := review.ParseClip(address); err == nil || !strings.HasPrefix(words.Sentence(err), want) {
			t.Errorf("got error %v, want %s", err, want)
		}
	}
}

func TestAJumpThatIsTooLongForALinkIsRefused(t *testing.T) {
	c, noise := supposing(0, review.Change{}), rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		c.Review.Recording.Records = append(c.Review.Recording.Records, dem.Record{Yaw: uint16(noise.Uint32())})
	}
	want := fmt.Sprintf("This jump's %d frames do not fit into a link of 8 kB. Export it as a trace instead.", len(c.Review.Notes))
	if link, err := c.Link(); link != "" || words.Sentence(err) != want {
		t.Errorf("got %d bytes and the error %v", len(link), err)
	}
}

// The fuzzer works on the recording inside, since it would never get past the checksum.
func FuzzClip(f *testing.F) {
	seed := supposing(2, review.Change{})
	f.Add(seed.Review.Recording.Pack(), "&if=fog&to=3")
	rebuilt := review.Of(remote(f, simulated(1, seededHops(1, 2)), 3, 2))
	f.Add(review.ClipOf(rebuilt, &rebuilt.Jumps[1]).Review.Recording.Pack(), "&at=-5")
	f.Fuzz(func(t *testing.T, packed []byte, rest string) {
		var data bytes.Buffer
		w := zlib.NewWriter(&data)
		_, _ = w.Write(packed)
		_ = w.Close()
		encoded := base32.StdEncoding.EncodeToString(data.Bytes())
		_, _ = review.ParseClip(fmt.Sprint("clip=1&jump=", seed.Review.Record(seed.Jump.Frame), "&data=", encoded, rest))
		r, err := dem.Unpack(packed)
		if err != nil {
			return
		}
		v := review.Of(r)
		for i := range v.Jumps {
			c := review.ClipOf(v, &v.Jumps[i])
			for _, o := range review.ChangeOptions {
				if c.Replayable() && o.What.AppliesTo(c.Review, c.Jump) {
					c.Change = o.What.Suggested(c.Review, c.Jump)
					w := c.WhatIf()
					recap.JumpFigures(c)
					recap.WhatIf(c, &w)
					if _, err := json.Marshal([]any{c.Jump, w.Prestrafe, w.Launch, w.Units, w.Deviation}); err != nil {
						t.Fatal(err) // JSON has no NaN and no infinity
					}
				}
			}
		}
	})
}
