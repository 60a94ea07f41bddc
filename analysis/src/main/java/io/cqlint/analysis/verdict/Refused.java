package io.cqlint.analysis.verdict;

import io.cqlint.grammar.tree.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends the analysis of a statement that the server refuses. */
public final class Refused extends RuntimeException {
    private final transient List<Refusal> refusals;

    public Refused(List<Refusal> refusals) {
        super(null, null, false, false);
        this.refusals = refusals;
    }

    public Refused(RefusalKind kind, Span span, String reason, @Nullable String help) {
        this(List.of(new Refusal(kind, span, reason, help)));
    }

    /** @see Refusal#cornerCase() */
    public Refused asCornerCase() {
        return cornerCaseIf(true);
    }

    public Refused cornerCaseIf(boolean condition) {
        return refusals.get(0).cornerCaseIf(condition).raise();
    }

    public List<Refusal> refusals() {
        return refusals;
    }
}
