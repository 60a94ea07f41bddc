package io.cqlint.workspace.check;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.coverage.Gaps;
import io.cqlint.analysis.directive.Directives;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.parser.Repeats;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.grammar.tree.Statement.Opaque;
import io.cqlint.rules.Finding;
import io.cqlint.rules.MigrationTool;
import io.cqlint.rules.RuleRunner;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Request;
import io.cqlint.workspace.schema.Resolver;
import io.cqlint.workspace.schema.Schemas;
import io.cqlint.workspace.schema.ScriptCuts;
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
final class Lane {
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
    /** The DDL and TRUNCATE statements of migrations. */
    final List<StatementFacts> migrated = new ArrayList<>();

    int checkedQueries;
    int checkedOthers;

    /** Scripts with a part that was cut off inside a statement. */
    final List<Script> badlyCut = new ArrayList<>();

    private final Schemas schemas;
    private final Request request;
    private final boolean recordsUsage;
    private final RuleRunner rules;
    private final Repeats repeats = new Repeats();
    private final Map<String, String> reasons = new HashMap<>();

    Lane(Schemas schemas, Request request, boolean recordsUsage) {
        this.schemas = schemas;
        this.request = request;
        this.recordsUsage = recordsUsage;
        this.rules = new RuleRunner(RuleCatalog.all(), request.settings().rules(), problems::add);
    }

    /** @param done is told the length of each finished part */
    Lane run(IntConsumer done) {
        Resolver resolver = null;
        boolean wasReported = false;
        for (Part part : parts) {
            if (resolver == null || part.span().start() == 0) {
                Resolver earlier = resolver;
                resolver = new Resolver(schemas, part.document(), part.script(), request.settings());
                if (earlier == null || !resolver.judgesLike(earlier) || part.reported() != wasReported) {
                    repeats.forget();
                }
            }
            wasReported = part.reported();
            int repeatsBefore = repeats.count();
            check(part, resolver);
            checkedQueries += part.reported() ? repeats.count() - repeatsBefore : 0;
            done.accept(part.length());
        }
        return this;
    }

    private void check(Part part, Resolver resolver) {
        Script script = part.script();
        MigrationTool tool = schemas.toolThatRuns(part.document(), script);
        ScriptParser parser = script.parser(part.span());
        // What surrounds a statement in source code or in a migration is part of its verdict.
        Repeats shared = script.host() == null && script.generated() == null && tool == null ? repeats : null;
        ParsedStatement last = null;
        for (ParsedStatement parsed = next(parser, shared, part, last);
                parsed != null;
                parsed = next(parser, shared, part, last)) {
            request.stopIfCancelled();
            last = parsed;
            try {
                int remarks = remarks();
                StatementFacts facts = resolver.resolve(parsed);
                record(facts, resolver.others());
                if (tool != null
                        && (facts.tree() instanceof Definition || facts.tree() instanceof Statement.Truncate)) {
                    migrated.add(facts);
                }
                if (part.reported()) {
                    judge(facts, resolver.others(), tool);
                }
                if (shared != null
                        && shared.isWatching()
                        && remarks() == remarks
                        && resolver.others().isEmpty()
                        && isPlainQuery(facts)) {
                    shared.settle();
                }
            } catch (RuntimeException | StackOverflowError e) {
                problems.add("internal error at " + script.locate(parsed.span()) + ": " + e);
            }
        }
        int end = part.span().end();
        boolean endsInRepeat =
                parser.position() == end && (last == null || last.span().end() < end);
        if (end < script.text().length()
                && !endsInRepeat
                && (last == null || !ScriptCuts.endsAt(last, end, script.text()))) {
            badlyCut.add(script);
        }
    }

    private int remarks() {
        return findings.size() + gaps.size() + problems.size();
    }

    private boolean isPlainQuery(StatementFacts facts) {
        return facts.verdict() == Verdict.ACCEPTED
                && facts.refusals().isEmpty()
                && facts.accesses().size() == 1
                && Gaps.in(facts) == null
                && usage.ignoresRepeatsOf(facts.accesses().get(0));
    }

    private @Nullable ParsedStatement next(
            ScriptParser parser, @Nullable Repeats shared, Part part, @Nullable ParsedStatement last) {
        try {
            return shared == null ? parser.next() : parser.next(shared);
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

    /** @param tool null unless the statement is in a migration */
    private void judge(StatementFacts facts, List<StatementFacts> others, @Nullable MigrationTool tool) {
        rules.check(facts, others, findings);
        if (tool != null) {
            rules.checkMigration(facts, tool, findings);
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
