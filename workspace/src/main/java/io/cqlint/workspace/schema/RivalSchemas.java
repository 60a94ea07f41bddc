package io.cqlint.workspace.schema;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.QualifiedName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Judges a query under each of the schemas that serve it equally well. It is rejected only if all of them reject it. */
final class RivalSchemas {
    /** Beyond this many, a statement that the first ones reject counts as unchecked. */
    static final int MOST = 64;

    private RivalSchemas() {}

    /**
     * @param scope in the first candidate
     * @param others gets the facts under the candidates that were not chosen
     */
    static StatementFacts judge(
            List<ProjectSchema> candidates,
            ParsedStatement parsed,
            Scope scope,
            QualifiedName table,
            List<StatementFacts> others) {
        StatementFacts best = Analyzer.check(parsed, scope);
        if (candidates.size() == 1) {
            return best;
        }
        Map<ProjectSchema, StatementFacts> verdicts = new LinkedHashMap<>(Map.of(candidates.get(0), best));
        for (ProjectSchema candidate : candidates.subList(1, Math.min(candidates.size(), MOST))) {
            // A schema file may lag behind its chain. It does not excuse a query that uses what a migration has
            // removed.
            StatementFacts inChain = verdicts.get(candidate.otherView);
            if (inChain == null || !usesRemoved(inChain)) {
                StatementFacts facts = Analyzer.check(parsed, scope.with(candidate.schema(), scope.keyspace()));
                verdicts.put(candidate, facts);
                best = Verdicts.moreLenient(best, facts);
            }
        }
        for (Map.Entry<ProjectSchema, StatementFacts> verdict : verdicts.entrySet()) {
            if (!verdict.getKey().schema().equals(best.scope().schema())) {
                others.add(verdict.getValue());
            }
        }
        return best.verdict() == Verdict.UNKNOWN
                ? despiteBrokenRivals(verdicts, ObjectName.of(ObjectKind.TABLE, table, scope.keyspace()), best)
                : best;
    }

    /**
     * A rival whose CREATE failed gives no verdict, which normally leaves the query unchecked. An unknown column is
     * still reported if that CREATE does not mention it either.
     */
    private static StatementFacts despiteBrokenRivals(
            Map<ProjectSchema, StatementFacts> verdicts, ObjectName table, StatementFacts unknown) {
        for (StatementFacts facts : verdicts.values()) {
            String column = missingColumn(facts);
            boolean excluded = column != null;
            for (Map.Entry<ProjectSchema, StatementFacts> rival : verdicts.entrySet()) {
                excluded &= column != null
                        && (rival.getValue().verdict() == Verdict.REFUSED
                                || rival.getKey().neverMentions(table, column));
            }
            if (excluded) {
                // The likeliest schema gives the reason, as it does where no rival is broken.
                return verdicts.values().stream()
                        .filter(verdict -> verdict.verdict() == Verdict.REFUSED)
                        .findFirst()
                        .orElse(facts);
            }
        }
        return unknown;
    }

    private static @Nullable String missingColumn(StatementFacts facts) {
        Refusal refusal = Verdicts.find(facts, RefusalKind.UNKNOWN_COLUMN);
        return refusal == null ? null : refusal.nameIn(facts.scope().script());
    }

    private static boolean usesRemoved(StatementFacts facts) {
        String column = missingColumn(facts);
        if (column == null || facts.accesses().isEmpty()) {
            return Verdicts.find(facts, RefusalKind.UNKNOWN_TABLE) != null;
        }
        Table table = facts.accesses().get(facts.accesses().size() - 1).table();
        return table.removed(column) != null;
    }
}
