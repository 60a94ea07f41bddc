package io.cqlint.analysis.source;

/** Marks a script that an object mapper writes, and whose text therefore stands in no file. */
public interface Generated {
    /** Whether it is DDL that only describes an object which something else creates. */
    default boolean onlyDescribes() {
        return false;
    }
}
