package io.cqlint.analysis;

/** The groups that the server's refusals fall into. Each is reported by one rule. */
public enum RefusalKind {
    // Queries
    SYNTAX,
    UNKNOWN_TABLE,
    UNKNOWN_COLUMN,
    FILTERING,
    ORDER_BY,
    RESTRICTION,
    INCOMPLETE_KEY,
    TYPE_MISMATCH,
    FUNCTION_CALL,
    SELECTOR,
    DISTINCT,
    GROUP_BY,
    LIMIT,
    VECTOR_SEARCH,
    STATIC_ACCESS,
    ASSIGNMENT,
    COUNTER_WRITE,
    CONDITION,
    WRITE_OPTION,
    BATCH,
    VIEW_WRITE,

    // Schema
    UNSUPPORTED_BY_TARGET,
    PRIMARY_KEY,
    CLUSTERING_ORDER,
    DUPLICATE_DEFINITION,
    UNKNOWN_OBJECT
}
