package io.cqlint.cli.audit;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.TableSizing;
import io.cqlint.cli.live.InternalKeyspaces;
import io.cqlint.rules.RuleSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Matches what nodes measured to the tables of a schema. */
final class Measurements {
    private final Map<String, Measurement> byQualifiedName = new HashMap<>();
    private final Map<String, Measurement> byName = new HashMap<>();

    void add(Measurement measurement) {
        java.util.function.BinaryOperator<Measurement> weightier =
                java.util.function.BinaryOperator.maxBy(Measurement.WEIGHT);
        byQualifiedName.merge(measurement.keyspace() + "." + measurement.table(), measurement, weightier);
        if (!InternalKeyspaces.include(measurement.keyspace())) {
            byName.merge(measurement.table(), measurement, weightier);
        }
    }

    boolean mention(Table table) {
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
        return new RuleSettings(settings.enabled(), settings.levels(), settings.thresholds(), sizing, settings.today());
    }
}
