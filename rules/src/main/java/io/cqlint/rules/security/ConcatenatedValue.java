package io.cqlint.rules.security;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Relation;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public final class ConcatenatedValue extends Rule implements Rule.OnStatement, Rule.NeedsTraffic {
    public ConcatenatedValue() {
        super(new RuleInfo(
                "concatenated-value",
                Category.SECURITY,
                Level.WARNING,
                "Application code splices a run-time value into the text of a statement.",
                """
                A value that is pasted into CQL can change the statement: one apostrophe ends the string, and what follows
                is read as CQL. Each distinct text is also parsed anew, fills the server's cache if it is prepared, and
                carries no routing key for the driver. Bind the value to a marker instead.

                Names cannot be bound, so a keyspace, table or column that is spliced in is not reported. Nor are constants,
                lists of markers, what follows LIMIT and USING, or values that the code shows to be numbers, UUIDs or booleans.

                It is a warning if the value can be followed back, through variables, fields and callers, to text that a user supplies:
                a part of a request, a parameter of a routed handler, a text box or a prompt. A label shows that place. In a library,
                whose callers are elsewhere, a parameter of text counts too.

                Otherwise it is a note: a setting, a column of a row, the signed-in user, a value that is checked or escaped on its way,
                and one whose trail is lost, such as in a function's result. So is a query on a system table, where the value is most
                often a name from the program's settings.
                """,
                example("\"SELECT * FROM users WHERE name = '\" + name + \"'\""),
                example("\"SELECT * FROM users WHERE name = ?\", name")));
    }

    private static String example(String arguments) {
        return """
                -- file: schema.cql
                CREATE TABLE users (name text PRIMARY KEY, email text);
                -- file: Users.java
                import com.datastax.oss.driver.api.core.CqlSession;

                class Users {
                    Object find(CqlSession session, String name) {
                        return session.execute(""" + arguments + ");\n    }\n}\n";
    }

    @Override
    public void check(StatementFacts facts, Reporter reporter) {
        Script.Host host = facts.scope().script().host();
        if (host == null || host.runTimeValues().isEmpty() || !(facts.tree() instanceof Query query)) {
            return;
        }
        // Without a known table or CQL's own words, the string may be for another database.
        if (facts.accesses().isEmpty()
                && !host.proof().surelyCql()
                && !host.proof().reachesServer()) {
            return;
        }
        List<Expression> values = new ArrayList<>();
        addValues(query, values);
        List<Script.SplicedValue> spliced = host.runTimeValues().stream()
                .filter(hole -> values.stream()
                        .anyMatch(value -> value.span().contains(hole.span().start())))
                .toList();
        if (spliced.isEmpty()) {
            return;
        }
        Location input = spliced.stream()
                .map(Script.SplicedValue::input)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        Reporter.Draft draft = reporter.draft(
                        facts.locate(spliced.get(0).span()),
                        "This value is spliced into the statement's text, where it can be read as CQL")
                .level(input != null && !isOnSystemTable(query, facts) ? Level.WARNING : Level.NOTE)
                .help("write a bind marker in its place and bind the value");
        for (Script.SplicedValue other : spliced.subList(1, spliced.size())) {
            draft.label(
                    facts.locate(other.span()),
                    other.input() == null ? "so is this one" : "so is this one, which comes from outside");
        }
        if (input != null && !facts.location().contains(input)) {
            draft.label(input, "text from outside enters here");
        }
        draft.report();
    }

    /** The table may be one that only another release has. */
    private static boolean isOnSystemTable(Query query, StatementFacts facts) {
        return facts.accesses().stream().anyMatch(access -> access.table().isSystem())
                || (query instanceof Query.TableQuery single
                        && "system".equals(facts.scope().keyspaceOf(single.table())));
    }

    private static void addValues(Query query, List<Expression> values) {
        if (query instanceof Query.Batch batch) {
            batch.writes().forEach(write -> addValues(write, values));
            return;
        }
        List<Relation> relations = new ArrayList<>(((Query.TableQuery) query).where());
        if (query instanceof Query.Write write && write.condition() != null) {
            relations.addAll(write.condition().relations());
        }
        for (Relation relation : relations) {
            if (relation.operator() != Relation.Operator.UNKNOWN) {
                values.add(relation.value());
            }
        }
        if (query instanceof Query.Update update) {
            update.assignments().stream()
                    .filter(assignment -> !(assignment.target() instanceof Expression.Hole))
                    .forEach(assignment -> values.add(assignment.value()));
        } else if (query instanceof Query.Insert insert) {
            // Beside a spliced list of columns, a spliced list of values is most often one of markers.
            if (insert.columns().stream().noneMatch(Name::isHole)
                    && insert.columns().size() == insert.values().size()) {
                values.addAll(insert.values());
            }
            if (insert.json() != null) {
                values.add(insert.json());
            }
        }
    }
}
