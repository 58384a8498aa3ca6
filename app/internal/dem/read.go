package dem

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"fuser2/physics"
)

const (
	headerSize     = 544
	recordHeadSize = 9
	packetSize     = 468 // before its payload
	longestPayload = 65536
)

// The types of record that hold a server's packet.
const (
	setUpPacket = 0
	playPacket  = 1
)

// layouts gives, for each type of record, the size of its body and where that has the length of any more.
var layouts = [...]struct{ size, lengthAt int }{
	{packetSize, 464}, {packetSize, 464}, {0, -1}, {64, -1}, {32, -1}, {0, -1}, {84, -1}, {8, -1}, {24, 4}, {4, 0},
}

// fields reads little-endian numbers out of a body.
type fields []byte

func (f fields) int(at int) int { return int(int32(binary.LittleEndian.Uint32(f[at:]))) }
func (f fields) float(at int) float32 {
	return math.Float32frombits(binary.LittleEndian.Uint32(f[at:]))
}

func (f fields) vector(at int) physics.Vector {
	return physics.Vector{X: f.float(at), Y: f.float(at + 4), Z: f.float(at + 8)}
}

func (f fields) text(at, size int) string {
	text, _, _ := bytes.Cut(f[at:at+size], []byte{0})
	return PlainName(string(text))
}

// read walks the records up to the directory, of which it needs nothing. goOn is told the offset now and then.
func read(stream io.Reader, goOn func(offset int64) bool) (*Recording, error) {
	const bufferSize, recordsPerCall = 1 << 20, 1024
	in := bufio.NewReaderSize(stream, bufferSize)
	header, err := in.Peek(headerSize)
	if err != nil && !endsEarly(err) {
		return nil, unreadable(err)
	}
	c, directory, err := readHeader(header)
	if err != nil {
		return nil, err
	}
	offset, _ := in.Discard(headerSize)
	for n := 0; offset != directory; n++ {
		if n%recordsPerCall == 0 && !goOn(int64(offset)) {
			return nil, ErrCancelled
		}
		kind, body, err := peekRecord(in)
		if err != nil && !endsEarly(err) {
			return nil, unreadable(err)
		} else if err != nil || kind <= playPacket && !c.add(kind, body) {
			break
		}
		skipped, _ := in.Discard(recordHeadSize + len(body))
		offset += skipped
	}
	return c.finish(offset != directory)
}

var errLost = errors.New("not a record")

func endsEarly(err error) bool {
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, errLost)
}

func unreadable(err error) error {
	return fmt.Errorf("the file could not be read (%w): copy or download it again", err)
}

func peekRecord(in *bufio.Reader) (kind byte, body fields, err error) {
	record, err := in.Peek(recordHeadSize)
	if err != nil {
		return 0, nil, err
	}
	if kind = record[0]; int(kind) >= len(layouts) {
		return 0, nil, errLost
	}
	layout := layouts[kind]
	if record, err = in.Peek(recordHeadSize + layout.size); err == nil && layout.lengthAt >= 0 {
		more := fields(record).int(recordHeadSize + layout.lengthAt)
		if more < 0 || more > longestPayload {
			return 0, nil, errLost
		}
		record, err = in.Peek(recordHeadSize + layout.size + more)
	}
	if err != nil {
		return 0, nil, err
	}
	return kind, record[recordHeadSize:], nil
}

func readHeader(header fields) (c *collector, directory int, err error) {
	if !bytes.HasPrefix(header, []byte("HLDEMO\x00\x00")) {
		return nil, 0, refuseKind(header)
	} else if len(header) < headerSize {
		return nil, 0, errors.New("this demo ends within its header, so it holds no movement: record another")
	}
	if demo, network := header.int(8), header.int(12); demo != 5 || network != 48 {
		return nil, 0, fmt.Errorf("this demo has demo protocol %d and network protocol %d, but only 5 and 48 are read: "+
			"record it with a version of the game from late 2008 or after", demo, network)
	}
	c = &collector{servers: map[movevars]int{}}
	c.Map = header.text(16, 260)
	switch game, _, _ := strings.Cut(strings.ToLower(header.text(276, 260)), "_"); game { // "cstrike_french"
	case "cstrike", "czero":
		c.Settings = physics.DefaultSettings(physics.CounterStrike)
	case "valve":
		c.Settings = physics.DefaultSettings(physics.HalfLife)
	default:
		return nil, 0, fmt.Errorf("this demo is of the game %q, whose movement is not simulated: open one of CS 1.6 or Half-Life", game)
	}
	return c, header.int(540), nil
}
