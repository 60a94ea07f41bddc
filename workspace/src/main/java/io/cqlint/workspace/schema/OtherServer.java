package io.cqlint.workspace.schema;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.target.ServerSigns;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.target.TargetInference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Withdraws a refusal if a vendor's server that the statement may be for, in place of the default target, does not
 * refuse it. An instance follows the DDL of one replay.
 */
final class OtherServer {
    /** A vendor's own schema, and how many of the statements have been applied to it. */
    private static final class Trial {
        final SchemaHistory history = new SchemaHistory();
        int applied;
    }

    private final Settings settings;
    private final List<StatementFacts> replayed = new ArrayList<>();
    private final Map<Target, Trial> trials = new HashMap<>();

    OtherServer(Settings settings) {
        this.settings = settings;
    }

    static StatementFacts reviewQuery(StatementFacts facts, ParsedStatement written, Path file, Settings settings) {
        Target vendor = written.tree() instanceof Definition ? null : suspectedOf(facts, written, file, settings);
        return vendor == null
                ? facts
                : reviewed(
                        facts, Analyzer.check(written, on(vendor, facts.scope().schema(), facts)));
    }

    /** Takes each statement of the replay in turn. DDL is judged only by applying it, so the vendor's schema catches up. */
    StatementFacts reviewDdl(StatementFacts facts, Path file) {
        replayed.add(facts);
        Target vendor = suspectedOf(facts, facts.parsed(), file, settings);
        if (vendor == null) {
            return facts;
        }
        Trial trial = trials.computeIfAbsent(vendor, unused -> new Trial());
        StatementFacts there = facts;
        while (trial.applied < replayed.size()) {
            StatementFacts step = replayed.get(trial.applied++);
            there = Analyzer.apply(step.parsed(), on(vendor, trial.history.current(), step));
        }
        return reviewed(facts, there);
    }

    /** Null unless the statement is refused. A project that serves several servers has files for each, or code that chooses as it runs. */
    private static @Nullable Target suspectedOf(
            StatementFacts facts, ParsedStatement written, Path file, Settings settings) {
        if (facts.verdict() != Verdict.REFUSED || !TargetInference.isDue(settings)) {
            return null;
        }
        Target named = ServerSigns.ofFile(Folders.name(file), Folders.name(Folders.parent(file)));
        if (named != null) {
            return named;
        }
        Script script = facts.scope().script();
        return settings.suspected() == null && script.host() != null
                ? ServerSigns.namedBeside(written, script.text(), script.file().text())
                : settings.suspected();
    }

    private static Scope on(Target vendor, Schema schema, StatementFacts facts) {
        return new Scope(facts.scope().script(), vendor, schema, facts.scope().keyspace());
    }

    /** Syntax that the vendor has is enough, since alternatives in code may meet each other in its schema. */
    private static StatementFacts reviewed(StatementFacts facts, StatementFacts there) {
        boolean hasItsSyntax = Verdicts.find(facts, RefusalKind.UNSUPPORTED_BY_TARGET) != null
                && there.refusals().stream().allMatch(refusal -> refusal.kind() == RefusalKind.DUPLICATE_DEFINITION);
        return hasItsSyntax || there.refusals().isEmpty() ? Withdrawal.OTHER_SERVER.applyTo(facts) : facts;
    }
}
