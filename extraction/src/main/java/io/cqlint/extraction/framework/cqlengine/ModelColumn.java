package io.cqlint.extraction.framework.cqlengine;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.schema.Column;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column as a model declares it.
 *
 * @param kind the name of cqlengine's class for it, such as {@code Text}, or empty
 * @param call what makes it, with its arguments
 * @param index what asks for an index on it
 */
record ModelColumn(
        Property property, String kind, Node call, @Nullable Node index) {
    ModelColumn(Property property, String kind, Node call) {
        this(property, kind, call, indexOption(call));
    }

    private static @Nullable Node indexOption(Node call) {
        Node value = keyword(call, "index");
        return value != null && isOn(value) ? value.parent() : null;
    }
    /** The argument of a name, or null. */
    static @Nullable Node keyword(Node call, String name) {
        for (Node argument : Syntax.arguments(call)) {
            if (argument.is(Kind.PAIR) && Syntax.name(argument).equals(name)) {
                return Syntax.value(argument);
            }
        }
        return null;
    }

    /** Whether a value is given, and is not one of the literals that switch an option off. */
    static boolean isOn(@Nullable Node value) {
        return value != null && !List.of("False", "None", "0").contains(value.text());
    }

    boolean has(String option) {
        return isOn(keyword(call, option));
    }

    boolean hasDefault() {
        Node value = keyword(call, "default");
        return value != null && !value.text().equals("None") && !isCollection();
    }

    boolean isCollection() {
        return List.of("List", "Set", "Map").contains(kind);
    }

    boolean isCounter() {
        return kind.equals("Counter");
    }

    String cql() {
        return Entity.spell(property.column());
    }

    ModelColumn as(Column.Kind role) {
        Property old = property;
        return new ModelColumn(
                new Property(old.name(), old.column(), old.at(), old.type(), role, old.descending()), kind, call);
    }
}
