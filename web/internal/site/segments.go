package site

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
)

// The codes of the WebAssembly format that joinSegments needs.
const (
	headerBytes, dataSection = 8, 11
	i32Const, end            = 0x41, 0x0b
)

// joinSegments gives a program the same memory from one data segment. Go's linker cuts its data at every run of zeros,
// into tens of thousands, and their addresses pack far worse than the zeros do.
func joinSegments(wasm []byte) ([]byte, error) {
	for at := headerBytes; at < len(wasm); {
		size, sizeBytes := binary.Uvarint(wasm[at+1:])
		from := at + 1 + sizeBytes
		if sizeBytes <= 0 || size > uint64(len(wasm)-from) {
			break
		}
		if to := from + int(size); wasm[at] != dataSection {
			at = to
		} else {
			memory, err := initialMemory(bufio.NewReader(bytes.NewReader(wasm[from:to])))
			section := append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
			return slices.Concat(binary.AppendUvarint(wasm[:at+1:at+1], uint64(len(section))), section, wasm[to:]), err
		}
	}
	return nil, errors.New("the program has no whole data section")
}

// initialMemory reads segments as Go writes them: each is for memory 0, at a constant address that is not negative.
func initialMemory(section *bufio.Reader) (memory []byte, err error) {
	count, err := binary.ReadUvarint(section)
	for i := uint64(0); i < count && err == nil; i++ {
		var fields [5]uint64
		for n := range fields {
			if fields[n], err = binary.ReadUvarint(section); err != nil {
				return nil, err
			}
		}
		address, size := int(fields[2]), int(fields[4])
		if fields[0] != 0 || fields[1] != i32Const || fields[3] != end {
			return nil, fmt.Errorf("data segment %d is not as Go writes them", i)
		}
		memory = append(memory, make([]byte, max(address+size-len(memory), 0))...)
		_, err = io.ReadFull(section, memory[address:address+size])
	}
	return memory, err
}
