package importer

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"github.com/xuri/excelize/v2"
)

func isWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// worksheet is one tab of a workbook.
type worksheet struct {
	name string
	rows grid
}

func readWorkbook(data []byte) ([]worksheet, error) {
	// With both limits equal, nothing is unzipped to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil {
		return nil, fmt.Errorf("not an xlsx workbook that unzips to at most %d MB (%w); save the party's sheet as CSV", maxUnzipped>>20, err)
	}
	defer book.Close() //nolint:errcheck // it is all in memory
	var sheets []worksheet
	room := maxUnzipped
	for _, name := range book.GetSheetList() {
		rows, err := readWorksheet(book, name, &room)
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", excerpt(name), err)
		}
		sheets = append(sheets, worksheet{printable(name), rows})
	}
	if len(sheets) == 0 {
		return nil, errors.New("a zip file with no worksheets; save the party's sheet as xlsx or CSV")
	}
	return sheets, nil
}

// shownAsDate is a number that its format has given a slash, a dash, two dots or the name of a month.
var shownAsDate = regexp.MustCompile(`(?i)\d[-/]\d|\d\.\d+\.|\d[年月]|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)`)

// readWorksheet reads each row both as it is kept and as it is shown, which tells dates from numbers.
// Room is the bytes of text that may still be read: a workbook keeps a text once, however many cells hold it.
func readWorksheet(book *excelize.File, name string, room *int) (grid, error) {
	kept, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	shown, err := book.Rows(name)
	if err != nil {
		return nil, err
	}
	var g grid
	for number, total := 1, 0; kept.Next() && shown.Next(); number++ {
		cells, err := kept.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		for _, cell := range cells {
			*room -= len(cell)
		}
		if total += len(cells); total > maxCells || *room < 0 {
			return nil, fmt.Errorf("more than %d cells, or %d MB of text in them; copy the party to a workbook of its own", maxCells, maxUnzipped>>20)
		}
		formatted, err := shown.Columns()
		if err != nil {
			return nil, err
		}
		r := row{number, cells, map[int]string{}}
		for i, cell := range cells {
			const firstYear = 366 // in days. A smaller number with a slash in it is a fraction.
			if days, err := strconv.ParseFloat(cell, 64); err == nil && days > firstYear && i < len(formatted) && shownAsDate.MatchString(formatted[i]) {
				r.dates[i], _ = excelize.CoordinatesToCellName(i+1, number) // it fails only for a cell that can't exist
				cell = formatted[i]
			}
			cells[i] = printable(cell)
		}
		g = g.with(r)
	}
	return g, errors.Join(kept.Error(), kept.Close(), shown.Close())
}
