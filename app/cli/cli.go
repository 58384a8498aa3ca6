// Package cli is the command line, which gives scripts the calculator's numbers. It exists for physics/cmd/fuser2.
package cli

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"fuser2/physics/table"
)

const usage = `fuser2 calculates Counter-Strike 1.6 stamina.

Usage:
  fuser2 run [flags] LINK     print the hops of a link's scenarios
  fuser2 solve [flags] LINK   find the best mixture of hops, or a way over a course
  fuser2 replay [flags] FILE  recompute or measure a trace; - is standard input
  fuser2 demo [flags] FILE    print the jumps of a .dem, or of a .zip that holds one
  fuser2 compare [flags] A B  find where one run lost time to another: demos or traces

LINK is a whole address or only its fragment, in quotes: 'hops=4&pattern=s'.
Run "fuser2 COMMAND -h" for a command's flags.
`

// streams are the process's, or a test's.
type streams struct {
	in       io.Reader
	out, err io.Writer
	progress io.Writer // err if that is a terminal, and otherwise io.Discard
}

// Main runs the command that the process was started with, and exits.
func Main() {
	std := streams{os.Stdin, os.Stdout, os.Stderr, io.Discard}
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		std.progress = os.Stderr
	}
	os.Exit(execute(os.Args[1:], std))
}

// errUsage marks a mistake in the command line, as opposed to one in its input.
var errUsage = errors.New(`see "fuser2 -h"`)

func execute(args []string, std streams) (status int) {
	err := dispatch(args, std)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	for line := range strings.SplitSeq(err.Error(), "\n") {
		_, _ = fmt.Fprintln(std.err, "fuser2:", line)
	}
	if errors.Is(err, errUsage) {
		return 2
	}
	return 1
}

func dispatch(args []string, std streams) error {
	if len(args) == 0 {
		return fmt.Errorf("no command given: use run, solve, replay, demo or compare; %w", errUsage)
	}
	switch args[0] {
	case "run":
		return runCommand(args[1:], std)
	case "solve":
		return solveCommand(args[1:], std)
	case "replay":
		return replayCommand(args[1:], std)
	case "demo":
		return demoCommand(args[1:], std)
	case "compare":
		return compareCommand(args[1:], std)
	case "-h", "-help", "--help", "help":
		_, err := io.WriteString(std.out, usage)
		return err
	default:
		return fmt.Errorf("unknown command %.40q: use run, solve, replay, demo or compare; %w", args[0], errUsage)
	}
}

// printDocument sends the warnings to standard error only where the format has no place for them.
func printDocument(document *table.Document, format string, std streams) error {
	text, err := document.Format(format)
	if err != nil {
		return err
	}
	if format == "csv" {
		warn(document.Warnings, std)
	}
	_, err = io.WriteString(std.out, text)
	return err
}

func warn(warnings []string, std streams) {
	for _, warning := range warnings {
		_, _ = fmt.Fprintln(std.err, "fuser2: warning:", warning)
	}
}

func printJSON(value any, out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false) // keeps a link's "&" readable
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
