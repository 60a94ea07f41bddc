package io.cqlint.workspace.schema;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.target.Dialects;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.CreateType;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.project.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives the facts of the statements of one script, or of one part of it, which must come in order. DDL was judged when it
 * was replayed, and is only looked up. A query is judged on the schemas that its table's {@link Route} leads to, and a
 * refusal then passes the {@link RefusalReview}. One for each thread.
 */
public final class Resolver {
    private final Schemas schemas;
    private final Outline outline;

    /** One for each schema that the script's DDL was replayed into; none if it has no DDL. */
    private final List<ScriptRun> runs;

    private final Routes.Origin origin;
    private final RefusalReview review;
    private final Scope withoutSchema;
    private final Settings settings;
    private final Map<String, Route> routesByTable;
    private final List<StatementFacts> others = new ArrayList<>();

    private String keyspace;

    /** The index of the next step of the outline. */
    private int step;

    public Resolver(Schemas schemas, Document document, Script script, Settings settings) {
        this(schemas, document, schemas.outline(script), settings);
    }

    private Resolver(Schemas schemas, Document document, Outline outline, Settings settings) {
        Script script = outline.script;
        this.schemas = schemas;
        this.outline = outline;
        this.runs = schemas.runsOf(script);
        this.origin = schemas.routes.originOf(document, runs);
        this.review = new RefusalReview(schemas, origin, runs.isEmpty() ? null : runs.get(0));
        this.routesByTable = runs.isEmpty() ? schemas.routes.knownFrom(origin) : new HashMap<>();
        this.keyspace = origin.fileSet().keyspace();
        this.settings = settings;
        this.withoutSchema = new Scope(script, settings.target(), Schema.EMPTY, keyspace);
    }

    /** A resolver that judges the same script's queries on the schemas of another revision of the project. */
    public Resolver in(Schemas other, Settings settings) {
        return new Resolver(other, origin.document(), outline, settings);
    }

    public StatementFacts resolve(ParsedStatement written) {
        ParsedStatement parsed = Dialects.asReadBy(withoutSchema.target(), written);
        others.clear();
        advanceTo(parsed.span().start());
        StatementFacts facts = wasReplayed(parsed)
                ? replayed()
                : OtherServer.reviewQuery(judge(parsed), written, outline.document.path(), settings);
        Script.Host host = outline.script.host();
        return host == null ? facts : reviewed(facts, review.ofString(facts, host, this::isDefined));
    }

    /** Whether both resolvers give any statement the same verdict. */
    public boolean judgesLike(Resolver other) {
        @SuppressWarnings("ReferenceEquality") // the map is shared only if a query's place makes no difference
        boolean sameRoutes = routesByTable == other.routesByTable;
        return sameRoutes
                && outline.steps.isEmpty()
                && other.outline.steps.isEmpty()
                && keyspace.equals(other.keyspace);
    }

    /** The facts of the last statement under the other schemas that serve it equally well. */
    public List<StatementFacts> others() {
        return others;
    }

    /** The scope at an offset, for a statement that is still being typed and may name a table among these words. */
    public Scope scopeAt(int offset, List<String> words) {
        advanceTo(offset);
        for (String word : words) {
            Route route = route(new QualifiedName(null, new Name(word, Name.Form.PLAIN, new Span(offset, offset))));
            if (route.known() && !route.isWithinScript()) {
                return scopeIn(route.schemas().get(0).schema());
            }
        }
        if (!runs.isEmpty()) {
            return runs.get(0).scopeBefore(step);
        }
        List<ProjectSchema> near = schemas.routes.byNearness(origin);
        return scopeIn(near.isEmpty() ? Schema.EMPTY : near.get(0).schema());
    }

    private boolean wasReplayed(ParsedStatement parsed) {
        return !runs.isEmpty()
                && step < outline.steps.size()
                && outline.steps.get(step).span().start() == parsed.span().start();
    }

    private StatementFacts replayed() {
        StatementFacts best = null;
        for (ScriptRun run : runs) {
            best = Verdicts.moreLenient(best, run.facts().get(step));
        }
        return Objects.requireNonNull(best);
    }

    private StatementFacts judge(ParsedStatement parsed) {
        if (parsed.tree() instanceof CreateType type) {
            return compareUserType(parsed, type.name());
        }
        // A CREATE that was not replayed is an entity's, and is compared with its table.
        QualifiedName table =
                parsed.tree() instanceof CreateTable entity ? entity.name() : Verdicts.firstTable(parsed.tree());
        if (table == null) {
            return Analyzer.check(
                    parsed, runs.isEmpty() ? scopeIn(Schema.EMPTY) : runs.get(0).scopeBefore(step));
        }
        Route route = route(table);
        StatementFacts facts = route.isWithinScript()
                ? judgeWithinScript(parsed)
                : RivalSchemas.judge(
                        route.schemas(), parsed, scopeIn(route.schemas().get(0).schema()), table, others);
        QualifiedName missing = Verdicts.missingTable(facts);
        Route elsewhere = missing == null ? route : route(missing);
        if (elsewhere.known() && !elsewhere.schemas().equals(route.schemas())) {
            // A batch whose tables come from different schemas. A script's own state may hold them all.
            StatementFacts whole = elsewhere.isWithinScript() ? judgeWithinScript(parsed) : facts;
            return Verdicts.missingTable(whole) == null ? whole : Withdrawal.TABLE_ELSEWHERE.applyTo(facts);
        }
        return review.withoutDoubtedColumns(reviewed(facts, review.ofSchema(facts, route, table)), route);
    }

    private StatementFacts compareUserType(ParsedStatement parsed, QualifiedName name) {
        List<ProjectSchema> having = schemas.routes.byNearness(origin);
        having.removeIf(near -> near.schema()
                        .types()
                        .find(withoutSchema.keyspaceOf(name), name.name().text())
                == null);
        return having.isEmpty()
                ? Analyzer.check(parsed, scopeIn(Schema.EMPTY))
                : RivalSchemas.judge(having, parsed, scopeIn(having.get(0).schema()), name, others);
    }

    private StatementFacts judgeWithinScript(ParsedStatement parsed) {
        StatementFacts best = null;
        for (ScriptRun run : runs) {
            best = Verdicts.moreLenient(best, Analyzer.check(parsed, run.scopeBefore(step)));
        }
        return best != null ? best : Analyzer.check(parsed, scopeIn(Schema.EMPTY));
    }

    private static StatementFacts reviewed(StatementFacts facts, @Nullable Withdrawal withdrawal) {
        return withdrawal == null ? facts : withdrawal.applyTo(facts);
    }

    /** Passes the steps before an offset, following any USE among them. */
    private void advanceTo(int offset) {
        for (; step < outline.steps.size() && outline.steps.get(step).span().start() < offset; step++) {
            if (outline.steps.get(step).tree() instanceof Statement.Use use) {
                keyspace = runs.isEmpty()
                        ? Schema.keyOf(use.keyspace())
                        : runs.get(0).scopeBefore(step + 1).keyspace();
            }
        }
    }

    private Route route(QualifiedName written) {
        Name qualifier = written.keyspace();
        String tableKeyspace = qualifier == null ? keyspace : Schema.keyOf(qualifier);
        Route route = routesByTable.get(written.name().text());
        if (route == null || !route.keyspace().equals(tableKeyspace)) {
            route = findRoute(ObjectName.of(ObjectKind.TABLE, written, keyspace));
            routesByTable.put(written.name().text(), route);
        }
        return route;
    }

    /** A script that defines or changes a table sees it in order. Other tables are seen as their schemas end. */
    private Route findRoute(ObjectName table) {
        boolean runsInOrder = !runs.isEmpty() && !runs.get(0).unit().isCode();
        if (runsInOrder && runs.get(0).unit().footprint.mentions(table)) {
            return new Route(table.keyspace(), List.of(), true);
        }
        List<ProjectSchema> serving = schemas.routes.serving(origin, table);
        if (!serving.isEmpty() || runsInOrder) {
            return new Route(table.keyspace(), serving, !serving.isEmpty());
        }
        return new Route(table.keyspace(), schemas.routes.around(origin, table.keyspace()), false);
    }

    private boolean isDefined(Name table) {
        for (ProjectSchema serving : route(new QualifiedName(null, table)).schemas()) {
            Entry<Table> entry = serving.schema().tables().find(keyspace, table.text());
            if (entry != null && !entry.isUncertain()) {
                return true;
            }
        }
        return false;
    }

    private Scope scopeIn(Schema schema) {
        return withoutSchema.with(schema, keyspace);
    }
}
