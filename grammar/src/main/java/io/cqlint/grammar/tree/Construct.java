package io.cqlint.grammar.tree;

/** Syntax that only some servers read. The parser notes each use; analysis knows which target has what. */
public enum Construct {
    ARITHMETIC("arithmetic"),
    COMPOSED_SELECTOR("a column inside brackets, or a type in brackets before a column or a call,"),
    ELEMENT_SELECTION("selecting part of a collection"),
    FORMERLY_RESERVED_NAME("using this reserved word as a name, without double quotes,"),
    SCHEMA_KEYWORD("SCHEMA as another word for KEYSPACE"),
    CAST_OF_VALUE("CAST outside the selected columns"),
    CONTAINS_CONDITION("CONTAINS after IF"),
    GROUP_BY_FUNCTION("a function in GROUP BY"),
    ANN_ORDERING("ORDER BY ... ANN OF"),
    VECTOR_TYPE("the vector type"),
    COLUMN_MASK("a column mask"),
    ALTER_GUARD("IF EXISTS or IF NOT EXISTS in ALTER"),
    HASHED_PASSWORD("HASHED PASSWORD"),
    DATACENTER_ACCESS("ACCESS TO DATACENTERS"),
    CIDR_ACCESS("ACCESS FROM CIDRS"),
    IDENTITY("a role's IDENTITY"),
    PERMISSION_LIST("listing several permissions"),
    ALL_TABLES("ALL TABLES IN KEYSPACE"),
    MASK_PERMISSION("this permission"),
    USING_TIMEOUT("USING TIMEOUT"),
    SERVICE_LEVEL("a service level"),
    BYPASS_CACHE("BYPASS CACHE"),
    NOT_IN("NOT IN"),
    LOCAL_INDEX("a local index"),
    PRUNE_VIEW("PRUNE MATERIALIZED VIEW"),
    REDUCE_FUNCTION("REDUCEFUNC"),
    LIST_IN_OPTION("a list inside an option"),
    SEARCH_INDEX("a search index"),
    GRAPH_LABEL("a graph label"),
    RESTRICT_PERMISSION("RESTRICT and UNRESTRICT"),
    NESTED_OPTION("a map inside an option"),
    RESOURCE_TAGS("ADD TAGS and DROP TAGS"),
    RESTORE_TABLE("RESTORE TABLE");

    private final String description;

    Construct(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** One place where a statement uses a construct. */
    public record Usage(Construct construct, Span span) {}
}
