package io.cqlint.workspace.schema;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.workspace.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a project's {@link Guide}s have people add to its schema by hand. Nothing shows that a step was taken, so one only puts a
 * refusal in doubt. The guides are read when a finding first depends on them.
 */
final class ManualSteps {
    private static final int MAX_BYTES = 1 << 20;

    private final Project project;
    private final Units units;
    private final Providers providers;
    private @Nullable List<Guide> guides;

    ManualSteps(Project project, Units units, Providers providers) {
        this.project = project;
        this.units = units;
        this.providers = providers;
    }

    boolean createTable(ObjectName table, Path queryFolder) {
        return guides().stream()
                .anyMatch(guide -> queryFolder.startsWith(guide.home)
                        && guide.tables.stream().anyMatch(table::mayBe));
    }

    /** Whether a query is refused for the lack of a column that a step adds, and that no migration has removed. */
    boolean explain(Refusal refusal, StatementFacts facts, Path queryFolder) {
        Table table = Verdicts.tableLackingColumn(refusal, facts);
        if (table == null) {
            return false;
        }
        String column = refusal.nameIn(facts.scope().script());
        return table.removed(column) == null
                && about(table, queryFolder)
                        .anyMatch(
                                guide -> guide.added.find(ObjectName.of(table)).contains(column));
    }

    /** The columns that only a step indexes. Where DDL has indexed one too, the DDL says whether the index is still there. */
    Set<String> indexedColumns(Table table, Path queryFolder) {
        return about(table, queryFolder)
                .flatMap(guide -> guide.indexed.find(ObjectName.of(table)).stream())
                .filter(column -> units.all.stream()
                        .noneMatch(unit -> unit.footprint.usedColumns.contains(table.name() + "." + column)))
                .collect(Collectors.toSet());
    }

    /** Those that speak for the query's folder, or for that of the table's definition. */
    private Stream<Guide> about(Table table, Path queryFolder) {
        return guides().stream()
                .filter(guide -> queryFolder.startsWith(guide.home)
                        || project.request()
                                .absolute(Path.of(table.definedAt().file().path()))
                                .startsWith(guide.home));
    }

    private synchronized List<Guide> guides() {
        if (guides == null) {
            List<Guide> read = new ArrayList<>();
            for (Path file : project.leftOut().guides()) {
                try {
                    Guide guide = new Guide(
                            project.root(), file, project.request().files().beginning(file, MAX_BYTES));
                    if (!guide.isEmpty() && !repeatsSchema(guide)) {
                        read.add(guide);
                    }
                } catch (IOException e) {
                    // A file that cannot be read shows nothing.
                }
            }
            guides = read;
        }
        return guides;
    }

    /** Such a guide describes the DDL, and where the two differ it is more likely the one that is out of date. */
    private boolean repeatsSchema(Guide guide) {
        return guide.tables.stream().anyMatch(table -> providers.existsOutside(null, table));
    }
}
