package io.cqlint.rules.migration;

import io.cqlint.rules.Rule;
import java.util.List;

/** Rules about chains of migrations. */
public final class MigrationRules {
    private MigrationRules() {}

    public static List<Rule> all() {
        return List.of(
                new BreaksRunningCode(),
                new ConflictingDefinition(),
                new DestructiveMigration(),
                new DuplicateMigrationVersion(),
                new EditedMigration(),
                new ImpossibleChange(),
                new MisorderedMigration(),
                new RiskyChange(),
                new SchemaDrift(),
                new SkippedStatement(),
                new SplitStatement());
    }
}
