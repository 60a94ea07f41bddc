package io.cqlint.audit;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.query.Restriction;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.usage.QueryLabel;
import io.cqlint.audit.workload.Runs;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Query;
import java.util.Comparator;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The statements on one table that differ only in their values.
 *
 * @param text with {@code ?} for each value
 * @param caption what it asks for: "read by station, day"
 * @param label the project's own name for the first of them, such as Q3
 * @param filters whether the server checks rows one by one
 * @param runs null unless a log or the cluster showed it
 */
public record QueryUse(
        String text,
        String caption,
        QueryOutcome outcome,
        boolean filters,
        Location first,
        int count,
        @Nullable String label,
        @Nullable Runs runs) {
    static final Comparator<QueryUse> MOST_RUN_FIRST =
            Comparator.comparing(use -> Objects.requireNonNullElse(use.runs, Runs.NONE), Runs.MOST_FIRST);

    static QueryUse of(TableAccess access, StatementFacts facts, String text, QueryOutcome outcome) {
        AccessPlan plan = access.plan();
        return new QueryUse(
                text,
                caption(access),
                outcome,
                plan != null && !plan.filters().isEmpty(),
                facts.locate(access.query().span()),
                1,
                QueryLabel.of(facts),
                null);
    }

    QueryUse again() {
        return new QueryUse(text, caption, outcome, filters, first, count + 1, label, runs);
    }

    QueryUse seen(Runs more) {
        return new QueryUse(
                text, caption, outcome, filters, first, count, label, runs == null ? more : runs.plus(more));
    }

    /** "[scan] SELECT * FROM t  (1,200 runs, queries.cql:3:1)". */
    String line() {
        return "[" + path() + "] " + text + "  (" + where() + ")";
    }

    /** "1,200 runs, queries.cql:3:1". */
    public String where() {
        return (runs != null ? runs.words() + ", " : count > 1 ? Prose.number(count) + " times, first at " : "")
                + first;
    }

    /** "one partition, filtered". */
    public String path() {
        return outcome.label() + (filters && outcome != QueryOutcome.REFUSED ? ", filtered" : "");
    }

    private static String caption(TableAccess access) {
        Query.TableQuery query = access.query();
        if (query instanceof Query.Insert) {
            return "insert";
        }
        String verb = query instanceof Query.Select ? "read" : query instanceof Query.Update ? "update" : "delete";
        Restrictions restrictions = access.restrictions();
        if (restrictions == null) {
            return verb;
        }
        StringJoiner columns =
                new StringJoiner(", ", " by ", "").setEmptyValue(query.where().isEmpty() ? " all" : "");
        if (!restrictions.token().isEmpty()) {
            columns.add("token");
        }
        for (Restriction restriction : restrictions.all()) {
            restriction.columns().forEach(column -> columns.add(Cql.quote(column.name())));
        }
        return verb + columns;
    }
}
