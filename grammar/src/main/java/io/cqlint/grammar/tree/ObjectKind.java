package io.cqlint.grammar.tree;

/** The things that DDL defines. */
public enum ObjectKind {
    KEYSPACE("keyspace"),
    TABLE("table"),
    TYPE("type"),
    INDEX("index"),
    VIEW("materialized view"),
    FUNCTION("function"),
    AGGREGATE("aggregate"),
    TRIGGER("trigger");

    private final String noun;

    ObjectKind(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }
}
