package io.cqlint.analysis.usage;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.grammar.tree.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The name that a project gives a query in a comment above it, as in {@code -- Q3. Points of interest near a hotel}. */
public final class QueryLabel {
    private static final Pattern LABEL = Pattern.compile("[-/*\\s]*+(Q\\d{1,4}[a-z]?)\\b");

    private QueryLabel() {}

    public static @Nullable String of(StatementFacts facts) {
        String found = null;
        for (Span comment : facts.parsed().comments()) {
            Matcher label = LABEL.matcher(comment.of(facts.scope().script().text()));
            found = comment.start() < facts.parsed().span().start() && label.lookingAt() ? label.group(1) : found;
        }
        return found;
    }
}
