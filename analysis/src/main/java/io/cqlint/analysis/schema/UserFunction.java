package io.cqlint.analysis.schema;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.grammar.parser.Cql;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One overload of a user function or aggregate.
 *
 * @param aggregation set for an aggregate
 */
public record UserFunction(
        String keyspace,
        String name,
        List<CqlType> parameters,
        CqlType result,
        boolean calledOnNull,
        @Nullable Aggregation aggregation,
        Location definedAt) {

    /** @param functions its state function, and the one that gives its result */
    public record Aggregation(CqlType state, boolean hasInitialValue, List<UserFunction> functions) {}

    public boolean aggregate() {
        return aggregation != null;
    }

    public String signature() {
        return signature(name, parameters);
    }

    public static String signature(String name, List<CqlType> types) {
        StringJoiner text = new StringJoiner(", ", Cql.quote(name) + "(", ")");
        for (CqlType type : types) {
            text.add(type.toString());
        }
        return text.toString();
    }

    /** Whether both are the same overload, though one may have replaced the other. */
    public boolean is(UserFunction other) {
        return name.equals(other.name) && takes(other.parameters);
    }

    /** Functions do not tell frozen values from others. */
    public boolean takes(List<CqlType> types) {
        boolean same = types.size() == parameters.size();
        for (int i = 0; same && i < types.size(); i++) {
            same = types.get(i).freeze().equals(parameters.get(i).freeze());
        }
        return same;
    }
}
