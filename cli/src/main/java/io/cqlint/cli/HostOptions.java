package io.cqlint.cli;

import io.cqlint.audit.live.Address;
import io.cqlint.audit.live.Connection;
import io.cqlint.audit.live.Login;
import io.cqlint.audit.live.Tls;
import io.cqlint.report.Printable;
import io.cqlint.workspace.files.UserError;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParseResult;

/** Reads {@code --host} and the options that go with it. */
final class HostOptions {
    private static final List<String> NEED_HOST =
            List.of("--keyspaces", "--user", "--tls", "--tls-ca", "--no-tls", "--save-schema");

    private HostOptions() {}

    /** Null without {@code --host}. It may ask for a password, and opens nothing. */
    static @Nullable Connection connection(ParseResult arguments, Terminal terminal) {
        if (arguments.hasMatchedOption("--password")) {
            throw new UserError("other users of a machine can read arguments, so a password comes from "
                    + Login.PASSWORD_VARIABLE + " or a prompt");
        }
        String host = Options.value(arguments, "--host");
        if (host == null) {
            for (String option : NEED_HOST) {
                if (arguments.hasMatchedOption(option)) {
                    throw new UserError(option + " needs --host");
                }
            }
            return null;
        }
        if (arguments.hasMatchedOption("--schema")) {
            throw new UserError("--schema and --host both say where the schema is; choose one");
        }
        Address address = Address.parse(host);
        String authorities = Options.value(arguments, "--tls-ca");
        Tls tls = authorities != null
                ? new Tls(terminal.workingDirectory().resolve(authorities))
                : arguments.hasMatchedOption("--tls") ? new Tls(null) : null;
        String user = Options.value(arguments, "--user");
        boolean plain = arguments.hasMatchedOption("--no-tls");
        if (plain && tls != null) {
            throw new UserError("--no-tls contradicts --tls and --tls-ca; choose one");
        }
        if (user != null && tls == null && !plain && !address.isLoopback()) {
            throw new UserError(
                    "the password would go to " + address + " unencrypted: add --tls, or --no-tls to allow that");
        }
        return new Connection(address, user == null ? null : login(user, terminal), tls);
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
