package io.cqlint.rules.operations;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.text.NameWords;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.Set;

final class SuperuserRole extends Rule implements Rule.OnStatement {
    private static final String DEFAULT_ROLE = "cassandra";
    private static final Set<String> OPERATORS =
            Set.of("admin", "administrator", "dba", "root", "super", "superuser", "su", "ops", "operator");
    private static final Set<String> PROGRAMS =
            Set.of("app", "application", "service", "svc", "api", "web", "backend", "worker");

    SuperuserRole() {
        super(new RuleInfo(
                "superuser-role",
                Category.SECURITY,
                Level.WARNING,
                "A role that is a superuser, and whose name is not an administrator's.",
                """
                A superuser can drop any keyspace and make other superusers, and no guardrail binds it. An application that logs in
                as one hands all of that to whoever finds an injection or its password. Grant it SELECT and MODIFY on its keyspaces.

                It is a warning if the name is a program's (`app`, `service`, `api`), or the default `cassandra`. It is silent for an
                administrator's (`admin`, `dba`, `root`), and otherwise a note.
                """,
                """
                CREATE ROLE shop_app WITH LOGIN = true AND SUPERUSER = true;
                """,
                """
                CREATE ROLE shop_app WITH LOGIN = true;
                """));
    }

    @Override
    public void check(StatementFacts facts, Reporter reporter) {
        Span name = facts.tree() instanceof Statement.AccessControl role ? role.superuser() : null;
        if (name == null) {
            return;
        }
        String written = name.of(facts.scope().script().text()).replaceAll("['\"]", "");
        NameWords words = new NameWords(written);
        if (written.equals(DEFAULT_ROLE)) {
            reporter.draft(
                            facts.locate(name),
                            "The default role `cassandra`, which everyone tries first, is a superuser")
                    .help(
                            "log in as another superuser, then `ALTER ROLE cassandra WITH SUPERUSER = false AND LOGIN = false`")
                    .report();
        } else if (!words.hasAny(OPERATORS) && written.indexOf(Cql.HOLE) < 0) {
            reporter.draft(
                            facts.locate(name),
                            "The role `" + written
                                    + "` is a superuser, which can drop any keyspace and passes every guardrail")
                    .level(words.hasAny(PROGRAMS) ? Level.WARNING : Level.NOTE)
                    .help("if a program logs in as it, grant it SELECT and MODIFY on its keyspaces instead")
                    .report();
        }
    }
}
