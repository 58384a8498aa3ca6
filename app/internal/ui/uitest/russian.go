package uitest

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/words"
)

// Russian is a test that runs in that language, whose alphabet makes any English that is left stand out.
type Russian struct {
	t        *testing.T
	allowed  map[string]bool // the Latin words that may stay, in lower case
	reported map[string]bool
}

// untranslated are the names of the game, its plugins, files and products, which players write in Latin letters.
const untranslated = `fuser cs go counter strike half life goldsrc source cstrike valve hldemo record stop
	fog fps fps_override msec max hp jumpstats uq_jumpstats lj hj cj bj sbj
	scout mp tmp mac ump aug galil famas xm sg ak awp
	png svg csv json rar iframe mediawiki markdown shift enter jiangwei chong`

// cited is the English that is meant: an article's title, and where terms come from.
var cited = strings.NewReplacer("Stamina in Counter-Strike", "", "(frames on the ground)", "", "(count jump,", "")

// InRussian changes the language until the test ends.
func InRussian(t *testing.T) Russian {
	_, source, _, _ := runtime.Caller(0)
	catalogue, err := os.ReadFile(filepath.Join(source, "../../../../../physics/words/ru.properties"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(words.Use(string(catalogue)))
	r := Russian{t, map[string]bool{}, map[string]bool{}}
	r.Allow(untranslated + " " + strings.Join(run.TierNames[:], " "))
	for _, key := range slices.Concat(link.Params(), link.Options()) {
		cvar, _ := key.Cvar()
		r.Allow(key.Name + " " + cvar)
		for _, choice := range key.Choices {
			r.allowed[choice.Value] = true
		}
	}
	return r
}

// Allow lets the Latin words of a text stay.
func (r Russian) Allow(text string) {
	for _, word := range latinWord.FindAllString(text, -1) {
		r.allowed[strings.ToLower(word)] = true
	}
}

var (
	latinWord    = regexp.MustCompile(`[A-Za-z][A-Za-z_]+`)
	latinUnit    = regexp.MustCompile(`[u°]/s\b|\d[ \x{a0}]s\b`) // which would pass for a pattern
	digits       = regexp.MustCompile(`\d+`)
	decimalPoint = regexp.MustCompile(`\d\.\d`)
	// code is what is spelt the same in every language: addresses, a link's pairs and quoted values, files, patterns and courses,
	// the game's version, and a command for its console.
	code = regexp.MustCompile(`https?://\S+|«[\d.]+»|fps_max 99\.5|[\w.]+=\S+|[\w-]*\.[a-z]{3,4}\b|` +
		`\b[a-z]+\d[a-z\d.-]*|\b[nsdtw]+\b|\b1\.6\b`)
)

// Read fails the test if a text has English in it, or a decimal point. Each fault is reported once.
func (r Russian) Read(where string, texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		prose := code.ReplaceAllString(cited.Replace(text), " ")
		faults := slices.DeleteFunc(latinWord.FindAllString(prose, -1), func(word string) bool { return r.allowed[strings.ToLower(word)] })
		faults = append(faults, latinUnit.FindAllString(text, -1)...)
		if decimalPoint.MatchString(prose) {
			faults = append(faults, digits.ReplaceAllString(prose, "0"))
		}
		for _, fault := range faults {
			if !r.reported[fault] {
				r.reported[fault] = true
				r.t.Errorf("%s: %.40q is not Russian in %.300q", where, fault, text)
			}
		}
	}
}

// ReadPage is Read for all that a visitor can see or hear of an element, now or once it is unfolded.
func (r Russian) ReadPage(where string, e *Element) {
	r.t.Helper()
	if e.tag == "textarea" || e.tag == "style" { // code
		return
	}
	r.Read(where, e.text)
	for _, name := range []string{"aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"} {
		r.Read(where, e.attributes[name])
	}
	value := strings.TrimPrefix(e.attributes["data-value"], "=")
	if e.attributes["inputmode"] != "" { // a number's box
		r.Read(where, value)
	}
	if e.attributes["type"] == "text" && value == link.None {
		r.t.Errorf("%s: the box %s holds a link's word for nothing", where, e.attributes["name"])
	}
	for _, child := range e.children {
		r.ReadPage(where, child)
	}
}
