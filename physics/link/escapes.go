package link

import (
	"strconv"
	"strings"
)

// namedEscapes are the escapes that HTML, JSON and Markdown have for the characters of a link.
// html.UnescapeString would add its 2,000 others to the download.
var namedEscapes = strings.NewReplacer(
	"&amp;", "&", "&equals;", "=", "&num;", "#", "&quest;", "?", "&period;", ".", "&comma;", ",", "&minus;", "-", "&percnt;", "%",
	"&quot;", `"`, "&gt;", ">", "&lt;", "<", "&nbsp;", " ", "&lrm;", "", "&rlm;", "",
	`\u0026`, "&", `\u003d`, "=", `\&`, "&", `\=`, "=", `\#`, "#", `\.`, ".", `\-`, "-", `\_`, "_")

// unescape undoes HTML and percent escapes, which pile up as a link is passed on.
func unescape(text string) string {
	const layers = 4
	for range layers {
		text = decodeNumbered(namedEscapes.Replace(strings.ToLower(percentDecode(text))))
	}
	return text
}

// decodeNumbered reads "&#61;" and "&#x3d;".
func decodeNumbered(text string) string {
	parts := strings.Split(text, "&#")
	for i := 1; i < len(parts); i++ {
		code, rest, closed := strings.Cut(parts[i], ";")
		base := 10
		if hex, isHex := strings.CutPrefix(code, "x"); isHex {
			code, base = hex, 16
		}
		if n, err := strconv.ParseUint(code, base, 21); closed && err == nil {
			parts[i] = string(rune(n)) + rest
		} else {
			parts[i] = "&#" + parts[i]
		}
	}
	return strings.Join(parts, "")
}

// percentDecode leaves a stray "%" alone, where net/url would give up.
func percentDecode(text string) string {
	decoded := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		if text[i] == '%' && i+2 < len(text) {
			if b, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				decoded = append(decoded, byte(b))
				i += 2
				continue
			}
		}
		decoded = append(decoded, text[i])
	}
	return string(decoded)
}
