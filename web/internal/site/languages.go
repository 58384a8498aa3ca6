package site

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"fuser2/physics/words"
)

// english is the language at the top of the site. Each other has a folder named after its tag.
const english = "en"

// language is a catalogue of physics/words, with what pages in the other languages say of it.
type language struct {
	Tag, Name              string
	Offer, Accept, Decline string

	catalogue string
}

// readLanguages returns one for each catalogue, English first.
func (c Config) readLanguages() (all []language, err error) {
	paths, _ := filepath.Glob(filepath.Join(c.Project, "physics", "words", "*.properties"))
	for _, path := range paths {
		catalogue, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		l := readLanguage(string(catalogue))
		if filepath.Base(path) != l.Tag+".properties" {
			return nil, fmt.Errorf("%s must be named after its language.tag, which is %q", path, l.Tag)
		}
		if l.Tag == english {
			all = slices.Insert(all, 0, l)
		} else {
			all = append(all, l)
		}
	}
	return all, nil
}

func readLanguage(catalogue string) language {
	defer words.Use(catalogue)()
	return language{
		Tag: words.Say("language.tag"), Name: words.Say("language.name"), catalogue: catalogue,
		Offer: words.Say("language.offer"), Accept: words.Say("language.offer.accept"), Decline: words.Say("language.offer.decline"),
	}
}

// folder leads from the top of the site to the language's pages.
func (l language) folder() string {
	if l.Tag == english {
		return ""
	}
	return l.Tag + "/"
}

// The names of a language's two assets: its whole catalogue, and the part of it that the first look needs.
func (l language) words() string     { return "words-" + l.Tag }
func (l language) lookWords() string { return "look-words-" + l.Tag }

var catalogueEntry = regexp.MustCompile(`(?m)^([a-z]+\.)(.*\\\n)*.*\n`)

// packCatalogues ships each language without its comments. look is the first look's program.
func (b *builder) packCatalogues(a assets, look []byte) error {
	for _, l := range b.languages {
		whole := strings.Join(catalogueEntry.FindAllString(l.catalogue+"\n", -1), "")
		for name, text := range map[string]string{l.words(): whole, l.lookWords(): sectionsNamedIn(look, whole)} {
			packed, err := b.packXZ(name+".txt", []byte(text))
			if err != nil {
				return err
			}
			a.packed[name] = b.withBase64(packed)
		}
	}
	return nil
}
