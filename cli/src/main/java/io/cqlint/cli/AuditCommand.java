package io.cqlint.cli;

import io.cqlint.audit.live.Login;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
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
        spec.addOption(Options.value("--host", "HOST[:PORT]", "Read the schema from this node of a running cluster."));
        spec.addOption(
                Options.value("--bundle", "FILE", "Like --host, for the database of this Astra connection bundle."));
        spec.addOption(
                Options.repeated("--keyspaces", "NAMES", "With --host: only these keyspaces, separated by commas."));
        spec.addOption(Options.value(
                "--user",
                "NAME",
                "With --host: log in. The password comes from " + Login.PASSWORD_VARIABLE + " or a prompt."));
        // Declared only to be refused: the message for an unknown option would repeat the password.
        spec.addOption(OptionSpec.builder("--password", "-p")
                .type(String.class)
                .hidden(true)
                .build());
        spec.addOption(Options.flag("--tls", "With --host: use TLS, and verify the node's certificate and name."));
        spec.addOption(
                Options.value("--tls-ca", "FILE", "With --host: use TLS, and trust the authorities in this PEM file."));
        spec.addOption(Options.value(
                "--tls-cert", "FILE", "With --host: use TLS, and show the client certificate in this PEM file."));
        spec.addOption(
                Options.value("--tls-key", "FILE", "With --tls-cert: the private key, if it is in another PEM file."));
        spec.addOption(Options.flag("--no-tls", "With --user: allow the password to cross the network unencrypted."));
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
