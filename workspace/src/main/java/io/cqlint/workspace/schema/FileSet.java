package io.cqlint.workspace.schema;

import io.cqlint.workspace.files.PathPatterns;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A set of files that make schemas together.
 *
 * @param name null for the files that cqlint found by itself
 * @param keyspace for names without one
 * @param queries the files that use only this file set's schemas; null for all files
 */
record FileSet(
        @Nullable String name, String keyspace, @Nullable PathPatterns queries) {
    /** Whether the user said that these files are the schema. */
    boolean isDeclared() {
        return name != null;
    }

    boolean is(FileSet other) {
        return Objects.equals(name, other.name);
    }
}
