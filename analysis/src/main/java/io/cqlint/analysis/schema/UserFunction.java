package io.cqlint.analysis.schema;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.type.CqlType;
import java.util.List;

/** One overload of a user function or aggregate. */
public record UserFunction(
        String keyspace,
        String name,
        List<CqlType> parameters,
        CqlType result,
        boolean aggregate,
        Location definedAt) {}
