package io.cqlint.workspace.schema;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.extraction.text.StatementText;
import io.cqlint.grammar.Spelling;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides whether the refusal of a query in one script can be trusted, and if not, gives the {@link Withdrawal}. */
final class RefusalReview {
    private final Schemas schemas;
    private final Routes.Origin origin;
    private final MapperReview mappers;
    private final OutsideColumns outsideColumns;

    /** How the script's own DDL was replayed; null if it has none. */
    private final @Nullable ScriptRun run;

    RefusalReview(Schemas schemas, Routes.Origin origin, @Nullable ScriptRun run) {
        this.schemas = schemas;
        this.origin = origin;
        this.run = run;
        this.outsideColumns = new OutsideColumns(schemas, origin, run == null ? null : run.unit());
        this.mappers = new MapperReview(schemas.units, origin.document());
    }

    /** Whether the schema that the query was judged on may not be the one that it meets. */
    @Nullable
    Withdrawal ofSchema(StatementFacts facts, Route route, QualifiedName table) {
        if (!Verdicts.dependsOnSchema(facts)) {
            return null;
        }
        if (route.isWithinScript() && run != null && !run.certain()) {
            return Withdrawal.STATE_UNKNOWN;
        }
        if (route.schemas().size() > RivalSchemas.MOST) {
            return Withdrawal.TOO_MANY_SCHEMAS;
        }
        if (!origin.fileSet().isDeclared()
                && schemas.readmes.createsTable(table.name().text(), origin.folder(), route.schemas())) {
            return Withdrawal.TABLE_FROM_README;
        }
        if (isForOtherKeyspace(facts, route, table)) {
            return Withdrawal.OTHER_KEYSPACE;
        }
        Withdrawal ofMapper = mappers.of(facts, table);
        if (ofMapper != null) {
            return ofMapper;
        }
        if (needsManualIndex(facts)) {
            return Withdrawal.STEP_BY_HAND;
        }
        if (callsOutsideFunction(facts, route)) {
            return Withdrawal.FUNCTION_ELSEWHERE;
        }
        QualifiedName missing = Verdicts.missingTable(facts);
        if (missing == null) {
            return null;
        }
        ObjectName name = ObjectName.of(ObjectKind.TABLE, missing, facts.scope().keyspace());
        if (mayExist(name, facts.scope().schema(), route)) {
            return Withdrawal.TABLE_ELSEWHERE;
        }
        if (origin.fileSet().isDeclared()) {
            return null;
        }
        if (schemas.unreadMappers.mayCreateTables(origin.folder())) {
            return Withdrawal.TABLE_FROM_UNREAD_MAPPER;
        }
        if (schemas.neighbours.create(name.name(), origin.folder())) {
            return Withdrawal.TABLE_IN_UNREAD_FILE;
        }
        return schemas.manualSteps.createTable(name, origin.folder()) ? Withdrawal.STEP_BY_HAND : null;
    }

    private boolean needsManualIndex(StatementFacts facts) {
        return !origin.fileSet().isDeclared()
                && Verdicts.anIndexMayServe(facts)
                && facts.accesses().stream()
                        .anyMatch(access -> Verdicts.searchesBy(
                                facts, schemas.manualSteps.indexedColumns(access.table(), origin.folder())));
    }

    /** The facts without the refusals of columns that may exist after all. Any other refusal of the query stands. */
    StatementFacts withoutDoubtedColumns(StatementFacts facts, Route route) {
        if (facts.refusals().isEmpty()
                || !(facts.tree() instanceof Query)
                || origin.fileSet().isDeclared()) {
            return facts;
        }
        List<Refusal> kept = new ArrayList<>(facts.refusals());
        boolean fromDdl = kept.removeIf(refusal -> outsideColumns.explain(refusal, facts, route));
        boolean fromMapper = kept.removeIf(refusal -> schemas.unreadMappers.explain(refusal, facts, origin.folder()));
        kept.removeIf(refusal -> schemas.manualSteps.explain(refusal, facts, origin.folder()));
        if (kept.isEmpty()) {
            Withdrawal reason = fromDdl
                    ? Withdrawal.COLUMN_ELSEWHERE
                    : fromMapper ? Withdrawal.COLUMN_FROM_UNREAD_MAPPER : Withdrawal.STEP_BY_HAND;
            return reason.applyTo(facts);
        }
        return new StatementFacts(
                facts.scope(), facts.parsed(), kept, facts.unknownBecause(), facts.accesses(), facts.directives());
    }

    /** A schema or a keyspace that the user states settles which table is meant. */
    private boolean isForOtherKeyspace(StatementFacts facts, Route route, QualifiedName table) {
        Script script = facts.scope().script();
        return script.host() != null
                && table.keyspace() == null
                && route.keyspace().equals(Schema.UNNAMED)
                && !origin.fileSet().isDeclared()
                && OtherKeyspace.isMeant(script.file().text(), origin.folder(), route.schemas(), schemas.readmes);
    }

    /** Whether a string in source code may not be the statement that it seems to be. */
    @Nullable
    Withdrawal ofString(StatementFacts facts, Script.Host host, Predicate<Name> isDefinedTable) {
        if (facts.refusals().isEmpty()) {
            return needsWhatItDrops(facts.tree()) ? Withdrawal.STATE_UNKNOWN : null;
        }
        if (facts.tree() instanceof Query
                && Verdicts.dependsOnSchema(facts)
                && schemas.isUpgrade(origin.document())
                && !failsAfterEveryMigration(facts)) {
            return Withdrawal.RUNS_DURING_UPGRADE;
        }
        Withdrawal ofOlderCode = ofMissingName(facts, host.expression());
        if (ofOlderCode != null) {
            return ofOlderCode;
        }
        Script.Proof proof = host.proof();
        boolean unparsed = Verdicts.find(facts, RefusalKind.SYNTAX) != null;
        boolean failsOnAnyTable = unparsed || Verdicts.find(facts, RefusalKind.ASSIGNMENT) != null;
        boolean surelyCql =
                proof.surelyCql() || (proof.handedToSession() && (failsOnAnyTable || misspellsTable(facts)));
        if (!surelyCql && facts.accesses().isEmpty() && !namesTable(facts, isDefinedTable)) {
            return Withdrawal.MAY_BE_SQL;
        }
        return unparsed && !proof.reachesServer() ? Withdrawal.MAY_STILL_CHANGE : null;
    }

    /** Code often drops what only an earlier release created, so no schema can say whether it is there. */
    private static boolean needsWhatItDrops(Statement tree) {
        return (tree instanceof Definition.Drop drop && !drop.ifExists())
                || (tree instanceof Definition.DropTrigger trigger && !trigger.ifExists());
    }

    /** Whether a query that uses an unknown column or table is meant for a schema that still had it. */
    private @Nullable Withdrawal ofMissingName(StatementFacts facts, Location query) {
        if (!(facts.tree() instanceof Query)
                || (Verdicts.find(facts, RefusalKind.UNKNOWN_COLUMN) == null && Verdicts.missingTable(facts) == null)
                || failsAfterEveryMigration(facts)) {
            return null;
        }
        if (OlderSchemaCode.isMigration(schemas.units.pathOf(origin.document()), query)) {
            return Withdrawal.RUNS_DURING_UPGRADE;
        }
        return OlderSchemaCode.asksForMissingName(facts, query.file().text()) ? Withdrawal.ASKS_FIRST : null;
    }

    /**
     * Whether a migration callback uses a column that no DDL names. All its migrations are in the project, so that
     * column never existed.
     */
    private boolean failsAfterEveryMigration(StatementFacts facts) {
        Refusal unknown = Verdicts.find(facts, RefusalKind.UNKNOWN_COLUMN);
        return unknown != null
                && ToolSigns.isMigrationCallback(origin.document())
                && !schemas.mentions(unknown.nameIn(facts.scope().script()));
    }

    /** Whether a table that the schema lacks may be there all the same when the query runs. */
    private boolean mayExist(ObjectName table, Schema schema, Route route) {
        boolean wasDropped = schema.tables().find(table.keyspace(), table.name()) != null;
        if (wasDropped) {
            // A lesson that drops all its tables at the end is not the state that other files meet.
            return !route.isWithinScript()
                    && !route.schemas().get(0).hasChain()
                    && schema.tables().all().isEmpty();
        }
        Unit own = run == null ? null : run.unit();
        if (origin.fileSet().isDeclared()) {
            return own == null && !schemas.routes.serving(origin, table).isEmpty();
        }
        if (own != null && own.kind == Unit.Kind.CHAIN && own.footprint.created.has(table)) {
            return false; // a later migration creates it, which is too late
        }
        return schemas.providers.existsOutside(own, table)
                || (own != null
                        && schemas.units.all.size() > 1
                        && schemas.routes.around(origin, table.keyspace()).stream()
                                .anyMatch(near -> near.schema().mayDefine(table.name())));
    }

    private boolean callsOutsideFunction(StatementFacts facts, Route route) {
        Refusal call = Verdicts.find(facts, RefusalKind.FUNCTION_CALL);
        if (call == null) {
            return false;
        }
        String called = call.span()
                .of(facts.scope().script().text())
                .split("\\(", -1)[0]
                .strip();
        String name = Cql.storedName(called.substring(called.lastIndexOf('.') + 1));
        Unit own = route.isWithinScript() && run != null ? run.unit() : null;
        return facts.scope().schema().functions().find(Schema.UNNAMED, name) == null
                && schemas.providers.existsOutside(own, new ObjectName(ObjectKind.FUNCTION, Schema.UNNAMED, name));
    }

    /** Goes by the text, because a statement with a syntax error has no tree. */
    private static boolean namesTable(StatementFacts facts, Predicate<Name> isDefinedTable) {
        String text = facts.parsed().span().of(facts.scope().script().text());
        Span table = StatementText.table(text);
        return table != null
                && !StatementText.createsTable(text)
                && isDefinedTable.test(new Name(Cql.storedName(table.of(text)), Name.Form.PLAIN, table));
    }

    /**
     * Whether the unknown table looks like a typo. One that is close to none of the schema's, or differs from one only
     * in a number, may be created elsewhere.
     */
    private static boolean misspellsTable(StatementFacts facts) {
        QualifiedName table = Verdicts.missingTable(facts);
        if (table == null) {
            return false;
        }
        String name = table.name().text();
        Scope scope = facts.scope();
        String meant = Spelling.closest(name, scope.schema().tables().namesNear(scope.keyspaceOf(table), name));
        return meant != null && !meant.replaceAll("_?v?\\d", "").equals(name.replaceAll("_?v?\\d", ""));
    }
}
