package sketch

// SheetWidth is that of the pictures on a Sheet, in pixels.
const SheetWidth = 920

// Sheet is an exported image: pictures one above another, with the words that explain them.
type Sheet struct {
	Title, Answer string
	Pictures      []Picture
	Notes         []string
}

// Picture is SVG, with the names of its lines if it needs them.
type Picture struct {
	SVG     string
	Height  int
	Legend  []string
	Caption string
}

// Draw returns SVG.
func (s Sheet) Draw() string {
	const margin, row, gap, swatch = 20, 17, 12, 34
	content, y := &canvas{}, float64(margin)
	write := func(text string, size, left float64, look style) {
		scale := size / 12
		for _, line := range wrap(text, (SheetWidth-left)/scale) {
			if line != "" {
				content.text(Point{margin + left, y + row*scale/2}, line, look+style(` font-size="`+number(size)+`"`))
				y += row * scale
			}
		}
	}
	write(s.Title, 18, 0, ` font-weight="600"`)
	write(s.Answer, 14, 0, plain)
	for _, p := range s.Pictures {
		y += gap
		for series, name := range p.Legend {
			content.path(through(Point{margin, y + row/2}, Point{margin + swatch - 8, y + row/2}), lineOf(series, 2))
			write(name, 12, swatch, filled(colourOf(series)))
		}
		content.place(Point{margin, y}, p.SVG)
		y += float64(p.Height)
		write(p.Caption, 14, 0, plain)
	}
	y += gap
	for _, note := range s.Notes {
		write(note, 12, 0, filled(muted))
	}
	width, height := SheetWidth+2*margin, int(y)+margin
	c := newCanvas(width, height)
	c.WriteString(`<rect width="100%" height="100%" fill="` + paper + `"/>` + content.String())
	return c.done()
}

// Card draws the preview that chat apps show for a question.
func Card(question string, f Figure, conditions string) string {
	const width, height, margin = 400, 210, 14
	c := newCanvas(width, height)
	c.WriteString(`<rect width="100%" height="100%" fill="` + paper + `"/>`)
	for i, line := range wrap(question, 0.85*(width-2*margin)) {
		c.text(Point{margin, margin + float64(i*lineHeight)}, line, bold)
	}
	c.place(Point{margin, 42}, f.Draw(width-2*margin))
	const small = ` font-size="8"`
	for i, line := range wrap(conditions, 1.5*(width-2*margin-50)) {
		c.text(Point{margin, height - 24 + float64(9*i)}, line, filled(muted)+small)
	}
	c.text(Point{width - margin, height - 16}, "fuser2", filled("var(--accent)")+bold+ended)
	return c.done()
}
