package report

import (
	"bufio"

	"cllint/internal/check"
	"cllint/internal/lint"
)

// A gitLabIssue is an item of a Code Quality report.
type gitLabIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

func writeGitLab(w *bufio.Writer, result *check.Result, _ Options) error {
	severities := [...]string{lint.Note: "info", lint.Warning: "major", lint.Error: "critical"}
	issues := make([]gitLabIssue, len(result.Findings))
	for i, f := range result.Findings {
		issues[i] = gitLabIssue{Description: f.FullMessage(), CheckName: f.Rule.ID, Fingerprint: f.Fingerprint, Severity: severities[f.Level]}
		issues[i].Location.Path, issues[i].Location.Lines.Begin = result.Root.Path(f.Path), lineOf(f.Location)
	}
	return encodeJSON(w, issues)
}
