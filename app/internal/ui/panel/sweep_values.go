package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"fuser2/app/internal/chart"
	"fuser2/app/internal/ui/widget"
	"fuser2/physics/table"
)

// sweepValues is the table of a sweep.
type sweepValues struct {
	sweep   *chart.Sweep // nil for none
	subject string
}

func (v sweepValues) tables() (tables []table.Table) {
	if v.sweep != nil {
		tables = append(tables, table.SweepOf(&v.sweep.Sweep, v.sweep.Values, v.subject))
	}
	return tables
}

func (v sweepValues) Render() app.UI { return widget.Tables(v.tables()).Render() }
