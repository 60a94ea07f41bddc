package io.cqlint.analysis.target;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The features that a node offers only if {@code cassandra.yaml} lets it. Unlike guardrails, they bind superusers too. */
public enum Switch {
    VIEWS("materialized views", "materialized_views", Release.V4_0),
    SASI("SASI indexes", "sasi_indexes", Release.V4_0),
    FUNCTIONS("user functions", "user_defined_functions", Release.V3_11),
    DROP_COMPACT_STORAGE("DROP COMPACT STORAGE", "drop_compact_storage", Release.V4_0),
    MASKS("column masks", "dynamic_data_masking", Release.V5_0),
    USE("USE", "use_statements", null);

    private final String description;
    private final String stem;
    private final @Nullable Release offSince;

    Switch(String description, String stem, @Nullable Release offSince) {
        this.description = description;
        this.stem = stem;
        this.offSince = offSince;
    }

    public String description() {
        return description;
    }

    /** The name that the target knows, then the other. Cassandra 4.1 renamed them, and still reads the old names. */
    public List<String> keys(Target target) {
        return target.release().compareTo(Release.V4_1) >= 0
                ? List.of(stem + "_enabled", "enable_" + stem)
                : List.of("enable_" + stem, stem + "_enabled");
    }

    public boolean isOffByDefault(Target target) {
        return offSince != null && !target.isVendor() && target.release().compareTo(offSince) >= 0;
    }
}
