package io.cqlint.analysis.target;

import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.grammar.tree.Construct;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which servers read the syntax that not all of them do. */
public final class Dialects {
    private Dialects() {}

    /** The refusal of the first use that the target cannot read, or null. */
    public static @Nullable Refusal firstUnsupported(List<Construct.Usage> usages, Target target) {
        for (Construct.Usage usage : usages) {
            Availability availability = of(usage.construct());
            if (!availability.includes(target)) {
                return availability.refusal(target, usage.construct().description(), usage.span());
            }
        }
        return null;
    }

    private static Availability of(Construct construct) {
        return switch (construct) {
            case ARITHMETIC, COMPOSED_SELECTOR, ELEMENT_SELECTION, DATACENTER_ACCESS, FORMERLY_RESERVED_NAME ->
                Availability.since(Release.V4_0);
            case SCHEMA_KEYWORD -> Availability.before(Release.V4_0);
            case CAST_OF_VALUE,
                    CONTAINS_CONDITION,
                    GROUP_BY_FUNCTION,
                    ALTER_GUARD,
                    HASHED_PASSWORD,
                    PERMISSION_LIST,
                    ALL_TABLES -> Availability.since(Release.V4_1);
            case ANN_ORDERING, VECTOR_TYPE, COLUMN_MASK, CIDR_ACCESS, IDENTITY, MASK_PERMISSION ->
                Availability.since(Release.V5_0);
            case USING_TIMEOUT, SERVICE_LEVEL, BYPASS_CACHE, LOCAL_INDEX, PRUNE_VIEW, REDUCE_FUNCTION, LIST_IN_OPTION ->
                Availability.only(Target.SCYLLADB);
            case NOT_IN -> Availability.only(Target.SCYLLADB, Target.DSE);
            case SEARCH_INDEX, GRAPH_LABEL, RESTRICT_PERMISSION -> Availability.only(Target.DSE);
            case NESTED_OPTION, RESOURCE_TAGS, RESTORE_TABLE -> Availability.only(Target.KEYSPACES);
        };
    }
}
