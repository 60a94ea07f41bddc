package io.cqlint.rules;

import io.cqlint.analysis.schema.Schema;
import java.util.HashSet;
import java.util.Set;

/**
 * Two descriptions of what should be one schema.
 *
 * @param chain as the migrations leave it
 * @param file as the full schema file has it
 * @param alike filled by whoever compares them: the qualified names, as the chain has them, of the tables on which they agree
 */
public record SchemaPair(Schema chain, Schema file, Set<String> alike) {
    public SchemaPair(Schema chain, Schema file) {
        this(chain, file, new HashSet<>());
    }
}
