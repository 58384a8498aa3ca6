package site

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

var indentation = regexp.MustCompile(`\n *`)

// tidyHTML makes go-app's HTML mean what its live elements do. go-app indents
// between inline elements, writes hidden="false", drops the "true" of ARIA
// attributes, and orders attributes at random. Controls are also disabled, as
// nothing listens to them yet.
func tidyHTML(source string) (string, error) {
	var out strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(indentation.ReplaceAllString(source, "")))
	for tokens.Next() != html.ErrorToken {
		token := tokens.Token()
		token.Attr = slices.DeleteFunc(token.Attr, func(a html.Attribute) bool {
			return a.Val == "false" && slices.Contains([]string{"hidden", "disabled", "checked", "selected"}, a.Key)
		})
		for i, a := range token.Attr {
			if strings.HasPrefix(a.Key, "aria-") && a.Val == "" {
				token.Attr[i].Val = "true"
			}
		}
		if token.Type == html.StartTagToken && slices.Contains([]string{"input", "select", "button"}, token.Data) {
			token.Attr = append(token.Attr, html.Attribute{Key: "disabled"})
		}
		slices.SortFunc(token.Attr, func(a, b html.Attribute) int { return strings.Compare(a.Key, b.Key) })
		token.Attr = slices.Compact(token.Attr)
		out.WriteString(token.String())
	}
	if !errors.Is(tokens.Err(), io.EOF) {
		return "", tokens.Err()
	}
	return out.String(), nil
}
