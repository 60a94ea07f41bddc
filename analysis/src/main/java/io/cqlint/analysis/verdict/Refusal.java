package io.cqlint.analysis.verdict;

import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Edit;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One reason why the server refuses a statement.
 *
 * @param span the offending tokens
 * @param reason worded to follow "Cassandra rejects this SELECT: "
 * @param repair edits that certainly say what the author meant, or none
 * @param unless set if the server finds the fault only as it runs the statement: what may keep it from getting that
 *     far, worded to follow "fails unless "
 * @param cornerCase Cassandra is known to refuse this, but there is no evidence that other servers do
 */
public record Refusal(
        RefusalKind kind,
        Span span,
        String reason,
        @Nullable String help,
        List<Label> labels,
        List<Edit> repair,
        @Nullable String unless,
        boolean cornerCase) {
    public Refusal(
            RefusalKind kind, Span span, String reason, @Nullable String help, List<Label> labels, List<Edit> repair) {
        this(kind, span, reason, help, labels, repair, null, false);
    }

    public Refusal(RefusalKind kind, Span span, String reason, @Nullable String help) {
        this(kind, span, reason, help, List.of(), List.of());
    }

    /** For a refusal of a name, such as an unknown column's: that name as the schema would store it. */
    public String nameIn(Script script) {
        return Cql.storedName(span.of(script.text()));
    }

    public Refusal labelled(Location location, String text) {
        List<Label> all = new ArrayList<>(labels);
        all.add(new Label(location, text));
        return new Refusal(kind, span, reason, help, all, repair, unless, cornerCase);
    }

    public Refusal withHelp(String text) {
        return new Refusal(kind, span, reason, text, labels, repair, unless, cornerCase);
    }

    public Refusal repairedBy(Edit... edits) {
        return new Refusal(kind, span, reason, help, labels, List.of(edits), unless, cornerCase);
    }

    public Refusal unless(@Nullable String exception) {
        return new Refusal(kind, span, reason, help, labels, repair, exception, cornerCase);
    }

    public Refusal cornerCaseIf(boolean condition) {
        return new Refusal(kind, span, reason, help, labels, repair, unless, condition);
    }

    /** For {@code throw}: like the server, analysis stops at the first fault of a statement. */
    public Refused raise() {
        return new Refused(List.of(this));
    }
}
