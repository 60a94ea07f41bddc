package io.cqlint.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code cqlint audit}. Every run of cqlint loads this class, so it only declares the command. */
final class AuditCommand implements Command {
    @Override
    public String name() {
        return "audit";
    }

    @Override
    public String summary() {
        return "Review a schema table by table, from files or from a running cluster.";
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addPositional(Options.positional(
                "PATH", "0..*", "Files and folders to report on (default: ., or none with --host)."));
        ReportOptions.declare(spec, List.of(ReportOptions.TEXT, "html", "json", "sarif"));
        spec.addOption(Options.repeated(
                "--tablestats",
                "FILE",
                "The output of `nodetool tablestats`, for partition sizes and health. Repeatable."));
        spec.addOption(Options.repeated(
                "--queries",
                "FILE",
                "An audit log, the output of `fqltool dump`, or a debug.log with slow reads. Repeatable."));
        spec.addOption(Options.value(
                "--save-queries",
                "FILE",
                "Keep the logged and prepared statements, without their values. Findings point into this file."));
        HostOptions.declare(spec, "Read the schema from this node of a running cluster.");
        spec.addOption(Options.value(
                "--save-schema", "FILE", "With --host: keep the schema that was read. Findings point into this file."));
        BaselineOptions.declare(spec);
        ProjectOptions.declare(spec);
        spec.addOption(Options.flag("--verbose", "As text, show every table, query and finding in full."));
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        return new AuditRun(arguments, terminal).run();
    }
}
