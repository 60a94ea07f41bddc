package io.cqlint.analysis.value;

import io.cqlint.analysis.Prose;
import io.cqlint.analysis.Refusal;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Refused;
import io.cqlint.analysis.Scope;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Columns;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.grammar.tree.Edit;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Expression.Hole;
import io.cqlint.grammar.tree.Expression.ListLiteral;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Expression.LiteralKind;
import io.cqlint.grammar.tree.Expression.MapLiteral;
import io.cqlint.grammar.tree.Expression.Marker;
import io.cqlint.grammar.tree.Expression.SetLiteral;
import io.cqlint.grammar.tree.Expression.Tuple;
import io.cqlint.grammar.tree.Expression.TypeHint;
import io.cqlint.grammar.tree.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks values against the places that take them. One instance serves one statement. */
public final class Values {
    private final Scope scope;
    private final Inference inference;

    /** @param table the statement's table, which {@code token()} takes its arguments from */
    public Values(Scope scope, @Nullable Table table) {
        this(new Inference(scope, table, false));
    }

    Values(Inference inference) {
        this.scope = inference.scope;
        this.inference = inference;
    }

    public static boolean isNull(Expression value) {
        if (value instanceof TypeHint hint) {
            return isNull(hint.value());
        }
        return value instanceof Literal literal && literal.kind() == LiteralKind.NULL;
    }

    public void check(Expression value, Slot slot) {
        if (value instanceof Marker || value instanceof Hole || slot.type() instanceof CqlType.Unknown) {
            return;
        }
        if (value instanceof Literal literal) {
            checkLiteral(literal, slot);
        } else if (value instanceof TypeHint hint) {
            CqlType hinted = inference.hinted(hint);
            if (!inference.fit(hint.value(), hinted).fits()) {
                check(hint.value(), Slot.of(hinted, "the type in brackets"));
            }
            requireFit(hinted, value, slot);
            check(hint.value(), slot);
        } else if (value instanceof Tuple tuple) {
            checkTuple(tuple, slot);
        } else if (value instanceof MapLiteral map && map.namesFields()) {
            checkFields(map, slot);
        } else if (value instanceof MapLiteral || value instanceof SetLiteral || value instanceof ListLiteral) {
            checkCollection(value, slot);
        } else {
            checkCall(value, slot);
        }
    }

    private void checkLiteral(Literal literal, Slot slot) {
        CqlType type = slot.type();
        boolean isNull = literal.kind() == LiteralKind.NULL;
        if (!(type instanceof NativeType simple)) {
            // A tuple reads a constant as its first field.
            boolean packed = type instanceof CqlType.TupleOf
                    && (literal.kind() == LiteralKind.BLOB
                            || !(type.parts().get(0) instanceof NativeType first)
                            || ScalarText.fault(literal.text().split(":", -1)[0], first, scope.target()) == null);
            if (!isNull && !packed) {
                throw mismatch(literal, slot, "this is " + Literals.describe(literal.kind()))
                        .raise();
            }
        } else if (!Literals.allows(simple, literal.kind())) {
            throw wrongKind(literal, simple, slot);
        } else if (!isNull && needsReading(literal, simple)) {
            String fault = ScalarText.fault(literal.text(), simple, scope.target());
            if (fault != null) {
                throw slot.refusal(
                                RefusalKind.TYPE_MISMATCH,
                                literal.span(),
                                "this value " + fault,
                                simple.isInteger() || simple == NativeType.ASCII
                                        ? "use a wider type"
                                        : "write it like `" + Literals.example(simple) + "`")
                        .raise();
            }
        }
    }

    /** The lexer has already made sure of the rest. */
    private static boolean needsReading(Literal literal, NativeType type) {
        return switch (type) {
            case UUID, FLOAT, DOUBLE, BOOLEAN -> false;
            case TIMEUUID -> !ScalarText.isTimeUuid(literal.text());
            case BLOB -> literal.text().length() % 2 != 0;
            default -> true;
        };
    }

    private Refused wrongKind(Literal literal, NativeType type, Slot slot) {
        String text = literal.text();
        boolean onlyQuoted = literal.kind() == LiteralKind.STRING
                && !text.isEmpty()
                && text.equals(text.strip())
                && ScalarText.fault(text, type, scope.target()) == null;
        if (!onlyQuoted) {
            return mismatch(literal, slot, "this is " + Literals.describe(literal.kind()))
                    .raise();
        }
        Refusal refusal =
                slot.refusal(RefusalKind.TYPE_MISMATCH, literal.span(), "this is a string", "remove the quotes");
        // Java reads more spellings of a number than CQL does, so only these are sure to parse unquoted.
        boolean sure = type == NativeType.UUID
                || type == NativeType.TIMEUUID
                || type == NativeType.BOOLEAN
                || (ScalarText.isInteger(text) && !text.startsWith("+"));
        return (sure ? refusal.repairedBy(new Edit(literal.span(), text)) : refusal).raise();
    }

    private void checkTuple(Tuple tuple, Slot slot) {
        List<Expression> items = tuple.children();
        List<CqlType> parts = inference.tupleParts(slot.type());
        if (parts == null) {
            if (items.size() > 1) {
                throw mismatch(tuple, slot, "this is a tuple").raise();
            }
            check(items.get(0), slot);
            return;
        }
        if (items.size() > parts.size()) {
            throw mismatch(tuple, slot, "this has " + Prose.count(items.size(), "element"))
                    .raise();
        }
        for (int i = 0; i < items.size(); i++) {
            check(items.get(i), slot.part(parts.get(i), "an element of "));
        }
    }

    private void checkFields(MapLiteral value, Slot slot) {
        if (!(slot.type() instanceof CqlType.UserType type)) {
            throw slot.refusal(
                            RefusalKind.TYPE_MISMATCH,
                            value.span(),
                            "this is a user type's value",
                            slot.type() instanceof CqlType.MapOf
                                    ? "put the keys in single quotes"
                                    : "write it like `" + Literals.example(slot.type()) + "`")
                    .raise();
        }
        for (int i = 0; i < value.keys().size(); i++) {
            if (value.keys().get(i) instanceof ColumnRef field) {
                check(value.values().get(i), field(slot, type, field.name()));
            }
        }
    }

    /** The place of one field of a user type. */
    public Slot field(Slot slot, CqlType.UserType type, Name name) {
        Columns fields = scope.fields(type);
        Column field = fields == null ? null : fields.named(name.text());
        if (field == null && fields != null && !name.isHole() && !scope.schema().mayDefine(name.text())) {
            throw unknownField(type, fields, name);
        }
        return slot.part(
                field == null ? Inference.UNKNOWN : field.type(), "the field " + Prose.name(name.text()) + " of ");
    }

    static Refused unknownField(CqlType type, Columns fields, Name name) {
        return new Refused(
                RefusalKind.UNKNOWN_COLUMN,
                name.span(),
                "the type `" + type + "` has no field " + Prose.name(name.text()),
                Prose.didYouMean(name.text(), fields.names()));
    }

    private void checkCollection(Expression value, Slot slot) {
        CqlType type = slot.type();
        if (value instanceof MapLiteral
                && type instanceof CqlType.UserType
                && value.children().get(0) instanceof Hole) {
            return;
        }
        if (!Inference.hasShape(value, type)) {
            String given = value instanceof MapLiteral
                    ? "a map"
                    : value instanceof SetLiteral
                            ? "a set"
                            : type instanceof CqlType.VectorOf
                                    ? Prose.count(value.children().size(), "element")
                                    : "a list";
            throw mismatch(value, slot, "this is " + given).raise();
        }
        if (value instanceof MapLiteral map) {
            checkElements(map.keys(), slot.key(), type);
            checkElements(map.values(), slot.element(), type);
        } else {
            checkElements(value.children(), slot.element(), type);
        }
    }

    private void checkElements(List<Expression> elements, Slot slot, CqlType container) {
        for (Expression element : elements) {
            check(element, slot);
            if (isNull(element)) {
                throw new Refused(
                        RefusalKind.TYPE_MISMATCH,
                        element.span(),
                        "a collection cannot hold null",
                        "leave the element out");
            }
            Marker marker = container.isCollection() ? firstMarker(element) : null;
            // A marker that is not in the source as written, such as Python's %s, is filled in before the server sees
            // it.
            if (marker != null && scope.script().map().isVerbatim(marker.span())) {
                throw new Refused(
                        RefusalKind.TYPE_MISMATCH,
                        marker.span(),
                        "a collection literal cannot hold a bind marker",
                        "bind the whole collection with one marker");
            }
        }
    }

    private static @Nullable Marker firstMarker(Expression value) {
        if (value instanceof Marker marker) {
            return marker;
        }
        for (Expression child : value.children()) {
            Marker marker = firstMarker(child);
            if (marker != null) {
                return marker;
            }
        }
        return null;
    }

    private void checkCall(Expression call, Slot slot) {
        Signature function = inference.resolve(call, slot.type());
        if (function.isAggregate()) {
            throw new Refused(
                    RefusalKind.FUNCTION_CALL,
                    call.span(),
                    "an aggregate can only be selected",
                    "read it with a SELECT first, and bind the result");
        }
        requireFit(function.result(), call, slot);
        List<Expression> arguments = call.children();
        for (int i = 0; i < arguments.size(); i++) {
            check(arguments.get(i), function.slot(i));
        }
        checkConstantCall(function, arguments);
    }

    /** The calls that fail on some constants whatever the data. */
    void checkConstantCall(Signature function, List<Expression> arguments) {
        if (arguments.size() != 1 || !(arguments.get(0) instanceof Literal literal) || function.isUserDefined()) {
            return;
        }
        String name = function.name().replace("_", "");
        if (name.equals("fromjson") && literal.kind() == LiteralKind.STRING) {
            JsonValues.checkValue(literal, function.result(), scope);
        }
        int bytes = literal.text().length() / 2 - 1;
        if (name.startsWith("blobas")
                && literal.kind() == LiteralKind.BLOB
                && function.result() instanceof NativeType type
                && type.fixedBytes() > 0
                && bytes > 0
                && bytes != type.fixedBytes()) {
            throw new Refused(
                    RefusalKind.FUNCTION_CALL,
                    literal.span(),
                    "`" + type + "` takes " + Prose.count(type.fixedBytes(), "byte") + ", and this blob has " + bytes,
                    null);
        }
    }

    private static void requireFit(CqlType actual, Expression value, Slot slot) {
        if (!Fit.of(actual, slot.type()).fits()) {
            String help = actual == NativeType.TIMEUUID && slot.type() == NativeType.TIMESTAMP
                    ? "convert it with `toTimestamp(...)`"
                    : "give a value like `" + Literals.example(slot.type()) + "`";
            throw slot.refusal(RefusalKind.TYPE_MISMATCH, value.span(), "this is `" + actual + "`", help)
                    .raise();
        }
    }

    private static Refusal mismatch(Expression value, Slot slot, String fault) {
        return slot.refusal(
                RefusalKind.TYPE_MISMATCH,
                value.span(),
                fault,
                "write it like `" + Literals.example(slot.type()) + "`");
    }
}
