package io.cqlint.cli.audit;

import io.cqlint.cli.Options;
import io.cqlint.cli.Terminal;
import io.cqlint.cli.live.Address;
import io.cqlint.cli.live.Connection;
import io.cqlint.cli.live.Login;
import io.cqlint.cli.live.Tls;
import io.cqlint.workspace.UserError;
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
        return new Connection(address, user == null ? null : Login.of(user, terminal), tls);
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
