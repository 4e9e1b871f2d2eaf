package report

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/owenrumney/go-sarif/v2/sarif"

	"cllint/internal/check"
	"cllint/internal/lint"
	"cllint/internal/walk"
)

// WriteSarif writes one run in the form that GitHub code scanning takes.
//
// The structs are filled directly, since go-sarif's helpers search lists for each result and leave invalid nulls. They are
// encoded one by one, so that the results are never all in memory, and a clean run pays for no reflection over their types.
func WriteSarif(w *bufio.Writer, result *check.Result, options Options) error {
	log, err := sarif.New(sarif.Version210)
	if err != nil {
		return err
	}
	s := sarifWriter{root: result.Root, uris: map[string]*sarif.ArtifactLocation{}}
	fmt.Fprintf(w, `{"version":%q,"$schema":%q,"runs":[{"tool":`, log.Version, log.Schema)
	errs := []error{writeInert(w, sarifTool(result, options))}
	w.WriteString(`,"invocations":[`)
	errs = append(errs, writeInert(w, s.invocation(result)))
	w.WriteString(`],"results":[`)
	for i := range result.Findings {
		if i > 0 {
			w.WriteByte(',')
		}
		f := &result.Findings[i]
		if err := writeInert(w, s.result(f, uint(slices.Index(result.Rules, f.Rule)))); err != nil {
			return err
		}
	}
	// The line ends are Java's; SARIF's default lacks the last.
	w.WriteString(`],"columnKind":"unicodeCodePoints","newlineSequences":["\r\n","\n","\r"]}]}` + "\n")
	return errors.Join(errs...)
}

func writeInert[T sarif.Tool | sarif.Invocation | sarif.Result](w io.Writer, part *T) error {
	text, err := json.Marshal(part)
	if err == nil {
		_, err = inertWriter{w, jsonEscape}.Write(text)
	}
	return err
}

func sarifTool(result *check.Result, options Options) *sarif.Tool {
	reported := map[*lint.Rule]bool{}
	for i := range result.Findings {
		reported[result.Findings[i].Rule] = true
	}
	driver := &sarif.ToolComponent{Name: "cllint", Version: &options.Version, Rules: []*sarif.ReportingDescriptor{}}
	for _, rule := range result.Rules {
		driver.Rules = append(driver.Rules, sarifRule(rule, reported[rule]))
	}
	return &sarif.Tool{Driver: driver}
}

func (s sarifWriter) invocation(result *check.Result) *sarif.Invocation {
	var notifications []*sarif.Notification
	for _, problem := range result.Problems {
		notifications = append(notifications, s.notification("warning", problem))
	}
	for _, problem := range result.Unresolved {
		notifications = append(notifications, s.notification("note", problem))
	}
	return &sarif.Invocation{ExecutionSuccessful: new(true), ToolExecutionNotifications: notifications}
}

// sarifRule gives a rule's whole page as Markdown, and as plain text too if it has results to explain.
func sarifRule(rule *lint.Rule, hasResults bool) *sarif.ReportingDescriptor {
	page := rule.Page()
	summary := withoutMarks(page.Summary())
	help := summary
	if hasResults {
		help = plainPage(page, Options{})
	}
	severity := rule.Level().String()
	if rule.Level() == lint.Note {
		severity = "recommendation"
	}
	properties := sarif.Properties{"precision": "high", "problem.severity": severity, "tags": []string{"class-loading", rule.Group}}
	if rule.Security != "" {
		properties["security-severity"], properties["tags"] = rule.Security, []string{"class-loading", rule.Group, "security"}
	}
	name := ""
	for word := range strings.SplitSeq(rule.ID, "-") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return &sarif.ReportingDescriptor{
		ID: rule.ID, Name: &name, Properties: properties,
		ShortDescription:     &sarif.MultiformatMessageString{Text: &summary},
		FullDescription:      &sarif.MultiformatMessageString{Text: new(fullDescription(page))},
		Help:                 &sarif.MultiformatMessageString{Text: &help, Markdown: new(page.Body())},
		DefaultConfiguration: &sarif.ReportingConfiguration{Level: rule.Level().String()},
	}
}

// fullDescription returns whole sentences, though the page's first paragraph may end by leading into a list.
func fullDescription(page lint.Page) string {
	text := withoutMarks(page.Summary() + " " + page.Description())
	if strings.HasSuffix(text, ":") {
		return text[:strings.LastIndex(text, ". ")+1]
	}
	return text
}

type sarifWriter struct {
	root walk.Relativizer
	uris map[string]*sarif.ArtifactLocation
}

// In a message, brackets before a parenthesis make a link, and braces a placeholder.
var (
	sarifBrackets = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`)
	sarifBraces   = strings.NewReplacer("{", "{{", "}", "}}")
)

func sarifMessage(text string) *sarif.Message {
	if strings.Contains(text, "](") { // elsewhere a reader may show the backslashes
		text = sarifBrackets.Replace(text)
	}
	return &sarif.Message{Text: new(sarifBraces.Replace(text))}
}

func (s sarifWriter) result(f *check.Finding, ruleIndex uint) *sarif.Result {
	location := s.location(f.Location)
	if f.Class == nil {
		location.LogicalLocations = []*sarif.LogicalLocation{{FullyQualifiedName: new(s.root.Path(f.Path)), Kind: new("module")}}
	} else {
		location.LogicalLocations = []*sarif.LogicalLocation{{FullyQualifiedName: new(f.ClassName()), Kind: new("type")}}
	}
	if f.Method != nil {
		location.LogicalLocations = append(location.LogicalLocations,
			&sarif.LogicalLocation{Name: &f.Method.Name, FullyQualifiedName: new(f.QualifiedMember()), Kind: new("member")})
	}
	result := &sarif.Result{
		RuleID: &f.Rule.ID, RuleIndex: &ruleIndex, Level: new(f.Level.String()),
		Message: *sarifMessage(explained(f, ". ") + "."), Locations: []*sarif.Location{location},
		PartialFingerprints: map[string]any{"cllint/v1": f.Fingerprint},
	}
	if f.InClassFile() || strings.Contains(f.Path, "!/") {
		// GitHub works this key out from the file's text, which it cannot do here.
		result.PartialFingerprints["primaryLocationLineHash"] = f.Fingerprint + ":1"
	}
	if len(f.Steps) > 0 {
		result.CodeFlows = []*sarif.CodeFlow{{ThreadFlows: []*sarif.ThreadFlow{s.flow(f)}}}
	}
	for _, fix := range f.Fixes {
		result.Fixes = append(result.Fixes, s.fix(fix))
	}
	return result
}

func (s sarifWriter) flow(f *check.Finding) *sarif.ThreadFlow {
	flow := &sarif.ThreadFlow{}
	add := func(step check.Step) {
		location := s.location(step.Location)
		if step.InClassFile() { // whose location is always its first line
			step.Label = stepPlace(f, step) + step.Label
		}
		location.Message = sarifMessage(step.Label)
		flow.Locations = append(flow.Locations, &sarif.ThreadFlowLocation{Location: location})
	}
	atFault := false
	for _, step := range f.Steps {
		atFault = atFault || step.Span == f.Span
		add(step)
	}
	if !atFault && f.Fault.Label != "" {
		add(check.Step{Location: f.Location, Label: f.Fault.Label})
	}
	return flow
}

func (s sarifWriter) fix(fix check.Fix) *sarif.Fix {
	converted := &sarif.Fix{Description: sarifMessage(fix.Title)}
	changes := map[string]*sarif.ArtifactChange{}
	for _, edit := range fix.Edits {
		if changes[edit.Path] == nil {
			changes[edit.Path] = &sarif.ArtifactChange{ArtifactLocation: *s.artifact(edit.Path)}
			converted.ArtifactChanges = append(converted.ArtifactChanges, changes[edit.Path])
		}
		changes[edit.Path].Replacements = append(changes[edit.Path].Replacements,
			&sarif.Replacement{DeletedRegion: *sarifRegion(edit.Location), InsertedContent: &sarif.ArtifactContent{Text: &edit.Text}})
	}
	return converted
}

func (s sarifWriter) notification(level string, problem check.Problem) *sarif.Notification {
	notification := &sarif.Notification{Level: level, Message: sarifMessage(problem.Cause)}
	if problem.Path != "" {
		notification.Locations = []*sarif.Location{s.location(problem.Location)}
	}
	return notification
}

func (s sarifWriter) location(l check.Location) *sarif.Location {
	return &sarif.Location{PhysicalLocation: &sarif.PhysicalLocation{ArtifactLocation: s.artifact(l.Path), Region: sarifRegion(l)}}
}

func sarifRegion(l check.Location) *sarif.Region {
	if l.Column == 0 {
		return &sarif.Region{StartLine: new(lineOf(l))}
	}
	return &sarif.Region{StartLine: &l.Line, StartColumn: &l.Column, EndLine: &l.EndLine, EndColumn: &l.EndColumn}
}

func (s sarifWriter) artifact(path string) *sarif.ArtifactLocation {
	if s.uris[path] == nil {
		// A colon could be taken for the end of a scheme; the mark between an archive and its member needs no escape.
		uri := (&url.URL{Path: s.root.Path(path)}).EscapedPath()
		uri = strings.ReplaceAll(strings.ReplaceAll(uri, ":", "%3A"), "%21/", "!/")
		s.uris[path] = &sarif.ArtifactLocation{URI: &uri, URIBaseId: new("%SRCROOT%")}
	}
	return s.uris[path]
}
