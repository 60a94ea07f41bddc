package io.cqlint.extraction;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.extraction.code.flow.Destination;
import io.cqlint.extraction.code.index.Source;
import java.util.List;

/**
 * A statement of a source file, before the rest of the project has its say.
 *
 * @param owner the file whose code gives it its full form
 * @param database {@code CASSANDRA}, or else what the undecided evidence is
 */
record Candidate(Source owner, Script script, Destination.Fate fate, Database database, List<Location> pieces) {
    /** Equal for the candidates that are one statement. A mapper may write several from the same code. */
    List<?> identity() {
        return script.generated() == null ? pieces : List.of(script.text(), pieces);
    }
}
