package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"fuser2/physics/trace"
)

func replayCommand(args []string, std streams) error {
	name, err := operand(flag.NewFlagSet("replay", flag.ContinueOnError), args, "FILE",
		"Prints the trace that FILE's settings, start and commands give. State columns in FILE are\n"+
			"ignored. FILE may be - for standard input, and holds at most 64 MiB and 1,000,000 rows.", std)
	if err != nil {
		return err
	}
	if name == "-" {
		return replay("standard input", std.in, std.out)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read
	if info, err := file.Stat(); err == nil && info.Size() > trace.MaxBytes {
		return fmt.Errorf("%s: %w", name, trace.ErrTooLarge)
	}
	return replay(name, file, std.out)
}

func replay(name string, in io.Reader, out io.Writer) error {
	t, err := trace.Read(in)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return t.Write(out)
}
