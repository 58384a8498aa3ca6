package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"fuser2/physics/table"
)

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
