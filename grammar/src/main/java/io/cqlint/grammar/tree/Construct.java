package io.cqlint.grammar.tree;

/** Syntax that only some servers read. The parser notes each use; analysis knows which target has what. */
public enum Construct {
    ARITHMETIC("arithmetic"),
    COMPOSED_SELECTOR("a column inside brackets, or a type in brackets before a column or a call,"),
    ELEMENT_SELECTION("selecting part of a collection"),
    SLICE_SELECTION("selecting a range of a collection"),
    COMPOUND_ASSIGNMENT("`+=` and `-=`"),
    /** Unreserved in Cassandra, and reserved by another server. */
    CONTESTED_NAME("using this reserved word as a name, without double quotes,"),
    MBEAN_AS_NAME("using this reserved word as a name, without double quotes,"),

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
    RESTORE_TABLE("RESTORE TABLE"),

    KEYWORD_AS_NAME("`desc`, `describe` and `execute` as names"),
    BARE_KEYSPACE("a keyspace without options"),
    SELECT_WITHOUT_TABLE("SELECT without FROM"),
    TTL_COLUMN("a TTL column"),
    BOUND_DROP_TIMESTAMP("a bind marker for the timestamp of a DROP"),
    BYPASS_GUARDRAILS("BYPASS LARGE_DATA_GUARDRAILS"),
    MUTATION_FRAGMENTS("MUTATION_FRAGMENTS"),
    CLUSTERING_BOUND("SCYLLA_CLUSTERING_BOUND"),
    LIKE_CONDITION("LIKE after IF"),
    SCORING_FUNCTION("ANN() and BM25() as functions"),
    INDEXING_PERMISSION("this permission"),

    DISJUNCTION("OR, and brackets around several relations"),
    ANALYZER_MATCH("the `:` operator"),
    NOT_CONTAINS("NOT CONTAINS"),
    BM25_ORDERING("ORDER BY ... BM25 OF"),
    GEO_DISTANCE("GEO_DISTANCE"),
    OFFSET("OFFSET"),
    SELECT_OPTIONS("options after a SELECT"),
    FUNCTION_TRAITS("DETERMINISTIC and MONOTONIC"),
    DROPPED_COLUMN_RECORD("DROPPED COLUMN RECORD"),
    ENTERPRISE_PERMISSION("this permission or resource"),

    BETWEEN("BETWEEN"),
    CHECK_CONSTRAINT("CHECK constraints"),
    NOT_NULL_CONSTRAINT("NOT NULL constraints"),
    TABLE_LIKE("CREATE TABLE ... LIKE"),
    COMMENT_ON("COMMENT ON and SECURITY LABEL ON"),
    GENERATED_PASSWORD("GENERATED PASSWORD"),
    LIST_SUPERUSERS("LIST SUPERUSERS"),
    TRANSACTION("transactions");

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
