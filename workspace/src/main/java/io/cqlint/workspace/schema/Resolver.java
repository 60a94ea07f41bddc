package io.cqlint.workspace.schema;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.Prose;
import io.cqlint.analysis.Refusal;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Scope;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Script;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Query.Batch;
import io.cqlint.grammar.tree.Query.TableQuery;
import io.cqlint.grammar.tree.Query.Write;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.grammar.tree.Statement.Truncate;
import io.cqlint.grammar.tree.Statement.Use;
import io.cqlint.workspace.Document;
import io.cqlint.workspace.Settings;
import io.cqlint.workspace.extraction.HostedStatements;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives the facts of the statements of one script, or of one part of it, which must come in order. One for each thread. */
public final class Resolver {

    private final Schemas schemas;
    private final Outline outline;
    private final List<Run> runs;
    private final Routes.Origin origin;
    private final Scope nowhere;
    private final Map<String, Route> routesByTable;
    private final List<StatementFacts> others = new ArrayList<>();
    private String keyspace;
    private int step;

    /**
     * @param schemas empty if the table is looked up at the statement's own place in its script
     * @param known some schema has the table
     */
    record Route(String keyspace, List<ProjectSchema> schemas, boolean known) {}

    public Resolver(Schemas schemas, Document document, Script script, Settings settings) {
        this.schemas = schemas;
        this.outline = schemas.outline(script);
        this.runs = schemas.runsOf(script);
        this.origin = schemas.routes.originOf(document, runs);
        this.routesByTable = runs.isEmpty() ? schemas.routes.knownFrom(origin) : new HashMap<>();
        this.keyspace = origin.domain().keyspace();
        this.nowhere = new Scope(script, settings.target(), Schema.EMPTY, keyspace);
    }

    public StatementFacts resolve(ParsedStatement parsed) {
        StatementFacts facts = judge(parsed);
        return outline.script.host() == null ? facts : weigh(facts);
    }

    /** Withdraws the refusals that the doubt about a string in source code could explain. */
    private StatementFacts weigh(StatementFacts facts) {
        if (facts.tree() instanceof Query && Verdicts.dependsOnSchema(facts) && upgradesSchema(origin.document())) {
            return Verdicts.withdrawn(facts, "it runs during an upgrade, on an earlier state of the schema");
        }
        String doubt = HostedStatements.doubt(facts, this::isDefined);
        return doubt == null
                ? facts
                : new StatementFacts(facts.scope(), facts.parsed(), List.of(), doubt, List.of(), facts.directives());
    }

    private boolean upgradesSchema(Document document) {
        String name = Folders.name(document.path()).toLowerCase(Locale.ROOT);
        return (name.contains("upgrad") || name.contains("migrat")) && schemas.defines(document);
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

    private StatementFacts judge(ParsedStatement parsed) {
        others.clear();
        advanceTo(parsed.span().start());
        if (!runs.isEmpty()
                && step < outline.steps.size()
                && outline.steps.get(step).span().start() == parsed.span().start()) {
            StatementFacts best = null;
            for (Run run : runs) {
                best = Verdicts.kinder(best, run.facts().get(step));
            }
            return Objects.requireNonNull(best);
        }
        Statement tree = parsed.tree();
        QualifiedName table = tree instanceof TableQuery query
                ? query.table()
                : tree instanceof Batch batch && !batch.writes().isEmpty()
                        ? batch.writes().get(0).table()
                        : tree instanceof Truncate truncate ? truncate.table() : null;
        if (table == null) {
            return Analyzer.check(
                    parsed, runs.isEmpty() ? scopeIn(Schema.EMPTY) : runs.get(0).scopeBefore(step));
        }
        Route route = route(table);
        StatementFacts facts = route.schemas().isEmpty()
                ? inOrder(parsed)
                : Alternatives.judge(
                        route.schemas(), parsed, scopeIn(route.schemas().get(0).schema()), table, others);
        String doubt = Verdicts.dependsOnSchema(facts) ? doubt(facts, route, table) : null;
        return doubt == null ? facts : Verdicts.withdrawn(facts, doubt);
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
            if (route.known() && !route.schemas().isEmpty()) {
                return scopeIn(route.schemas().get(0).schema());
            }
        }
        if (!runs.isEmpty()) {
            return runs.get(0).scopeBefore(step);
        }
        List<ProjectSchema> near = schemas.routes.byNearness(origin);
        return scopeIn(near.isEmpty() ? Schema.EMPTY : near.get(0).schema());
    }

    private void advanceTo(int offset) {
        for (; step < outline.steps.size() && outline.steps.get(step).span().start() < offset; step++) {
            if (outline.steps.get(step).tree() instanceof Use use) {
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
        boolean inOrder = !runs.isEmpty() && !runs.get(0).unit().isCode();
        if (inOrder && runs.get(0).unit().footprint.mentions(table)) {
            return new Route(table.keyspace(), List.of(), true);
        }
        List<ProjectSchema> serving = schemas.routes.serving(origin, table);
        if (!serving.isEmpty() || inOrder) {
            return new Route(table.keyspace(), serving, !serving.isEmpty());
        }
        return new Route(table.keyspace(), schemas.routes.around(origin, table.keyspace()), false);
    }

    private StatementFacts inOrder(ParsedStatement parsed) {
        StatementFacts best = null;
        for (Run run : runs) {
            best = Verdicts.kinder(best, Analyzer.check(parsed, run.scopeBefore(step)));
        }
        return best != null ? best : Analyzer.check(parsed, scopeIn(Schema.EMPTY));
    }

    /** Why a refusal that hangs on the schema cannot be trusted, or null if it can. */
    private @Nullable String doubt(StatementFacts facts, Route route, QualifiedName first) {
        if (route.schemas().isEmpty() && !runs.isEmpty() && !runs.get(0).certain()) {
            return "it is not known what the schema holds when it runs";
        }
        if (route.schemas().size() > Alternatives.MOST) {
            return "too many schemas could serve it";
        }
        if (!origin.domain().isDeclared()
                && OwnInstructions.create(first.name().text(), origin.folder(), route.schemas(), FileSnapshot.DISK)) {
            return "its own README creates the table, so the schema of another folder may not be the one that it runs on";
        }
        Refusal call = Verdicts.find(facts, RefusalKind.FUNCTION_CALL);
        if (call != null && callsOutsider(call, facts.scope(), route)) {
            return "it calls a function that its schema may be given elsewhere";
        }
        Refusal missing = Verdicts.find(facts, RefusalKind.UNKNOWN_TABLE);
        QualifiedName written = first;
        for (Write write : missing != null && facts.tree() instanceof Batch batch ? batch.writes() : List.<Write>of()) {
            written = missing != null
                            && write.table().span().contains(missing.span().start())
                    ? write.table()
                    : written;
        }
        return missing == null
                ? null
                : doubtAbsence(
                        ObjectName.of(ObjectKind.TABLE, written, keyspace),
                        facts.scope().schema(),
                        route);
    }

    private @Nullable String doubtAbsence(ObjectName table, Schema schema, Route route) {
        String reason = "no schema is known to define " + Prose.name(table.name()) + " when it runs";
        if (schema.tables().find(table.keyspace(), table.name()) != null) {
            boolean cleanedUp = !route.schemas().isEmpty()
                    && !route.schemas().get(0).hasChain()
                    && schema.tables().all().isEmpty();
            return cleanedUp ? reason : null;
        }
        Unit own = runs.isEmpty() ? null : runs.get(0).unit();
        if (origin.domain().isDeclared()) {
            return own == null && !schemas.routes.serving(origin, table).isEmpty() ? reason : null;
        }
        if (own != null && own.footprint.created.has(table) && own.kind == Unit.Kind.CHAIN) {
            return null;
        }
        if (schemas.providers.existsOutside(own, table)) {
            return reason;
        }
        for (ProjectSchema near :
                own == null ? List.<ProjectSchema>of() : schemas.routes.around(origin, table.keyspace())) {
            if (near.schema().mayDefine(table.name()) && schemas.units.all.size() > 1) {
                return reason;
            }
        }
        return null;
    }

    private boolean callsOutsider(Refusal call, Scope scope, Route route) {
        String text = call.span().of(scope.script().text());
        String called = text.substring(0, text.indexOf('(') < 0 ? text.length() : text.indexOf('('))
                .strip();
        String name = Settings.storedName(called.substring(called.lastIndexOf('.') + 1));
        return scope.schema().functions().find(Schema.UNNAMED, name) == null
                && schemas.providers.existsOutside(
                        route.schemas().isEmpty() && !runs.isEmpty()
                                ? runs.get(0).unit()
                                : null,
                        new ObjectName(ObjectKind.FUNCTION, Schema.UNNAMED, name));
    }

    private Scope scopeIn(Schema schema) {
        return nowhere.with(schema, keyspace);
    }
}
