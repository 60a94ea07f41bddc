package io.cqlint.workspace.schema;

import java.util.List;

/**
 * The schemas that the queries of one script find a table in.
 *
 * @param schemas the equally near ones; empty if the table is looked up at the statement's own place in its script
 * @param known some schema has the table. If none does, {@code schemas} are those where it would be expected
 */
record Route(String keyspace, List<ProjectSchema> schemas, boolean known) {
    boolean isWithinScript() {
        return schemas.isEmpty();
    }
}
