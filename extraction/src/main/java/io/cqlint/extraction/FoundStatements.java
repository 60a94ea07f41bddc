package io.cqlint.extraction;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Generated;
import io.cqlint.analysis.source.HostCall;
import io.cqlint.analysis.source.Script;
import io.cqlint.extraction.code.flow.Destination;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.framework.Statements;
import io.cqlint.extraction.framework.driver.DriverCalls;
import io.cqlint.extraction.splice.HarmlessValues;
import io.cqlint.extraction.splice.InputSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the statements and gaps of one file, and turns the statements into scripts. */
final class FoundStatements implements Statements {
    private record Found(
            Destination destination,
            Database database,
            Script.Proof proof,
            @Nullable Generated origin) {}

    private final FileCode code;
    private final List<Found> statements = new ArrayList<>();
    private final List<Gap> gaps = new ArrayList<>();

    FoundStatements(FileCode code) {
        this.code = code;
    }

    @Override
    public void add(Destination destination) {
        add(destination, Database.CASSANDRA, new Script.Proof(true, false));
    }

    @Override
    public void add(Text text, Node expression, Generated origin) {
        Destination destination = new Destination(text, expression, expression, null, Destination.Fate.EXECUTED);
        statements.add(new Found(destination, Database.CASSANDRA, new Script.Proof(true, !text.isOpen()), origin));
    }

    @Override
    public void add(Gap gap) {
        gaps.add(gap);
    }

    void add(Destination destination, Database database, Script.Proof proof) {
        statements.add(new Found(destination, database, proof, null));
    }

    List<Gap> gaps() {
        return gaps;
    }

    List<Candidate> candidates(HostComments comments, Map<String, String> tableNames) {
        ComputedTables computed = new ComputedTables(
                code.source(),
                code.modules(),
                code.names(),
                statements.stream().map(found -> found.destination().text()).toList());
        DriverCalls driverCalls = new DriverCalls(
                code,
                statements.stream()
                        .filter(found -> found.origin() == null)
                        .map(Found::destination)
                        .toList());
        VariantCalls variantCalls =
                new VariantCalls(statements.stream().map(Found::destination).toList());
        InputSearch inputs = new InputSearch(code);
        List<Candidate> candidates = new ArrayList<>();
        for (Found found : statements) {
            DriverCalls.Found calls = driverCalls.of(found.destination());
            Destination destination = calls.sent() ? found.destination().executed() : found.destination();
            Text text = computed.named(
                    StatedTables.named(destination.text(), comments.about(destination.places()), tableNames));

            List<Node> places = new ArrayList<>(destination.places());
            places.addAll(calls.places());
            List<HostCall> bound = variantCalls.certain(destination, calls.calls());
            candidates.add(new Candidate(
                    code.modules().sourceOf(destination.expression().file()),
                    Scripts.of(
                                    new HarmlessValues(code).marked(text),
                                    inputs,
                                    destination,
                                    comments.about(places),
                                    bound,
                                    found.proof())
                            .generatedBy(found.origin()),
                    destination.fate(),
                    found.database(),
                    text.pieces().stream().map(Text.Piece::origin).toList()));
        }
        return candidates;
    }
}
