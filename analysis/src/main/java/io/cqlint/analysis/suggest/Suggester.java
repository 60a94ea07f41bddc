package io.cqlint.analysis.suggest;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.AccessPath;
import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.query.Restriction;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.query.Trial;
import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Expression.Call;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Statement.Unread;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the table that serves a SELECT from one partition, and writes it out with its trade-offs. */
public final class Suggester {
    private final Select select;
    private final Table base;
    private final Restrictions where;
    private final AccessPlan plan;
    private final Scope scope;
    private final QueryText query;
    private final long largeBytes;
    private final ScriptText script = new ScriptText();

    private Suggester(TableAccess access, Scope scope, long largeBytes) {
        this.select = (Select) access.query();
        this.base = access.table();
        this.where = Objects.requireNonNull(access.restrictions());
        this.plan = Objects.requireNonNull(access.plan());
        this.scope = scope;
        this.query = new QueryText(select, base, scope.script().text());
        this.largeBytes = largeBytes;
    }

    /** Why the statement cannot be given a table at all, or null. Faults that another key would cure are no obstacle. */
    public static @Nullable String obstacle(StatementFacts facts) {
        if (!(facts.tree() instanceof Select || facts.tree() instanceof Unread)) {
            return "only a SELECT can be given a table";
        }
        boolean planned =
                facts.accesses().size() == 1 && facts.accesses().get(0).plan() != null;
        for (Refusal refusal : facts.refusals()) {
            boolean curable = refusal.kind() == RefusalKind.FILTERING
                    || refusal.kind() == RefusalKind.ORDER_BY
                    || refusal.kind() == RefusalKind.RESTRICTION
                    || refusal.kind() == RefusalKind.GROUP_BY;
            if (!planned || !curable) {
                return "the query is not valid: " + refusal.reason()
                        + (refusal.help() == null ? "" : " (" + refusal.help() + ")");
            }
        }
        return planned
                ? null
                : "the query cannot be analyzed: "
                        + Objects.requireNonNullElse(facts.unknownBecause(), "part of it is a placeholder");
    }

    /**
     * @param facts of a statement with no {@link #obstacle}
     * @param largeBytes the size at which a partition counts as large
     */
    public static Suggestion suggest(StatementFacts facts, long largeBytes) {
        Suggester suggester = new Suggester(facts.accesses().get(0), facts.scope(), largeBytes);
        Suggestion.Outcome outcome;
        try {
            outcome = suggester.write();
        } catch (NoDesign e) {
            suggester.script.comment("No single table serves this query: " + e.reason + ". " + e.remedy + ".");
            suggester.offerIndexes();
            outcome = Suggestion.Outcome.NONE;
        }
        return new Suggestion(outcome, suggester.script.toString());
    }

    private Suggestion.Outcome write() throws NoDesign {
        AccessPlan own = Trial.plan(select, base, scope);
        if (own != null
                && (own.path() == AccessPath.ONE_PARTITION || (select.isNearestSearch() || listsOnlyBuckets(own)))) {
            script.comment(Prose.name(base.name()) + " already serves this query, from "
                            + own.path().description() + ".")
                    .statement(query.on(nameOf(base), null));
            return Suggestion.Outcome.SAME_TABLE;
        }
        KeyDesign design = KeyDesigner.design(select, base, where, scope);
        if (design.listed() && own != null && own.path() == AccessPath.LISTED_PARTITIONS) {
            throw new NoDesign(
                    "each value after IN is a partition of its own",
                    "Keep " + Prose.name(base.name()) + ", and send one query for each value, concurrently");
        }
        Table existing = Relatives.serving(select, base, where, design.listed(), scope);
        if (existing != null) {
            String caveat = Relatives.sourceOf(existing).equals(Relatives.sourceOf(base))
                    ? ""
                    : ", if it holds the same rows as " + Prose.name(base.name());
            script.comment((existing.isView() ? "The view " : "The table ") + Prose.name(existing.name())
                            + " already serves this query" + caveat + ".")
                    .statement(query.on(nameOf(existing), null));
            return Suggestion.Outcome.EXISTING_TABLE;
        }
        writeNewTable(design);
        return Suggestion.Outcome.NEW_TABLE;
    }

    /** A table without its buckets would serve the query from one partition, and bring back what they prevent. */
    private boolean listsOnlyBuckets(AccessPlan own) {
        return own.path() == AccessPath.LISTED_PARTITIONS
                && select.orderings().isEmpty()
                && where.partition().stream()
                        .allMatch(restriction -> restriction.kind() == Restriction.Kind.EQ
                                || ColumnRoles.isBucket(restriction.column()));
    }

    private void writeNewTable(KeyDesign design) throws NoDesign {
        Table table = NewTable.of(design, base, select.distinct(), scope.schema());
        String rewritten = query.on(nameOf(table), design);
        Script parsed = Script.of(new SourceFile("suggestion", rewritten));
        Scope trial = new Scope(parsed, scope.target(), scope.schema(), scope.keyspace());
        if (!(Objects.requireNonNull(parsed.parser().next()).tree() instanceof Select moved)
                || Trial.plan(moved, table, trial) == null
                || selectsToken()) {
            throw new NoDesign(
                    "its restrictions need `" + design.primaryKey()
                            + "`, under which what it selects or groups by is not available",
                    "Read plain columns from such a table, and work the rest out in the application");
        }
        script.comment(Prose.name(table.name()) + " serves this query from one partition"
                        + (design.listed() ? " for each value after IN" : "") + ". Write to it whenever you write to "
                        + Prose.name(Relatives.sourceOf(base)) + ".")
                .statement(NewTable.create(table, design, nameOf(table)))
                .statement("\n" + rewritten);
        new Caveats(select, base, table, design, scope).write(script, largeBytes);
        List<String> view = ViewsAndIndexes.view(select, base, design, nameOf(table), nameOf(base), scope);
        if (!view.isEmpty()) {
            String risk = !scope.target().has(Feature.EXPERIMENTAL_SWITCHES)
                    ? "."
                    : ", and views are experimental: off by default since Cassandra 4.0, and able to drift from their table.";
            script.comment(
                            "A materialized view would also serve, and the server would keep it up to date. But writes then read first"
                                    + risk)
                    .commentedOut(view);
        }
        offerIndexes();
    }

    /** A token is that of the table's own partition key. */
    private boolean selectsToken() {
        return select.selectors().stream()
                .anyMatch(selector -> selector.value() instanceof Call call && call.is("token"));
    }

    private void offerIndexes() {
        List<String> indexes = ViewsAndIndexes.indexes(select, base, plan, nameOf(base), scope);
        if (!indexes.isEmpty()) {
            String cost = plan.crossesCluster()
                    ? "But the query then asks every node, so it suits one that is rare."
                    : "The query stays inside its partition, so this is often the better choice.";
            script.comment("With SAI, " + Prose.name(base.name())
                            + " itself would take the query, and no data is copied. " + cost)
                    .commentedOut(indexes);
        }
    }

    private String nameOf(Table table) {
        Name written = select.table().keyspace();
        String keyspace = written != null
                ? written.span().of(scope.script().text()) + "."
                : Schema.isNamed(base.keyspace()) ? Cql.quote(base.keyspace()) + "." : "";
        return keyspace + Cql.quote(table.name());
    }
}
