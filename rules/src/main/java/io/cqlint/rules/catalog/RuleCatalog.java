package io.cqlint.rules.catalog;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Finding;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleSettings;
import io.cqlint.rules.call.CallRules;
import io.cqlint.rules.cost.CostRules;
import io.cqlint.rules.dataloss.DataLossRules;
import io.cqlint.rules.health.HealthRules;
import io.cqlint.rules.housekeeping.HousekeepingRules;
import io.cqlint.rules.migration.MigrationRules;
import io.cqlint.rules.model.ModelRules;
import io.cqlint.rules.operations.OperationsRules;
import io.cqlint.rules.partition.PartitionRules;
import io.cqlint.rules.query.QueryRefusalRules;
import io.cqlint.rules.schema.SchemaRefusalRules;
import io.cqlint.rules.security.ConcatenatedValue;
import io.cqlint.rules.security.PlaintextPassword;
import io.cqlint.rules.tombstone.TombstoneRules;
import io.cqlint.rules.unused.UnusedRules;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every rule, in the order that lists and reports show them. */
public final class RuleCatalog {
    private static final List<Rule> ALL;
    private static final Map<String, Rule> BY_ID = new LinkedHashMap<>();

    static {
        List<Rule> rules = new ArrayList<>(ModelRules.all());
        rules.addAll(QueryRefusalRules.all());
        rules.addAll(SchemaRefusalRules.all());
        rules.addAll(CallRules.all());
        rules.addAll(DataLossRules.all());
        rules.addAll(PartitionRules.all());
        rules.addAll(TombstoneRules.all());
        rules.addAll(CostRules.all());
        rules.addAll(OperationsRules.all());
        rules.addAll(HealthRules.all());
        rules.addAll(MigrationRules.all());
        rules.add(new ConcatenatedValue());
        rules.add(new PlaintextPassword());
        rules.addAll(UnusedRules.all());
        rules.addAll(HousekeepingRules.all(BY_ID.keySet()));
        ALL = List.copyOf(rules);
        for (Rule rule : ALL) {
            BY_ID.put(rule.id(), rule);
        }
    }

    private RuleCatalog() {}

    public static List<Rule> all() {
        return ALL;
    }

    public static Set<String> ids() {
        return Collections.unmodifiableSet(BY_ID.keySet());
    }

    public static @Nullable Rule byId(String id) {
        return BY_ID.get(id);
    }

    public static Set<String> defaultIds() {
        Set<String> ids = new HashSet<>();
        for (Rule rule : ALL) {
            if (rule.isOnByDefault()) {
                ids.add(rule.id());
            }
        }
        return ids;
    }

    public static RuleSettings defaultSettings(LocalDate today) {
        return new RuleSettings(defaultIds(), Map.of(), Map.of(), Map.of(), today);
    }

    /** The kind of refusal that a finding's rule reports, or null for advice. */
    public static @Nullable RefusalKind refusalKindOf(Finding finding) {
        return byId(finding.rule().id()) instanceof RefusalRule rule ? rule.kind() : null;
    }

    /** What to tell someone who named a rule that does not exist. */
    public static String unknownIdHelp(String id) {
        return HousekeepingRules.unknownIdHelp(id, ids());
    }
}
