package trace

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"
)

// decode turns UTF-8 or UTF-16, with any line ends, into UTF-8 with "\n".
func decode(data []byte) (string, error) {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\x1f\x8b")):
		return "", errors.New("this is a workbook or an archive, not text: save the trace as CSV")
	case bytes.HasPrefix(data, []byte("\xff\xfe")), len(data) > 1 && data[1] == 0:
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")), len(data) > 1 && data[0] == 0:
		order = binary.BigEndian
	}
	text := string(data)
	if order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "").Replace(text), nil
}

// pattern is compiled on first use, so a program that only writes traces links no regexp.
type pattern struct {
	expression string
	once       sync.Once
	compiled   *regexp.Regexp
}

func (p *pattern) get() *regexp.Regexp {
	p.once.Do(func() { p.compiled = regexp.MustCompile(p.expression) })
	return p.compiled
}

// span is the range of a number. Those of a trace are far wider than a link's,
// and only keep the arithmetic finite.
type span struct{ low, high float64 }

var (
	anySize     = span{-1e6, 1e6}
	notNegative = span{0, 1e6}
)

// readNumber takes a decimal point or a decimal comma.
func readNumber(text string, allowed span) (float64, error) {
	plain := strings.Replace(strings.Replace(text, ",", ".", 1), "−", "-", 1)
	x, err := strconv.ParseFloat(plain, 64)
	if err != nil || !(allowed.low <= x && x <= allowed.high) || strings.ContainsAny(plain, "xX_") {
		return 0, fmt.Errorf("%.40q is not a number from %.7g to %.7g", text, allowed.low, allowed.high)
	}
	return x, nil
}

func readFlag(text string) (bool, error) {
	switch x, err := readNumber(text, span{0, 1}); {
	case strings.EqualFold(text, "true"), x == 1:
		return true, nil
	case strings.EqualFold(text, "false"), err == nil && x == 0:
		return false, nil
	}
	return false, fmt.Errorf("%.40q is not 0 or 1", text)
}
