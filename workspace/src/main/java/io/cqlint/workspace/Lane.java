package io.cqlint.workspace;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.Verdict;
import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.coverage.Gaps;
import io.cqlint.analysis.directive.Directives;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement.Opaque;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleRunner;
import io.cqlint.rules.cost.NeedlessAllowFiltering;
import io.cqlint.rules.migration.DestructiveMigration;
import io.cqlint.rules.migration.SkippedStatement;
import io.cqlint.workspace.schema.Parts;
import io.cqlint.workspace.schema.Resolver;
import io.cqlint.workspace.schema.Schemas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks consecutive parts of a project's scripts. It is a single thread's work, and keeps what it finds to itself. A
 * lane spans many small files, because what is gathered for each table would otherwise be made anew for each of them.
 */
final class Lane implements RuleRunner.CrashHandler {
    /** @param reported false if the script is read only to learn how it uses the tables */
    record Part(Document document, Script script, Span span, boolean reported) {
        int length() {
            return span.end() - span.start();
        }
    }

    final List<Part> parts = new ArrayList<>();
    final List<Finding> findings = new ArrayList<>();
    final List<Gap> gaps = new ArrayList<>();
    final List<Suppressions.Directive> directives = new ArrayList<>();
    final List<String> problems = new ArrayList<>();
    final Usage usage = new Usage();
    int checkedQueries;
    int checkedOthers;

    /** Scripts with a part that was cut off inside a statement. */
    final List<Script> badlyCut = new ArrayList<>();

    private final Schemas schemas;
    private final Request request;
    private final boolean recordsUsage;
    private final RuleRunner rules;
    private final Map<String, String> reasons = new HashMap<>();

    Lane(Schemas schemas, Request request, boolean recordsUsage) {
        this.schemas = schemas;
        this.request = request;
        this.recordsUsage = recordsUsage;
        this.rules = new RuleRunner(request.settings().rules(), this);
    }

    /** @param done is told the length of each finished part */
    Lane run(IntConsumer done) {
        Resolver resolver = null;
        for (Part part : parts) {
            if (resolver == null || part.span().start() == 0) {
                resolver = new Resolver(schemas, part.document(), part.script(), request.settings());
            }
            check(part, resolver);
            done.accept(part.length());
        }
        return this;
    }

    private void check(Part part, Resolver resolver) {
        Script script = part.script();
        boolean migration = part.reported() && schemas.isForwardMigration(part.document(), script);
        ScriptParser parser = script.parser(part.span());
        ParsedStatement last = null;
        for (ParsedStatement parsed = next(parser, part, last); parsed != null; parsed = next(parser, part, last)) {
            request.stopIfCancelled();
            last = parsed;
            try {
                StatementFacts facts = resolver.resolve(parsed);
                record(facts, resolver.others());
                if (part.reported()) {
                    judge(facts, resolver.others(), migration);
                }
            } catch (RuntimeException | StackOverflowError e) {
                problems.add("internal error at " + script.locate(parsed.span()) + ": " + e);
            }
        }
        int end = part.span().end();
        if (end < script.text().length() && (last == null || !Parts.endsAt(last, end, script.text()))) {
            badlyCut.add(script);
        }
    }

    @Override
    public void crashed(Rule rule, @Nullable Location at, RuntimeException cause) {
        problems.add(describeCrash(rule, at, cause));
    }

    static String describeCrash(Rule rule, @Nullable Location at, RuntimeException cause) {
        return "the rule " + rule.id() + " crashed" + (at == null ? "" : " at " + at) + ": " + cause;
    }

    private @Nullable ParsedStatement next(ScriptParser parser, Part part, @Nullable ParsedStatement last) {
        try {
            return parser.next();
        } catch (RuntimeException | StackOverflowError e) {
            int from = last == null ? part.span().start() : last.span().end();
            problems.add("internal error after " + part.script().locate(new Span(from, from)) + ": " + e);
            return null;
        }
    }

    /** @param others the facts under the other schemas that serve the statement equally well */
    private void record(StatementFacts facts, List<StatementFacts> others) {
        for (Directives.Ignore ignore : facts.directives().ignores()) {
            directives.add(new Suppressions.Directive(ignore, facts.location(), facts.verdict() != Verdict.UNKNOWN));
        }
        if (recordsUsage) {
            usage.record(facts);
            for (StatementFacts other : others) {
                // Versions of one table share their usage, which must count the statement once.
                if (other.verdict() == Verdict.ACCEPTED && !sharesTable(facts, other)) {
                    usage.record(other);
                }
            }
        }
    }

    private static boolean sharesTable(StatementFacts a, StatementFacts b) {
        return !a.accesses().isEmpty()
                && !b.accesses().isEmpty()
                && a.accesses()
                        .get(0)
                        .table()
                        .definedAt()
                        .equals(b.accesses().get(0).table().definedAt());
    }

    private void judge(StatementFacts facts, List<StatementFacts> others, boolean migration) {
        int before = findings.size();
        rules.check(facts, findings);
        if (migration) {
            DestructiveMigration.check(facts, request.settings().rules(), findings);
        }
        if (migration && schemas.skipsCommentedStatements(facts.scope().script())) {
            SkippedStatement.check(facts, request.settings().rules(), findings);
        }
        if (!others.isEmpty()) {
            NeedlessAllowFiltering.withdrawIfNeeded(others, findings.subList(before, findings.size()));
        }
        Gap gap = Gaps.in(facts);
        if (gap != null) {
            gaps.add(gap.because(reasons.computeIfAbsent(gap.reason(), reason -> reason)));
        } else if (Gaps.isQuery(facts)) {
            checkedQueries++;
        } else if (!(facts.tree() instanceof Opaque)) {
            checkedOthers++;
        }
    }
}
