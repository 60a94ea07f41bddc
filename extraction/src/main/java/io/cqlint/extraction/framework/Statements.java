package io.cqlint.extraction.framework;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Generated;
import io.cqlint.extraction.code.flow.Destination;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.value.Budget;
import io.cqlint.extraction.code.value.Text;

/** Takes what a {@link Framework} finds in one file. */
public interface Statements {
    /** A statement that is certain to be for Cassandra. */
    void add(Destination destination);

    /** A statement that a mapper writes for a piece of code. */
    void add(Text text, Node expression, Generated origin);

    void add(Gap gap);

    /** Runs the reading of one statement. If that passes its {@link Budget}, the statement counts as not checked. */
    default void withinLimits(Node start, Runnable reading) {
        try {
            reading.run();
        } catch (Budget.Exceeded e) {
            add(Gap.query(start.location(), e.reason));
        }
    }
}
