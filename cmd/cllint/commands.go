package main

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cllint/internal/check"
	"cllint/internal/config"
	"cllint/internal/lint"
	"cllint/internal/report"
)

func newCommand() *cobra.Command {
	var wantsVersion bool
	root := &cobra.Command{
		Use:   "cllint [flags] [PATH...]",
		Short: "Find class loader faults in Java sources, class files and archives",
		Long: `cllint finds class loader faults in Java sources, class files and archives.
It needs no build, JDK or configuration. PATH defaults to the current folder.

Exit status: 0 for nothing at or above --fail-on, 1 for findings, 2 if it could not run.`,
		Example: `  cllint                        check the current folder
  cllint target/app.jar         check an archive
  cllint --sarif cllint.sarif   also write SARIF for code scanning
  cllint explain child-first    read about a rule`,
		Args: cobra.ArbitraryArgs, SilenceUsage: true, SilenceErrors: true,
		RunE: func(command *cobra.Command, paths []string) error {
			if wantsVersion {
				printVersion(command, nil)
				return nil
			}
			return withSession((*session).check)(command, paths)
		},
		// With subcommands present, cobra would not offer files otherwise.
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault),
	}
	// Wording cobra's own flag takes a template, which keeps the linker from dropping unused methods.
	root.Flags().BoolVar(&wantsVersion, "version", false, "version for cllint")
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, command.CommandPath())
	})
	bindFlags(root, report.ForFindings.Names()).BindCheck(root.Flags())
	complete(root, config.SelectorWords(), "enable", "disable", "only")
	complete(root, []string{"error", "warning", "note", "never"}, "fail-on")

	loaders := &cobra.Command{
		Use: "loaders [flags] [PATH...]", Short: "List the loaders found, as a tree under their superclasses",
		RunE: withSession((*session).listLoaders),
	}
	bindFlags(loaders, report.ForLoaders.Names())
	dump := &cobra.Command{
		Use: "dump [flags] [PATH...]", Short: "Print the model of every method, for work on cllint itself", Hidden: true,
		RunE: withSession((*session).dump),
	}
	bindFlags(dump, nil)
	dump.Flags().String("method", "", "print only the methods of this `name`")
	dump.Flags().Bool("verify", false, "verify every body, and print counts in place of the model")

	root.AddCommand(loaders, rulesCommand(), explainCommand(), dump, &cobra.Command{
		Use: "version", Short: "Print the version", Args: cobra.NoArgs, Run: printVersion,
	})
	refuseUnknownShells(root)
	return root
}

func printVersion(command *cobra.Command, _ []string) {
	fmt.Fprintln(command.OutOrStdout(), "cllint", version())
}

// refuseUnknownShells keeps cobra from printing help, and succeeding, where a script was asked for.
func refuseUnknownShells(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil && completion != root {
		completion.Args = cobra.ArbitraryArgs
		completion.RunE = func(*cobra.Command, []string) error {
			return errors.New("completion needs one of bash, zsh, fish, powershell")
		}
	}
}

func bindFlags(command *cobra.Command, formats []string) *config.Settings {
	settings := config.Defaults()
	settings.BindInput(command.Flags(), strings.Join(formats, ", "))
	complete(command, formats, "format")
	complete(command, []string{"auto", "always", "never"}, "color")
	return settings
}

func complete(command *cobra.Command, choices []string, flags ...string) {
	for _, flag := range flags {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
	}
}

func rulesCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "rules", Short: "List every rule", Args: cobra.NoArgs,
		RunE: withSession(func(s *session, _ []string) error {
			return s.writeTo("", func(w *bufio.Writer, _ report.Options) error { return report.WriteRules(w, check.Catalogue, s.Rules()) })
		}),
	}
	command.Flags().String("config", "", "read settings from this `file`, in place of the nearest cllint.toml")
	return command
}

func explainCommand() *cobra.Command {
	ids, settings := lint.IDs(check.Catalogue), config.Defaults()
	command := &cobra.Command{
		Use: "explain RULE", Short: "Show a rule's page: what, why, a failing example and the mended one",
		Args: cobra.ArbitraryArgs, ValidArgs: ids,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("explain needs one rule; cllint rules lists them")
			}
			i := slices.Index(ids, args[0])
			if i < 0 {
				return fmt.Errorf("there is no rule %q%s", args[0], lint.Suggest(args[0], ids))
			}
			s := &session{Settings: settings, command: command}
			return s.writeTo("", func(w *bufio.Writer, options report.Options) error {
				report.WritePage(w, check.Catalogue[i], options)
				return nil
			})
		},
	}
	settings.BindColor(command.Flags())
	return command
}
