package io.cqlint.audit;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.grammar.parser.StatementShape;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts the queries on one table, in bounded memory. */
public final class QueryTally {
    /** For each outcome, so that a flood of harmless inserts cannot crowd out one scan. */
    public static final int MAX_LISTED = 25;

    private static final int MAX_TEXT = 400;

    private final Map<QueryOutcome, Map<String, QueryUse>> listed = new EnumMap<>(QueryOutcome.class);
    private final Map<QueryOutcome, Integer> counts = new EnumMap<>(QueryOutcome.class);
    private int unlisted;

    void record(TableAccess access, StatementFacts facts) {
        QueryOutcome outcome = QueryOutcome.of(access, facts);
        counts.merge(outcome, 1, Integer::sum);
        Map<String, QueryUse> uses = listed.computeIfAbsent(outcome, key -> new LinkedHashMap<>());
        String text =
                StatementShape.of(facts.scope().script().text(), access.query().span(), MAX_TEXT);
        QueryUse known = uses.get(text);
        if (known == null && uses.size() == MAX_LISTED) {
            unlisted++;
        } else {
            uses.put(text, known == null ? QueryUse.of(access, facts, text, outcome) : known.again());
        }
    }

    /** Worst first, then in the project's order. */
    public List<QueryUse> uses() {
        return listed.values().stream().flatMap(uses -> uses.values().stream()).toList();
    }

    /** The statements that {@link #uses} leaves out. */
    public int unlisted() {
        return unlisted;
    }

    int count(QueryOutcome outcome) {
        return counts.getOrDefault(outcome, 0);
    }

    int total() {
        return counts.values().stream().mapToInt(Integer::intValue).sum();
    }
}
