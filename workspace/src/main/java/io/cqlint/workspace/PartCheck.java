package io.cqlint.workspace;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.Verdict;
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
import io.cqlint.workspace.schema.Parts;
import io.cqlint.workspace.schema.Resolver;
import io.cqlint.workspace.schema.Schemas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks one part of one script. It is a single thread's work, and keeps what it finds to itself. */
final class PartCheck implements RuleRunner.CrashHandler {
    final Document document;
    final Script script;
    final Span span;
    /** False if the script is read only to learn how it uses the tables. */
    final boolean reported;

    final List<Finding> findings = new ArrayList<>(0);
    final List<Report.Skipped> skipped = new ArrayList<>(0);
    final List<Suppressions.Directive> directives = new ArrayList<>(0);
    final List<String> problems = new ArrayList<>(0);
    final Usage usage = new Usage();
    int checked;
    /** False if the part was cut off inside a statement. */
    boolean whole = true;

    private final Map<String, String> reasons = new HashMap<>();

    PartCheck(Document document, Script script, Span span, boolean reported) {
        this.document = document;
        this.script = script;
        this.span = span;
        this.reported = reported;
    }

    PartCheck run(Schemas schemas, Request request, boolean recordsUsage) {
        RuleRunner rules = new RuleRunner(request.settings().rules(), this);
        boolean migration = reported && schemas.isForwardMigration(document, script);
        Resolver resolver = new Resolver(schemas, document, script, request.settings());
        ScriptParser parser = script.parser(span);
        ParsedStatement last = null;
        for (ParsedStatement parsed = next(parser, last); parsed != null; parsed = next(parser, last)) {
            request.stopIfCancelled();
            last = parsed;
            try {
                StatementFacts facts = resolver.resolve(parsed);
                record(facts, resolver, recordsUsage);
                if (reported) {
                    int before = findings.size();
                    judge(facts, rules, migration, request.settings());
                    if (!resolver.others().isEmpty()) {
                        NeedlessAllowFiltering.withdrawIfNeeded(
                                resolver.others(), findings.subList(before, findings.size()));
                    }
                }
            } catch (RuntimeException | StackOverflowError e) {
                problems.add("internal error at " + script.locate(parsed.span()) + ": " + e);
            }
        }
        whole = span.end() == script.text().length() || (last != null && Parts.endsAt(last, span.end(), script.text()));
        return this;
    }

    @Override
    public void crashed(Rule rule, @Nullable Location at, RuntimeException cause) {
        problems.add(describeCrash(rule, at, cause));
    }

    static String describeCrash(Rule rule, @Nullable Location at, RuntimeException cause) {
        return "the rule " + rule.id() + " crashed" + (at == null ? "" : " at " + at) + ": " + cause;
    }

    private @Nullable ParsedStatement next(ScriptParser parser, @Nullable ParsedStatement last) {
        try {
            return parser.next();
        } catch (RuntimeException | StackOverflowError e) {
            int from = last == null ? span.start() : last.span().end();
            problems.add("internal error after " + script.locate(new Span(from, from)) + ": " + e);
            return null;
        }
    }

    private void record(StatementFacts facts, Resolver resolver, boolean recordsUsage) {
        for (Directives.Ignore ignore : facts.directives().ignores()) {
            directives.add(new Suppressions.Directive(ignore, facts.location(), facts.verdict() != Verdict.UNKNOWN));
        }
        if (recordsUsage) {
            usage.record(facts);
            for (StatementFacts other : resolver.others()) {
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

    private void judge(StatementFacts facts, RuleRunner rules, boolean migration, Settings settings) {
        rules.check(facts, findings);
        if (migration) {
            DestructiveMigration.check(facts, settings.rules(), findings);
        }
        String reason = facts.unknownBecause();
        if (reason != null) {
            String shared = reasons.putIfAbsent(reason, reason);
            skipped.add(new Report.Skipped(facts.location(), shared == null ? reason : shared));
        } else if (!(facts.tree() instanceof Opaque)) {
            checked++;
        }
    }
}
