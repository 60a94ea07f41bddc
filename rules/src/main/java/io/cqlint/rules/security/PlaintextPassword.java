package io.cqlint.rules.security;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement.AccessControl;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.regex.Pattern;

public final class PlaintextPassword extends Rule implements Rule.OnStatement {
    /** It only says what belongs there, and so gives nothing away. */
    private static final Pattern STAND_IN = Pattern.compile("'(?::[a-zA-Z_]++|(?:[a-z]++[-_])?password)'");

    public PlaintextPassword() {
        super(new RuleInfo(
                "plaintext-password",
                Category.SECURITY,
                Level.WARNING,
                "CREATE or ALTER ROLE with a literal password.",
                """
                A password in a file is known to everyone who can read the repository or its history. Fill it in from a secret
                store when the script runs, or, from Cassandra 4.1, give a `HASHED PASSWORD`. Change any that was committed.

                A stand-in, as in `':secret'`, `'password'` or `'admin_password'`, gets a note. No report of cqlint prints the password.
                """,
                """
                CREATE ROLE reporting WITH LOGIN = true AND PASSWORD = 'change me';
                """,
                """
                CREATE ROLE reporting WITH LOGIN = true AND PASSWORD = '${REPORTING_PASSWORD}';
                """));
    }

    @Override
    public void check(StatementFacts facts, Reporter reporter) {
        if (facts.tree() instanceof AccessControl role && role.password() != null && !role.hashed()) {
            // The finding ends before the password, so that nothing which quotes a finding's text can show it.
            Span lead = new Span(facts.parsed().span().start(), role.password().start());
            boolean standIn = STAND_IN.matcher(
                            role.password().of(facts.scope().script().text()))
                    .matches();
            reporter.draft(facts.locate(lead), "This statement holds a password in plain text")
                    .level(standIn ? Level.NOTE : Level.WARNING)
                    .help(
                            "fill it in from a secret store when the script runs, or give a HASHED PASSWORD; change it if it was committed")
                    .report();
        }
    }
}
