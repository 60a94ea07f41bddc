package io.cqlint.extraction;

import io.cqlint.analysis.call.DriverCall;
import io.cqlint.analysis.source.HostCall;
import io.cqlint.extraction.code.flow.Destination;
import io.cqlint.extraction.code.syntax.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sorts out the calls around a query with variants. Which call goes with which variant is not followed. */
final class VariantCalls {
    /** By the literal that opens a query, what its variants select. */
    private final Map<Node, Set<String>> selections = new HashMap<>();

    VariantCalls(List<Destination> statements) {
        for (Destination statement : statements) {
            if (statement.text().isVariant()) {
                selections
                        .computeIfAbsent(statement.literal(), key -> new HashSet<>())
                        .add(statement.text().string().split("(?i)\\sfrom\\s", 2)[0]);
            }
        }
    }

    /** Those that hold whichever variant is sent. */
    List<HostCall> certain(Destination statement, List<HostCall> calls) {
        if (!statement.text().isVariant()) {
            return calls;
        }
        boolean oneSelection =
                selections.getOrDefault(statement.literal(), Set.of()).size() == 1;
        return calls.stream()
                .filter(call -> !(call instanceof DriverCall.Binding || call instanceof DriverCall.Batching))
                .filter(call ->
                        oneSelection || !(call instanceof DriverCall.Reading || call instanceof DriverCall.RowScan))
                .toList();
    }
}
