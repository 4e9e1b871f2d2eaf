package report

import (
	"bufio"

	"cllint/internal/check"
)

type jsonReport struct {
	Findings []jsonFinding `json:"findings"`
	Problems []jsonNote    `json:"problems"`
	Summary  jsonSummary   `json:"summary"`
}

type jsonPlace struct {
	Path      string `json:"path,omitempty"`
	Line      int    `json:"line,omitempty"`
	Column    int    `json:"column,omitempty"`
	EndLine   int    `json:"endLine,omitempty"`
	EndColumn int    `json:"endColumn,omitempty"`
}

type jsonFinding struct {
	Rule    string `json:"rule"`
	Level   string `json:"level"`
	Message string `json:"message"`
	jsonPlace
	Class       string     `json:"class,omitempty"`
	Method      string     `json:"method,omitempty"`
	Why         string     `json:"why,omitempty"`
	Help        string     `json:"help,omitempty"`
	Steps       []jsonNote `json:"steps,omitempty"`
	Fixes       []jsonFix  `json:"fixes,omitempty"`
	Fingerprint string     `json:"fingerprint"`
}

type jsonNote struct {
	jsonPlace
	Message string `json:"message"`
}

type jsonFix struct {
	Title string     `json:"title"`
	Safe  bool       `json:"safe"`
	Edits []jsonEdit `json:"edits"`
}

type jsonEdit struct {
	jsonPlace
	Text string `json:"text"`
}

type jsonSummary struct {
	Sources           int `json:"sources"`
	Classes           int `json:"classes"`
	Loaders           int `json:"loaders"`
	UnresolvedLoaders int `json:"unresolvedLoaders"`
	IgnoredPaths      int `json:"ignoredPaths"`
	Suppressed        int `json:"suppressed"`
	Baselined         int `json:"baselined"`
	HiddenInTests     int `json:"hiddenInTests"`
	HiddenInArchives  int `json:"hiddenInArchives"`
}

func placeInJSON(l check.Location) jsonPlace {
	return jsonPlace{l.Path, l.Line, l.Column, l.EndLine, l.EndColumn}
}

func writeJSON(w *bufio.Writer, result *check.Result, _ Options) error {
	hidden := result.Hidden
	report := jsonReport{Findings: []jsonFinding{}, Problems: []jsonNote{}, Summary: jsonSummary{
		result.Sources, result.Classes, result.Loaders, len(result.Unresolved), result.Skipped,
		hidden.Suppressed, hidden.Baselined, hidden.InTests, hidden.InVendored,
	}}
	for i := range result.Findings {
		report.Findings = append(report.Findings, findingInJSON(&result.Findings[i]))
	}
	for _, problem := range result.Problems {
		report.Problems = append(report.Problems, jsonNote{placeInJSON(problem.Location), problem.Cause})
	}
	return encodeJSON(w, report)
}

func findingInJSON(f *check.Finding) jsonFinding {
	converted := jsonFinding{
		Rule: f.Rule.ID, Level: f.Level.String(), Message: f.Message, jsonPlace: placeInJSON(f.Location),
		Class: f.ClassName(), Method: f.MethodName(), Why: f.Fault.Why, Help: f.Fault.Help, Fingerprint: f.Fingerprint,
	}
	for _, step := range f.Steps {
		converted.Steps = append(converted.Steps, jsonNote{placeInJSON(step.Location), step.Label})
	}
	for _, fix := range f.Fixes {
		var edits []jsonEdit
		for _, edit := range fix.Edits {
			edits = append(edits, jsonEdit{placeInJSON(edit.Location), edit.Text})
		}
		converted.Fixes = append(converted.Fixes, jsonFix{fix.Title, !fix.Unsafe, edits})
	}
	return converted
}
