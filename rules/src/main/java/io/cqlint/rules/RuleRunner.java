package io.cqlint.rules;

import io.cqlint.analysis.Refusal;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the enabled rules over facts. It is immutable, so threads share one. */
public final class RuleRunner {
    /** Told of a rule that threw. The other rules still run. */
    public interface CrashHandler {
        void crashed(Rule rule, @Nullable Location at, RuntimeException cause);
    }

    private final RuleSettings settings;
    private final CrashHandler crashes;
    private final Map<RefusalKind, RefusalRule> refusalRules = new EnumMap<>(RefusalKind.class);
    private final List<Rule> statementRules = new ArrayList<>();
    private final List<Rule> accessRules = new ArrayList<>();
    private final List<Rule> schemaRules = new ArrayList<>();

    public RuleRunner(RuleSettings settings, CrashHandler crashes) {
        this.settings = settings;
        this.crashes = crashes;
        for (Rule rule : RuleCatalog.all()) {
            if (!settings.enabled().contains(rule.id())) {
                continue;
            }
            if (rule instanceof RefusalRule refusalRule) {
                refusalRules.put(refusalRule.kind(), refusalRule);
            }
            if (rule instanceof Rule.OnStatement) {
                statementRules.add(rule);
            }
            if (rule instanceof Rule.OnAccess) {
                accessRules.add(rule);
            }
            if (rule instanceof Rule.OnTable || rule instanceof Rule.OnSchema) {
                schemaRules.add(rule);
            }
        }
    }

    public void check(StatementFacts facts, List<Finding> findings) {
        Reporter reporter = reporter(findings);
        Table subject = facts.accesses().isEmpty()
                ? null
                : facts.accesses().get(facts.accesses().size() - 1).table();
        for (Refusal refusal : facts.refusals()) {
            RefusalRule rule = refusalRules.get(refusal.kind());
            if (rule != null) {
                guard(rule, facts, () -> rule.report(refusal, facts, reporter.on(rule, facts, subject)));
            }
        }
        for (Rule rule : statementRules) {
            guard(rule, facts, () -> ((Rule.OnStatement) rule).check(facts, reporter.on(rule, facts, subject)));
        }
        if (!facts.refusals().isEmpty()) {
            return;
        }
        for (TableAccess access : facts.accesses()) {
            for (Rule rule : accessRules) {
                guard(
                        rule,
                        facts,
                        () -> ((Rule.OnAccess) rule).check(access, facts, reporter.on(rule, facts, access.table())));
            }
        }
    }

    public void check(SchemaFacts schema, List<Finding> findings) {
        Reporter reporter = reporter(findings);
        List<Table> tables = new ArrayList<>();
        for (Table table : schema.schema().tables().all()) {
            if (!table.isSystem()) {
                tables.add(settings.sized(table));
            }
        }
        for (Rule rule : schemaRules) {
            Table current = null;
            try {
                if (rule instanceof Rule.OnSchema onSchema) {
                    onSchema.check(schema, reporter.on(rule, null, null));
                }
                for (int i = 0; rule instanceof Rule.OnTable && i < tables.size(); i++) {
                    current = tables.get(i);
                    ((Rule.OnTable) rule).check(current, schema, reporter.on(rule, null, current));
                }
            } catch (RuntimeException e) {
                crashes.crashed(rule, current == null ? null : current.definedAt(), e);
            }
        }
    }

    private Reporter reporter(List<Finding> findings) {
        return new Reporter(RuleCatalog.all().get(0), settings, findings);
    }

    private void guard(Rule rule, StatementFacts facts, Runnable check) {
        try {
            check.run();
        } catch (RuntimeException e) {
            crashes.crashed(rule, facts.location(), e);
        }
    }
}
