package io.cqlint.analysis.target;

/** A behaviour that some targets have and others lack. {@link Dialects} says the same of syntax. */
public enum Feature {
    // Schema
    INDEXES("secondary indexes", Availability.EVERYWHERE.except(Target.KEYSPACES)),
    VIEWS("materialized views", Availability.EVERYWHERE.except(Target.KEYSPACES)),
    TRIGGERS("triggers", Availability.EVERYWHERE.except(Target.KEYSPACES)),
    USER_FUNCTIONS("user functions and aggregates", Availability.EVERYWHERE.except(Target.KEYSPACES)),
    // Queries
    /** Several SAI indexes serve one query together, and an indexed clustering column may follow a range. */
    INDEX_GROUPS("combining indexes", Release.V5_0),
    IN_WITH_FILTERING("IN on a column that is filtered", Release.V4_1);

    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // Nothing changes its list of vendors.
    private final Availability availability;

    Feature(String description, Release added) {
        this(description, Availability.since(added));
    }

    Feature(String description, Availability availability) {
        this.description = description;
        this.availability = availability;
    }

    /** Worded to fit both "... came with Cassandra 5.0" and "Cassandra 4.0 removed ...". */
    public String description() {
        return description;
    }

    public Availability availability() {
        return availability;
    }
}
