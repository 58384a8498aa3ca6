package review_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"flag"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"fuser2/app/internal/dem"
	"fuser2/app/internal/review"
	"fuser2/app/internal/story/recap"
)

var played = review.Of(dem.Example())

func supposing(jump int, change review.Change) *review.Clip {
	c := review.ClipOf(played, &played.Jumps[jump])
	c.Change = change
	return c
}

func linkOf(t testing.TB, c *review.Clip) string {
	link, err := c.Link()
	if err != nil {
		t.Fatal(err)
	}
	return link
}

// figures spells out its own fields, so that new ones leave old lines true.
func figures(c *review.Clip) string {
	j, replay := c.Jump, review.PlayChange(c.Review, c.Jump, c.Change)
	return fmt.Sprintf("record=%d type=%s distance=%.2f prestrafe=%.2f strafes=%d sync=%d then prestrafe=%.2f launch=%.2f distance=%.2f",
		c.Review.Record(j.Frame), j.Kind, j.Distance, j.Prestrafe, len(j.Strafes), j.Sync, replay.Prestrafe, replay.Jump.Launch, replay.Distance)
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

func TestEachChangeDoesWhatThePhysicsSays(t *testing.T) {
	play := func(jump int, what review.What, to float64) review.Replay {
		c := supposing(jump, review.Change{What: what, To: to})
		return review.PlayChange(c.Review, c.Jump, c.Change)
	}
	const afterNormal, afterStandup = 2, 3 // with FOG 2 and 3
	same, j := play(afterNormal, review.NoChange, 0), played.Jumps[afterNormal]
	landing := played.Run.Frames[j.Before.Last].State.Speed()
	for claim, holds := range map[string]bool{
		"unchanged, it is the recording":   math.Abs(same.Prestrafe-j.Prestrafe) < 0.2 && math.Abs(float64(same.Jump.Stamina)-j.Stamina) < 0.01,
		"its own FOG changes nothing":      play(afterNormal, review.ChangeFog, 2).Distance == same.Distance,
		"FOG 1 keeps the landing speed":    math.Abs(play(afterNormal, review.ChangeFog, 1).Prestrafe-landing) < 0.2,
		"each frame takes 10 ms of timer":  play(afterNormal, review.ChangeFog, 6).Jump.Stamina == same.Jump.Stamina-40,
		"a standup leaves less stamina":    play(afterNormal, review.ChangeHop, 0).Jump.Stamina < same.Jump.Stamina-50,
		"a normal hop leaves more":         play(afterStandup, review.ChangeHop, 0).Jump.Stamina > play(afterStandup, review.NoChange, 0).Jump.Stamina+50,
		"no duck lands sooner":             play(afterNormal, review.ChangeDuck, 3000).Distance < same.Distance-10,
		"a prestrafe is taken as given":    math.Abs(play(afterNormal, review.ChangePrestrafe, 299).Prestrafe-299) < 0.001,
		"the cap crops one over the limit": play(afterNormal, review.ChangePrestrafe, 301).Cropped,
		"perfect strafing goes further":    play(afterNormal, review.ChangeStrafing, 0).Distance > same.Distance+10,
		"no stamina gives a full launch":   math.Abs(float64(play(afterNormal, review.ChangeStamina, 0).Jump.Launch)-268.33) < 0.01,
	} {
		if !holds {
			t.Errorf("not true: %s", claim)
		}
	}
}

func TestALinkGivesItsSendersSentenceHoweverItArrives(t *testing.T) {
	sentence := func(c *review.Clip) string {
		changed, unchanged := review.PlayChange(c.Review, c.Jump, c.Change), review.PlayChange(c.Review, c.Jump, review.Change{})
		return recap.JumpTitle(c) + recap.JumpFigures(c) + recap.WhatIf(c, &changed, &unchanged)
	}
	sent := supposing(3, review.Change{What: review.ChangeFog, To: 1})
	link := linkOf(t, sent)
	for _, address := range []string{link, strings.ToUpper(link), "[url=https://a.org/demo.html?trk=1#" + strings.ReplaceAll(link, "&", "&amp;") + "]my jump[/url]", "#" + link + ")."} {
		if c, err := review.ParseClip(address); err != nil || sentence(c) != sentence(sent) || !strings.Contains(sentence(c), "With FOG 1 instead of 3, the jump starts at") {
			t.Errorf("%.60s: %v", address, err)
		}
	}
}

func TestAFaultyLinkNamesItsFault(t *testing.T) {
	link := linkOf(t, supposing(0, review.Change{}))
	for address, want := range map[string]string{
		link[:len(link)-40]: "cut off", link + "&clip=2": "newer release", link + "&jump=7": "no jump at that record",
		link + "&if=fog&to=2": "no change that this jump allows", link + "&if=duck&to=-1": "a number from 0 to 3000", link + strings.Repeat("a", 8000): "8 kB",
	} {
		if _, err := review.ParseClip(address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %s", err, want)
		}
	}
}

// The fuzzer works on the recording inside, since it would never get past the checksum.
func FuzzClip(f *testing.F) {
	seed := supposing(2, review.Change{})
	f.Add(seed.Review.Recording.Pack(), "&if=fog&to=3")
	f.Fuzz(func(t *testing.T, packed []byte, rest string) {
		var data bytes.Buffer
		w := zlib.NewWriter(&data)
		_, _ = w.Write(packed)
		_ = w.Close()
		_, _ = review.ParseClip(fmt.Sprint("clip=1&jump=", seed.Review.Record(seed.Jump.Frame), "&data=", base32.StdEncoding.EncodeToString(data.Bytes()), rest))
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
					replay := review.PlayChange(c.Review, c.Jump, c.Change)
					if text := recap.JumpFigures(c) + recap.WhatIf(c, &replay, &replay); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
						t.Fatal(text)
					}
				}
			}
		}
	})
}
