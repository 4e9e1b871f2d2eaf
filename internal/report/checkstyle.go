package report

import (
	"bufio"
	"encoding/xml"

	"cllint/internal/check"
	"cllint/internal/lint"
)

type checkstyleReport struct {
	XMLName xml.Name         `xml:"checkstyle"`
	Version string           `xml:"version,attr"`
	Files   []checkstyleFile `xml:"file"`
}

type checkstyleFile struct {
	Name   string            `xml:"name,attr"`
	Errors []checkstyleError `xml:"error"`
}

type checkstyleError struct {
	Line     int    `xml:"line,attr"`
	Column   int    `xml:"column,attr,omitempty"`
	Severity string `xml:"severity,attr"`
	Message  string `xml:"message,attr"`
	Source   string `xml:"source,attr"`
}

func writeCheckstyle(w *bufio.Writer, result *check.Result, _ Options) error {
	severities := [...]string{lint.Note: "info", lint.Warning: "warning", lint.Error: "error"}
	report := checkstyleReport{Version: "8.0"}
	for i, f := range result.Findings {
		if i == 0 || f.Path != result.Findings[i-1].Path {
			report.Files = append(report.Files, checkstyleFile{Name: result.Root.Path(f.Path)})
		}
		file := &report.Files[len(report.Files)-1]
		file.Errors = append(file.Errors, checkstyleError{lineOf(f.Location), f.Column, severities[f.Level], f.FullMessage(), "cllint." + f.Rule.ID})
	}
	document, err := xml.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	w.WriteString(xml.Header)
	_, err = inertWriter{w, xmlEscape}.Write(append(document, '\n'))
	return err
}
