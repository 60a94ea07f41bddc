package io.cqlint.analysis.mapping;

import io.cqlint.analysis.source.Generated;
import io.cqlint.analysis.verdict.RefusalKind;
import org.jspecify.annotations.Nullable;

/** Marks a method that its mapper refuses to turn into CQL. The script is located at the fault, and only names the table. */
public record MapperRefusal(
        Mapper mapper,
        RefusalKind kind,
        String reason,
        @Nullable String help) implements Generated {}
