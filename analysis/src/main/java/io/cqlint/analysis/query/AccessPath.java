package io.cqlint.analysis.query;

/** How a statement reaches its rows, best first. */
public enum AccessPath {
    ONE_PARTITION("one partition"),
    LISTED_PARTITIONS("several listed partitions"),
    INDEX("an index across the cluster"),
    SCAN("a table scan");

    private final String description;

    AccessPath(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }
}
