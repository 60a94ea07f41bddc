package io.cqlint.analysis.value;

import io.cqlint.analysis.type.CqlType;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** One overload of a function or operator. */
record Signature(String name, List<CqlType> parameters, CqlType result, Kind kind, boolean isUserDefined) {
    enum Kind {
        SCALAR,
        AGGREGATE,
        /** Made for the types of its arguments. As an argument itself, the server takes it to fit anything. */
        GENERIC,
        GENERIC_AGGREGATE
    }

    static Signature scalar(String name, CqlType result, CqlType... parameters) {
        return new Signature(name, List.of(parameters), result, Kind.SCALAR, false);
    }

    /** Stands in where a hole or an unknown type keeps the real one from being chosen. */
    static Signature unknown(String name, int arity, boolean aggregate) {
        return new Signature(
                name,
                Collections.nCopies(arity, Inference.UNKNOWN),
                Inference.UNKNOWN,
                aggregate ? Kind.AGGREGATE : Kind.SCALAR,
                true);
    }

    boolean isAggregate() {
        return kind == Kind.AGGREGATE || kind == Kind.GENERIC_AGGREGATE;
    }

    boolean isGeneric() {
        return kind == Kind.GENERIC || kind == Kind.GENERIC_AGGREGATE;
    }

    Slot slot(int index) {
        return Slot.of(parameters.get(index), "this argument");
    }

    String parameterList() {
        StringJoiner list = new StringJoiner(", ", "(", ")");
        for (CqlType parameter : parameters) {
            list.add(parameter.toString());
        }
        return list.toString();
    }
}
