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
        List<TableAccess> accesses = facts.accesses();
        Table subject =
                accesses.isEmpty() ? null : accesses.get(accesses.size() - 1).table();
        for (Refusal refusal : facts.refusals()) {
            RefusalRule rule = refusalRules.get(refusal.kind());
            try {
                if (rule != null) {
                    rule.report(refusal, facts, reporter.on(rule, facts, subject));
                }
            } catch (RuntimeException e) {
                crashes.crashed(reporter.running(), facts.location(), e);
            }
        }
        for (Rule rule : statementRules) {
            run(facts, null, reporter.on(rule, facts, subject));
        }
        for (int i = 0; i < accesses.size() && facts.refusals().isEmpty(); i++) {
            for (Rule rule : accessRules) {
                run(
                        facts,
                        accesses.get(i),
                        reporter.on(rule, facts, accesses.get(i).table()));
            }
        }
    }

    private void run(StatementFacts facts, @Nullable TableAccess access, Reporter reporter) {
        try {
            if (access == null) {
                ((Rule.OnStatement) reporter.running()).check(facts, reporter);
            } else {
                ((Rule.OnAccess) reporter.running()).check(access, facts, reporter);
            }
        } catch (RuntimeException e) {
            crashes.crashed(reporter.running(), facts.location(), e);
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
}
