package io.cqlint.rules;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.mapping.MapperQuery;
import io.cqlint.analysis.mapping.MapperRefusal;
import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.target.Leniency;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reports one kind of the refusals that analysis finds. */
public abstract class RefusalRule extends Rule {
    private final RefusalKind kind;

    protected RefusalRule(RefusalKind kind, RuleInfo info) {
        super(info);
        this.kind = kind;
    }

    public final RefusalKind kind() {
        return kind;
    }

    /** The message up to its reason. */
    protected String opening(StatementFacts facts) {
        return facts.scope().target().server() + " rejects this " + StatementNames.of(facts.tree());
    }

    protected @Nullable String help(Refusal refusal, StatementFacts facts) {
        return refusal.help();
    }

    protected void report(Refusal refusal, StatementFacts facts, Reporter reporter) {
        Script script = facts.scope().script();
        if (script.generated() instanceof MapperQuery query && query.repeatsEntity(refusal, script)) {
            return;
        }
        Target target = facts.scope().target();
        boolean certain = Leniency.of(target, refusal) == Leniency.NONE;
        String opening = certain
                ? opening(facts)
                : kind == RefusalKind.SYNTAX
                        ? "cqlint cannot parse this, though " + target.server() + " may"
                        : "Cassandra rejects this " + StatementNames.of(facts.tree()) + ", and " + target.server()
                                + " may too";
        if (refusal.unless() != null) {
            opening = "This " + StatementNames.of(facts.tree()) + " fails unless " + refusal.unless();
        }
        if (script.generated() != null) {
            opening = Objects.requireNonNullElse(MapperWording.opening(refusal, script), opening);
        }
        Reporter.Draft draft = reporter.draft(facts.locate(refusal.span()), opening + ": " + refusal.reason())
                .help(help(refusal, facts));
        if (!certain) {
            draft.level(Level.WARNING);
        } else if (refusal.unless() == null && !(script.generated() instanceof MapperRefusal)) {
            draft.serverRejects();
        }
        for (Label label : refusal.labels()) {
            draft.label(label.location(), label.text());
        }
        if (!refusal.repair().isEmpty()) {
            draft.fix(Fix.of(
                    "Correct the statement",
                    Repairs.isSafe(refusal, facts, reporter.settings()),
                    refusal.repair(),
                    script));
        }
        draft.report();
    }
}
