package io.cqlint.cli;

import io.cqlint.audit.live.Address;
import io.cqlint.audit.live.Bundle;
import io.cqlint.audit.live.ClientCertificate;
import io.cqlint.audit.live.Connection;
import io.cqlint.audit.live.Login;
import io.cqlint.audit.live.Tls;
import io.cqlint.report.Printable;
import io.cqlint.workspace.files.UserError;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Reads {@code --host} and the options that go with it. */
final class HostOptions {
    private static final List<String> NEED_HOST = List.of("--keyspaces", "--user", "--save-schema");
    private static final List<String> TLS = List.of("--tls", "--tls-ca", "--tls-cert", "--tls-key");

    private HostOptions() {}

    /** @param purpose what the command does with the node */
    static void declare(CommandSpec spec, String purpose) {
        spec.addOption(Options.value("--host", "HOST[:PORT]", purpose));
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
    }

    /** Null without {@code --host} or {@code --bundle}. It may ask for a password, and opens nothing. */
    static @Nullable Connection connection(ParseResult arguments, Terminal terminal) {
        if (arguments.hasMatchedOption("--password")) {
            throw new UserError("other users of a machine can read arguments, so a password comes from "
                    + Login.PASSWORD_VARIABLE + " or a prompt");
        }
        String host = Options.value(arguments, "--host");
        String bundle = Options.value(arguments, "--bundle");
        if (host == null) {
            refuse(TLS, " needs --host", arguments);
            refuse(List.of("--no-tls"), " needs --host", arguments);
        }
        if (host == null && bundle == null) {
            refuse(NEED_HOST, " needs --host", arguments);
            return null;
        }
        if (arguments.hasMatchedOption("--schema")) {
            throw new UserError("--schema and " + (host == null ? "--bundle" : "--host")
                    + " both say where the schema is; choose one");
        }
        String user = Options.value(arguments, "--user");
        if (host == null) {
            Bundle read = Bundle.read(terminal.workingDirectory().resolve(bundle), Objects.requireNonNull(bundle));
            return new Connection(read.address(), user == null ? null : login(user, terminal), null, read);
        }
        refuse(List.of("--bundle"), " and --host both say where the cluster is; choose one", arguments);
        Address address = Address.parse(host);
        Tls tls = tls(arguments, terminal);
        boolean plain = arguments.hasMatchedOption("--no-tls");
        if (plain && tls != null) {
            throw new UserError("--no-tls contradicts the other TLS options; choose one");
        }
        if (user != null && tls == null && !plain && !address.isLoopback()) {
            throw new UserError(
                    "the password would go to " + address + " unencrypted: add --tls, or --no-tls to allow that");
        }
        return new Connection(address, user == null ? null : login(user, terminal), tls, null);
    }

    private static void refuse(List<String> options, String why, ParseResult arguments) {
        for (String option : options) {
            if (arguments.hasMatchedOption(option)) {
                throw new UserError(option + why);
            }
        }
    }

    private static @Nullable Tls tls(ParseResult arguments, Terminal terminal) {
        Path folder = terminal.workingDirectory();
        String authorities = Options.value(arguments, "--tls-ca");
        String certificate = Options.value(arguments, "--tls-cert");
        ClientCertificate client = null;
        if (certificate == null) {
            refuse(List.of("--tls-key"), " needs --tls-cert", arguments);
        } else {
            client = new ClientCertificate(
                    folder.resolve(certificate),
                    folder.resolve(Objects.requireNonNullElse(Options.value(arguments, "--tls-key"), certificate)),
                    terminal.environment().get(ClientCertificate.PASSWORD_VARIABLE));
        }
        return TLS.stream().anyMatch(arguments::hasMatchedOption)
                ? new Tls(authorities == null ? null : folder.resolve(authorities), client)
                : null;
    }

    /** Takes the password from the environment, or else asks for it. */
    private static Login login(String user, Terminal terminal) {
        if (user.isEmpty()) {
            throw new UserError("--user is empty");
        }
        String password = terminal.environment().getOrDefault(Login.PASSWORD_VARIABLE, "");
        if (password.isEmpty()) {
            password = prompt(user, terminal);
        }
        if (password.isEmpty()) {
            throw new UserError("--user needs a password: set " + Login.PASSWORD_VARIABLE
                    + ", or run in a terminal to be asked for it");
        }
        return new Login(user, password);
    }

    private static String prompt(String user, Terminal terminal) {
        java.io.Console console = terminal.interactive() ? System.console() : null;
        char[] typed = console == null ? null : console.readPassword("Password for %s: ", Printable.line(user));
        return typed == null ? "" : new String(typed);
    }

    /** Without {@code --keyspaces}, the one that {@code --keyspace} names; else none, which means all. */
    static List<String> keyspaces(ParseResult arguments) {
        List<String> names = Options.values(arguments, "--keyspaces").stream()
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .map(String::strip)
                .toList();
        String inUse = Options.value(arguments, "--keyspace");
        return names.isEmpty() && inUse != null ? List.of(inUse) : names;
    }
}
