package io.cqlint.rules;

import java.util.Arrays;
import java.util.List;

/** The tool that runs a chain, and how it treats the files. */
public enum MigrationTool {
    FLYWAY("Flyway", "flyway_schema_history"),
    GOLANG_MIGRATE("golang-migrate", "schema_migrations"),
    GOCQLX("gocqlx", "gocqlx_migrate"),
    /** Up to 3.0.3, which sends a comment to the server with its statement. */
    EARLY_GOCQLX("gocqlx"),
    CASSANDRA_MIGRATION("cassandra-migration", "schema_migration", "schema_migration_leader"),
    CQLMIGRATE("cqlmigrate", "schema_updates"),
    LIQUIBASE("Liquibase", "databasechangelog", "databasechangeloglock"),
    /** Temporal's and Cadence's, which read a folder for each version. */
    SCHEMA_TOOL("the schema tool", "schema_version", "schema_update_history"),
    UNKNOWN("the migration tool");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> ownTables;

    MigrationTool(String title, String... ownTables) {
        this.title = title;
        this.ownTables = List.of(ownTables);
    }

    /** Whether some tool keeps its record of what it has run in a table of this name. */
    public static boolean keepsRecordIn(String table) {
        return Arrays.stream(values()).anyMatch(tool -> tool.ownTables.contains(table));
    }

    public String title() {
        return title;
    }

    /** It does not run a statement that follows a {@code --} comment. */
    public boolean skipsCommentedStatements() {
        return this == GOCQLX;
    }

    /** It takes a line {@code -- CALL name;} for a call of the program's own code. */
    public boolean hasCallbacks() {
        return isGocqlx();
    }

    /** It knows nothing of strings, comments and batches. */
    public boolean cutsAtEverySemicolon() {
        return isGocqlx() || this == GOLANG_MIGRATE;
    }

    /** It compares names as text, so that 10 comes before 2, and two files may begin with one number. */
    public boolean ordersAsText() {
        return isGocqlx() || this == CQLMIGRATE || this == LIQUIBASE;
    }

    /** It stops if a file that it has run differs, even in a comment. */
    public boolean verifiesChecksums() {
        return isGocqlx() || this == FLYWAY || this == CQLMIGRATE;
    }

    /** It knows a migration by its whole name, and not only by its version. */
    public boolean recordsNames() {
        return verifiesChecksums() || this == LIQUIBASE;
    }

    /** It runs whatever it has not run yet, wherever that stands in the chain. */
    public boolean fillsGaps() {
        return this == CQLMIGRATE || this == LIQUIBASE;
    }

    private boolean isGocqlx() {
        return this == GOCQLX || this == EARLY_GOCQLX;
    }
}
