package io.cqlint.conformance.comparison;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.AccessPath;
import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.target.Target;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.rules.Finding;
import io.cqlint.rules.RuleRunner;
import io.cqlint.rules.catalog.RuleCatalog;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** cqlint, given a script one statement at a time. */
final class CqlintRun {
    /** @param path of a SELECT */
    record Opinion(
            StatementFacts facts,
            List<Finding> rejections,
            @Nullable AccessPath path) {
        @Override
        public String toString() {
            if (rejections.isEmpty()) {
                return facts.unknownBecause() != null
                        ? "unchecked: " + facts.unknownBecause()
                        : "accepted" + (path == null ? "" : ", " + path.description());
            }
            Finding first = rejections.get(0);
            return "[%s] at «%s» %s%s"
                    .formatted(
                            first.rule().id(),
                            first.location().text(),
                            first.message(),
                            first.help() == null ? "" : " (help: " + first.help() + ")");
        }
    }

    private final RuleRunner rules =
            new RuleRunner(RuleCatalog.all(), RuleCatalog.defaultSettings(LocalDate.of(2027, 1, 1)), crash -> {
                throw new IllegalStateException(crash);
            });
    private final List<String> applied = new ArrayList<>();
    private Scope scope;

    CqlintRun(Target target) {
        scope = new Scope(script(""), target, new SchemaHistory().current(), Schema.UNNAMED);
    }

    Opinion judge(String cql) {
        List<Finding> findings = new ArrayList<>();
        List<StatementFacts> statements = analyze(cql);
        statements.forEach(facts -> rules.check(facts, List.of(), findings));
        findings.removeIf(finding -> !finding.serverRejects());
        StatementFacts first = statements.get(0);
        AccessPlan plan = first.tree() instanceof Select && !first.accesses().isEmpty()
                ? first.accesses().get(0).plan()
                : null;
        return new Opinion(first, findings, plan == null ? null : plan.path());
    }

    /** Takes back whatever the last statement did to the schema. */
    void undo(String cql) {
        List<String> kept = new ArrayList<>(applied);
        kept.remove(kept.lastIndexOf(cql));
        applied.clear();
        scope = scope.with(new SchemaHistory().current(), Schema.UNNAMED);
        kept.forEach(this::analyze);
    }

    /** A damaged statement may read as several. */
    private List<StatementFacts> analyze(String cql) {
        Script script = script(cql);
        scope = new Scope(script, scope.target(), scope.schema(), scope.keyspace());
        List<StatementFacts> statements = new ArrayList<>();
        ScriptParser parser = script.parser();
        for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
            boolean applies = Analyzer.changesScope(parsed.tree());
            StatementFacts facts = applies ? Analyzer.apply(parsed, scope) : Analyzer.check(parsed, scope);
            scope = applies ? Analyzer.after(facts) : scope;
            statements.add(facts);
        }
        if (statements.stream().anyMatch(facts -> Analyzer.changesScope(facts.tree()))) {
            applied.add(cql);
        }
        return statements;
    }

    boolean changedSchema(String cql) {
        return !applied.isEmpty() && applied.get(applied.size() - 1).equals(cql);
    }

    static Script script(String cql) {
        return Script.of(new SourceFile("script.cql", cql));
    }
}
