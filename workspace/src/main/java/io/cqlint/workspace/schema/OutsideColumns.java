package io.cqlint.workspace.schema;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.grammar.tree.Definition.CreateTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns that DDL outside a query's schema gives to its table. Only a named keyspace shows that it is the same table. */
final class OutsideColumns {
    private final Schemas schemas;
    private final Routes.Origin origin;
    private final @Nullable Unit own;
    private final Map<ObjectName, Set<String>> byTable = new HashMap<>();

    /** @param own holds the DDL of the query's script, if it has any */
    OutsideColumns(Schemas schemas, Routes.Origin origin, @Nullable Unit own) {
        this.schemas = schemas;
        this.origin = origin;
        this.own = own;
    }

    /** Whether a query is refused for the lack of such a column. */
    boolean explain(Refusal refusal, StatementFacts facts, Route route) {
        Table table = Verdicts.tableLackingColumn(refusal, facts);
        if (table == null || !Schema.isNamed(table.keyspace())) {
            return false;
        }
        String column = refusal.nameIn(facts.scope().script());
        ObjectName name = ObjectName.of(table);
        return table.removed(column) == null
                && byTable.computeIfAbsent(name, key -> columnsOf(key, route)).contains(column);
    }

    private Set<String> columnsOf(ObjectName table, Route route) {
        List<Unit> judgedOn = route.isWithinScript()
                ? Stream.ofNullable(own).toList()
                : route.schemas().stream()
                        .flatMap(schema -> schema.group.units.stream())
                        .toList();
        boolean mayPreexist = judgedOn.stream().anyMatch(unit -> acceptsExisting(unit, table));
        Set<String> columns = new HashSet<>();
        if (route.isWithinScript() && !mayPreexist) {
            return columns;
        }
        for (Unit unit : schemas.units.all) {
            if (judgedOn.contains(unit) || !mayHaveRun(unit, table, route)) {
                continue;
            }
            for (Footprint.Addition addition : unit.footprint.additions) {
                if (addition.table().equals(table)) {
                    columns.add(addition.column().name().text());
                }
            }
            for (Footprint.Creation creation : unit.footprint.created.find(table)) {
                if (mayPreexist
                        && creation.name().equals(table)
                        && creation.statement().tree() instanceof CreateTable create) {
                    create.columns().forEach(column -> columns.add(column.name().text()));
                }
            }
        }
        return columns;
    }

    /** A script's IF NOT EXISTS gives way to whoever came first. Migrations own their tables, however they are worded. */
    private static boolean acceptsExisting(Unit unit, ObjectName table) {
        return unit.kind != Unit.Kind.CHAIN
                && !unit.footprint.dropsKeyspace
                && unit.footprint.created.find(table).stream()
                        .anyMatch(creation -> !creation.replaces()
                                && creation.statement().tree() instanceof CreateTable create
                                && create.ifNotExists());
    }

    private boolean mayHaveRun(Unit unit, ObjectName table, Route route) {
        boolean buildsOnScript = route.isWithinScript()
                && !unit.footprint.created.has(table)
                && schemas.providers.of(unit, table).contains(own);
        return unit.kind != Unit.Kind.TEARDOWN
                && !buildsOnScript
                && (!unit.test || origin.test())
                && !SourceModules.differ(origin.folder(), unit.folder);
    }
}
