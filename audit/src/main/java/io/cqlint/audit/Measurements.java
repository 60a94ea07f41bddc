package io.cqlint.audit;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.TableSizing;
import io.cqlint.audit.live.Cluster;
import io.cqlint.audit.live.InternalKeyspaces;
import io.cqlint.rules.RuleSettings;
import io.cqlint.workspace.files.UserError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Matches what nodes measured to the tables of a schema. */
public final class Measurements {
    private final Map<String, Measurement> byQualifiedName = new HashMap<>();
    private final Map<String, Measurement> byName = new HashMap<>();

    public void add(Measurement measurement) {
        java.util.function.BinaryOperator<Measurement> weightier =
                java.util.function.BinaryOperator.maxBy(Measurement.WEIGHT);
        byQualifiedName.merge(measurement.keyspace() + "." + measurement.table(), measurement, weightier);
        if (!InternalKeyspaces.include(measurement.keyspace())) {
            byName.merge(measurement.table(), measurement, weightier);
        }
    }

    public boolean mention(Table table) {
        return find(table) != null;
    }

    @Nullable
    Measurement of(Table table) {
        Measurement found = find(table);
        return found != null && found.hasData() ? found : null;
    }

    /** A table whose script names no keyspace may live in any of the user's. */
    private @Nullable Measurement find(Table table) {
        return Schema.isNamed(table.keyspace()) ? byQualifiedName.get(table.qualifiedName()) : byName.get(table.name());
    }

    /** The settings, with each table's measured size added to the figures that the user stated for it. */
    RuleSettings applyTo(RuleSettings settings, List<Table> tables) {
        Map<String, TableSizing> sizing = new HashMap<>();
        for (Table table : tables) {
            // Every table gets an entry, or it would inherit that of a namesake which has no keyspace.
            TableSizing stated = settings.sizing()
                    .getOrDefault(
                            table.qualifiedName(), settings.sizing().getOrDefault(table.name(), TableSizing.NONE));
            Measurement measured = of(table);
            sizing.put(
                    table.qualifiedName(),
                    measured == null ? stated : stated.overriddenBy(TableSizing.ofMeasured(measured.size())));
        }
        return settings.withSizing(sizing);
    }

    private final List<String> statsFiles = new ArrayList<>();

    /** @param text the output of {@code nodetool tablestats} */
    public void addTablestats(String file, String text) {
        statsFiles.add(file);
        Tablestats.parse(file, text).forEach(this::add);
    }

    /** @throws UserError if statistics were given, and are of none of these tables */
    void requireMatch(List<Table> tables) {
        if (!statsFiles.isEmpty() && tables.stream().noneMatch(this::mention)) {
            throw new UserError("no table of " + String.join(" or ", statsFiles)
                    + " is in the schema; do the keyspaces have the same names?");
        }
    }

    void addEstimates(List<Cluster.Estimate> estimates) {
        for (Cluster.Estimate estimate : estimates) {
            add(new Measurement(
                    estimate.keyspace(),
                    estimate.table(),
                    0,
                    estimate.meanBytes(),
                    estimate.partitions(),
                    "system.size_estimates"));
        }
    }
}
