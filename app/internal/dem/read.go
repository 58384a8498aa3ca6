package dem

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"strings"

	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/trace"
	"fuser2/physics/words"
)

// A .dem file is a header, chunks and a directory. Each chunk that holds a packet of play stores one Record.
const (
	headerSize     = 544
	chunkHeadSize  = 9
	packetSize     = 468 // before its payload
	longestPayload = 65536
)

// The kinds of chunk that are read. The first two hold a server's packet.
const (
	setUpPacket  = 0
	playPacket   = 1
	consoleChunk = 3
	viewChunk    = 4
)

// chunkLayouts gives, for each kind of chunk, the size of its body and where in that the length of its payload is, or −1.
var chunkLayouts = [...]struct{ size, lengthAt int }{
	{packetSize, 464}, {packetSize, 464}, {0, -1}, {64, -1}, {32, -1}, {0, -1}, {84, -1}, {8, -1}, {24, 4}, {4, 0},
}

// rawBytes are a piece of the file, from which little-endian values are read by their offsets.
type rawBytes []byte

func (b rawBytes) int(at int) int { return int(int32(binary.LittleEndian.Uint32(b[at:]))) }
func (b rawBytes) float(at int) float32 {
	return math.Float32frombits(binary.LittleEndian.Uint32(b[at:]))
}

func (b rawBytes) vector(at int) physics.Vector {
	return physics.Vector{X: b.float(at), Y: b.float(at + 4), Z: b.float(at + 8)}
}

func (b rawBytes) text(at, size int) string {
	text, _, _ := bytes.Cut(b[at:at+size], []byte{0})
	return shortName(string(text))
}

// readDemo walks the chunks up to the directory, of which it needs nothing. size and progress are as for Open.
func readDemo(stream io.Reader, size int64, progress func(done float64) bool) (*Recording, error) {
	const bufferSize, chunksPerCall = 1 << 20, 1024
	in := bufio.NewReaderSize(stream, bufferSize)
	header, err := in.Peek(max(headerSize, trace.KindBytes))
	if err != nil && !endsEarly(err) {
		return nil, unreadable(err)
	}
	c, directory, err := readHeader(header)
	if err != nil {
		return nil, err
	}
	offset, _ := in.Discard(headerSize)
	for n := 0; offset != directory; n++ {
		if n%chunksPerCall == 0 && progress != nil && !progress(float64(offset)/float64(size+1)) {
			return nil, words.Error("dem.cancelled")
		}
		chunk, err := peekChunk(in)
		if err != nil && !endsEarly(err) {
			return nil, unreadable(err)
		} else if err != nil || !c.add(chunk[0], chunk[:chunkHeadSize], chunk[chunkHeadSize:]) {
			break
		}
		skipped, _ := in.Discard(len(chunk))
		offset += skipped
	}
	return c.finish(offset != directory)
}

// errNoChunk ends the reading as the end of the file does, and is never shown.
var errNoChunk = errors.New("no chunk")

func endsEarly(err error) bool {
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, errNoChunk)
}

func peekChunk(in *bufio.Reader) (rawBytes, error) {
	chunk, err := in.Peek(chunkHeadSize)
	if err != nil {
		return nil, err
	}
	kind := chunk[0]
	if int(kind) >= len(chunkLayouts) {
		return nil, errNoChunk
	}
	layout := chunkLayouts[kind]
	chunk, err = in.Peek(chunkHeadSize + layout.size)
	if err == nil && layout.lengthAt >= 0 {
		more := rawBytes(chunk).int(chunkHeadSize + layout.lengthAt)
		if more < 0 || more > longestPayload {
			return nil, errNoChunk
		}
		chunk, err = in.Peek(chunkHeadSize + layout.size + more)
	}
	return chunk, err
}

func readHeader(header rawBytes) (c *collector, directory int, err error) {
	if !bytes.HasPrefix(header, []byte("HLDEMO\x00\x00")) {
		return nil, 0, notADemo(header)
	} else if len(header) < headerSize {
		return nil, 0, words.Error("dem.cut-in-header")
	}
	const oldestNetwork, newestNetwork = 46, 48
	demo, network := header.int(8), header.int(12)
	if demo != 5 || network < oldestNetwork || network > newestNetwork {
		return nil, 0, words.Error("dem.protocol", "demo", demo, "network", network)
	}
	c = &collector{packetsWith: map[movevars]int{}}
	c.Map, c.OldProtocol = header.text(16, 260), network < newestNetwork
	c.Checksum = uint32(header.int(536))
	switch game, _, _ := strings.Cut(strings.ToLower(header.text(276, 260)), "_"); game { // "cstrike_french"
	case "cstrike", "czero":
		c.Settings = physics.DefaultSettings(physics.CounterStrike)
	case "valve":
		c.Settings = physics.DefaultSettings(physics.HalfLife)
	default:
		return nil, 0, words.Error("dem.other-game", "game", link.Quote(game))
	}
	return c, header.int(540), nil
}
