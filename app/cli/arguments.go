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

// A command has its own flags, beside -format and its shorthand -json.
type command struct {
	*flag.FlagSet
	format *string
	asJSON *bool
}

func newCommand(name string) command {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	format := flags.String("format", "text", "text, markdown, mediawiki, csv or json")
	return command{flags, format, flags.Bool("json", false, "the same as -format json")}
}

// parse reads flags before or after the command's one operand, which its help calls name.
func (c command) parse(args []string, name, about string, std streams) (operand, format string, err error) {
	operands, format, err := c.parseAll(args, []string{name}, about, std)
	if err != nil {
		return "", "", err
	}
	return operands[0], format, nil
}

// parseAll is parse for an operand of each name.
func (c command) parseAll(args, names []string, about string, std streams) (operands []string, format string, err error) {
	for {
		err := c.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			_, _ = fmt.Fprintf(std.out, "Usage: fuser2 %s [flags] %s\n\n%s\n\n", c.Name(), strings.Join(names, " "), about)
			c.SetOutput(std.out)
			c.PrintDefaults()
			return nil, "", err
		} else if err != nil {
			return nil, "", fmt.Errorf("%w; %w", err, errUsage)
		}
		if c.NArg() == 0 {
			break
		}
		operands, args = append(operands, c.Arg(0)), c.Args()[1:]
	}
	switch {
	case len(operands) != len(names) && len(names) > 1:
		return nil, "", fmt.Errorf("%s takes %s, not %d of them; %w", c.Name(), strings.Join(names, " and "), len(operands), errUsage)
	case len(operands) != len(names):
		return nil, "", fmt.Errorf("%s takes one %s, not %d; %w", c.Name(), names[0], len(operands), errUsage)
	case !*c.asJSON:
		return operands, *c.format, nil
	case *c.format != "text" && *c.format != "json":
		return nil, "", fmt.Errorf("-json and -format %.40s contradict each other; %w", *c.format, errUsage)
	default:
		return operands, "json", nil
	}
}

// parseLink refuses what the page would only warn of: a script must not get
// numbers for a scenario other than the one it asked for.
func parseLink(address string) (scenario.Link, error) {
	l, notices, err := visit(address)
	for _, notice := range notices {
		if !notice.Kept {
			err = errors.Join(err, errors.New(notice.Problem()))
		}
	}
	return l, err
}

// linkWarnings are the notices of an address that parseLink has taken.
func linkWarnings(address string) (warnings []string) {
	_, notices, _ := visit(address)
	for _, notice := range notices {
		warnings = append(warnings, notice.String())
	}
	return warnings
}

func visit(address string) (scenario.Link, []scenario.Notice, error) {
	var home scenario.Link
	for _, preset := range story.Presets {
		if strings.Contains(address, preset.Path()) {
			home = preset.Parsed()
		}
	}
	return home.Visit(address)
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
