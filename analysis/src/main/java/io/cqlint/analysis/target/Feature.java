package io.cqlint.analysis.target;

/** A behaviour that some targets have and others lack. {@link Dialects} says the same of syntax. */
public enum Feature {
    // Schema
    INDEXES("secondary indexes", Availability.EVERYWHERE.except(Target.KEYSPACES)),
    VIEWS("materialized views", Availability.EVERYWHERE.except(Target.KEYSPACES)),
    TRIGGERS("triggers", Availability.EVERYWHERE.except(Target.KEYSPACES)),
    USER_FUNCTIONS("user functions and aggregates", Availability.EVERYWHERE.except(Target.KEYSPACES)),
    // Queries
    /** Each node indexes its own rows, so a look-up without a partition asks them all. */
    NODE_LOCAL_INDEXES("indexes that are local to a node", Availability.EVERYWHERE.except(Target.SCYLLADB)),
    /** Several SAI indexes serve one query together, and an indexed clustering column may follow a range. */
    INDEX_GROUPS("combining indexes", Release.V5_0),
    IMPLICIT_VIRTUAL_FILTERING("filtering a virtual table without ALLOW FILTERING", Release.V5_0),
    CONDITIONAL_ADDITION("adding to a regular column in a conditional write", Release.V4_1),
    STRING_CONCATENATION("joining strings with +", Release.V4_1),
    GROUPING_BRACKETS("brackets around a value", Release.V4_0),
    IN_WITH_COLLECTIONS("IN on a clustering column while a collection is selected", Release.V4_0),
    /** Before, a selected token() took columns of any type. */
    CHECKED_TOKEN_SELECTOR("checking the arguments of a selected token()", Release.V4_0),
    /** Dates need two digits for their month and day, and timestamps may name days and hours that do not exist. */
    PADDED_DATES("strict dates in timestamps", Release.V4_0),
    /** Among overloads, a literal of these kinds prefers its own type; before, it fitted all alike. */
    NUMBERS_PICK_OVERLOADS("typing a number by itself", Release.V4_0),
    STRINGS_PICK_OVERLOADS("typing a string by itself", Release.V4_1),
    LITERALS_PICK_OVERLOADS("typing any literal by itself", Release.V5_0),
    /** A selector's calls on constants are computed once, even if it finds no row. */
    CONSTANT_FOLDING("computing constant selectors in advance", Release.V5_0),
    EMPTY_COLLECTION_IS_NULL("treating an empty collection as null after IF", Release.V4_0),
    CURRENT_TIME_FUNCTIONS("currentDate() and its like", Release.V4_0),
    FLOOR("floor()", Release.V4_1),
    DATE_OF("dateOf() and unixTimestampOf()", Availability.before(Release.V5_0)),
    SNAKE_CASE_FUNCTIONS("underscores in the names of built-in functions", Release.V5_0),
    MATH_FUNCTIONS("mathematical functions", Release.V5_0),
    COLLECTION_FUNCTIONS("functions of collections", Release.V5_0),
    MASK_FUNCTIONS("masking functions", Release.V5_0),
    VECTOR_FUNCTIONS("similarity functions", Release.V5_0),
    GENERIC_MIN_MAX("min() and max() of any type", Release.V5_0),
    TO_JSON_OF_VALUE("toJson() outside the selected columns", Release.V5_0),
    MAX_WRITETIME("maxwritetime()", Release.V5_0),
    WRITETIME_OF_PARTS("ttl() and writetime() of collections and user types", Release.V5_0),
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
