package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"fuser2/app/internal/story"
	"fuser2/physics/scenario"
)

// operand parses flags, before or after the command's one operand, and returns that.
func operand(flags *flag.FlagSet, args []string, name, about string, std streams) (string, error) {
	flags.SetOutput(io.Discard)
	var operands []string
	for {
		err := flags.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			_, _ = fmt.Fprintf(std.out, "Usage: fuser2 %s [flags] %s\n\n%s\n\n", flags.Name(), name, about)
			flags.SetOutput(std.out)
			flags.PrintDefaults()
			return "", err
		} else if err != nil {
			return "", fmt.Errorf("%w; %w", err, errUsage)
		}
		if flags.NArg() == 0 {
			break
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
	if len(operands) != 1 {
		return "", fmt.Errorf("%s takes one %s, not %d; %w", flags.Name(), name, len(operands), errUsage)
	}
	return operands[0], nil
}

// formatFlags adds -format and its shorthand -json, and returns a way to read them.
func formatFlags(flags *flag.FlagSet) func() (string, error) {
	format := flags.String("format", "text", "text, markdown, mediawiki, csv or json")
	asJSON := flags.Bool("json", false, "the same as -format json")
	return func() (string, error) {
		if !*asJSON {
			return *format, nil
		}
		if *format != "text" && *format != "json" {
			return "", fmt.Errorf("-json and -format %.40s contradict each other; %w", *format, errUsage)
		}
		return "json", nil
	}
}

// parseLink refuses what the page would only warn of: a script must not get
// numbers for a scenario other than the one it asked for.
func parseLink(address string) (scenario.Link, error) {
	var home scenario.Link
	for _, preset := range story.Presets {
		if strings.Contains(address, preset.Path()) {
			home = preset.Parsed()
		}
	}
	l, notices, err := home.Visit(address)
	for _, notice := range notices {
		err = errors.Join(err, errors.New(notice.Problem()))
	}
	return l, err
}

// cleanAddress keeps the place that an address points to, with the link's own spelling of its keys.
func cleanAddress(address string, l scenario.Link) string {
	place := ""
	if strings.HasPrefix(address, "http://") || strings.HasPrefix(address, "https://") {
		place = address
		for _, start := range []string{"?", "#", "%23"} {
			place, _, _ = strings.Cut(place, start)
		}
	}
	return place + "#" + l.String()
}
