package io.cqlint.workspace.schema;

import io.cqlint.analysis.Refusal;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.StatementFacts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Combines and withdraws verdicts where the layout of a project leaves doubt. */
final class Verdicts {
    private Verdicts() {}

    /** A statement is rejected only if every schema that may serve it rejects it. Ties keep the first. */
    static StatementFacts kinder(@Nullable StatementFacts first, StatementFacts second) {
        return first == null || rank(second) < rank(first) ? second : first;
    }

    /** Whether the statement is refused for something other than its own wording. */
    static boolean dependsOnSchema(StatementFacts facts) {
        for (Refusal refusal : facts.refusals()) {
            if (!isAboutWording(refusal)) {
                return true;
            }
        }
        return false;
    }

    /** The statement as unchecked. What is wrong with it under any schema stays. */
    static StatementFacts withdrawn(StatementFacts facts, String reason) {
        List<Refusal> kept = new ArrayList<>(0);
        for (Refusal refusal : facts.refusals()) {
            if (isAboutWording(refusal)) {
                kept.add(refusal);
            }
        }
        return new StatementFacts(
                facts.scope(),
                facts.parsed(),
                kept,
                kept.isEmpty() ? reason : facts.unknownBecause(),
                List.of(),
                facts.directives());
    }

    static @Nullable Refusal find(StatementFacts facts, RefusalKind kind) {
        for (Refusal refusal : facts.refusals()) {
            if (refusal.kind() == kind) {
                return refusal;
            }
        }
        return null;
    }

    private static boolean isAboutWording(Refusal refusal) {
        return refusal.kind() == RefusalKind.SYNTAX || refusal.kind() == RefusalKind.UNSUPPORTED_BY_TARGET;
    }

    private static int rank(StatementFacts facts) {
        return switch (facts.verdict()) {
            case ACCEPTED -> 0;
            case UNKNOWN -> facts.refusals().isEmpty() ? 1 : 2;
            case REFUSED -> 3;
        };
    }
}
