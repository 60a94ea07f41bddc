package io.cqlint.conformance.generator;

import java.util.List;
import java.util.stream.Collectors;

/** A column, with its name as it is written. */
record Field(String name, Shape shape) {
    static String names(List<Field> fields) {
        return fields.stream().map(Field::name).collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return name;
    }
}
