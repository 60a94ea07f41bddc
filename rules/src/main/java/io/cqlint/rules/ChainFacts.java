package io.cqlint.rules;

import io.cqlint.analysis.source.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chain of migrations, in the order that its tool runs them. */
public record ChainFacts(MigrationTool tool, List<Step> steps) {
    /**
     * @param exclusiveVersion the version that no other migration of the chain may have, or null if it needs none of its own
     * @param awaited a migration with a lower number that runs later, and creates something that this one needs
     */
    public record Step(
            SourceFile file,
            @Nullable String exclusiveVersion,
            @Nullable SourceFile awaited) {}
}
