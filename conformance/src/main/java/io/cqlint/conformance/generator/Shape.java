package io.cqlint.conformance.generator;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A type as the generator sees it. The generator shares no model with the analyzer, so that they share no mistake.
 *
 * @param name a native type, {@code list}, {@code set}, {@code map}, {@code tuple}, {@code vector} or a user type
 * @param parts for a vector, its element type once for each dimension
 * @param fields a user type's field names
 */
record Shape(String name, List<Shape> parts, List<String> fields, boolean frozen) {
    static final Shape INT = of("int");
    static final Shape TEXT = of("text");

    static Shape of(String name, Shape... parts) {
        return new Shape(name, List.of(parts), List.of(), false);
    }

    Shape freeze() {
        return new Shape(name, parts, fields, isCollection() || isUserType());
    }

    Shape part(int index) {
        return parts.get(index);
    }

    Shape element() {
        return parts.get(parts.size() - 1);
    }

    boolean is(String alternatives) {
        return List.of(alternatives.split("\\|", -1)).contains(name);
    }

    boolean isCollection() {
        return is("list|set|map");
    }

    boolean isUserType() {
        return !fields.isEmpty();
    }

    boolean isNumber() {
        return is("tinyint|smallint|int|bigint|varint|float|double|decimal");
    }

    boolean isMultiCell() {
        return !frozen && (isCollection() || isUserType());
    }

    boolean holdsDuration() {
        return is("duration") || parts.stream().anyMatch(Shape::holdsDuration);
    }

    @Override
    public String toString() {
        String written = name;
        if (is("vector")) {
            written += "<" + part(0) + ", " + parts.size() + ">";
        } else if (!parts.isEmpty() && !isUserType()) {
            written += parts.stream().map(Shape::toString).collect(Collectors.joining(", ", "<", ">"));
        }
        return frozen ? "frozen<" + written + ">" : written;
    }
}
