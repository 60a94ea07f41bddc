package io.cqlint.cli.live;

import io.cqlint.cli.Terminal;
import io.cqlint.cli.report.Printable;
import io.cqlint.workspace.UserError;

/** Not a record, whose {@code toString} would print the password. */
public final class Login {
    public static final String PASSWORD_VARIABLE = "CQLINT_PASSWORD";

    private final String user;
    private final String password;

    private Login(String user, String password) {
        this.user = user;
        this.password = password;
    }

    /** Takes the password from the environment, or else asks for it. */
    public static Login of(String user, Terminal terminal) {
        if (user.isEmpty()) {
            throw new UserError("--user is empty");
        }
        String password = terminal.environment().getOrDefault(PASSWORD_VARIABLE, "");
        if (password.isEmpty()) {
            password = prompt(user, terminal);
        }
        if (password.isEmpty()) {
            throw new UserError(
                    "--user needs a password: set " + PASSWORD_VARIABLE + ", or run in a terminal to be asked for it");
        }
        return new Login(user, password);
    }

    private static String prompt(String user, Terminal terminal) {
        java.io.Console console = terminal.interactive() ? System.console() : null;
        char[] typed = console == null ? null : console.readPassword("Password for %s: ", Printable.line(user));
        return typed == null ? "" : new String(typed);
    }

    String user() {
        return user;
    }

    String password() {
        return password;
    }
}
