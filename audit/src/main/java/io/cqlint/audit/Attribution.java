package io.cqlint.audit;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Location;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.rules.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which table a finding is about. Tables are known by the place of their CREATE, since names recur across schemas. */
final class Attribution {
    private final Map<String, List<Table>> byName = new HashMap<>();
    private final Map<Location, Table> byDefinition = new HashMap<>();
    private final Set<Location> statementsWithFindings = new HashSet<>();
    private final Map<Location, List<Table>> byStatement = new HashMap<>();

    Attribution(List<Table> tables, List<Finding> findings) {
        for (Table table : tables) {
            byName.computeIfAbsent(table.qualifiedName(), name -> new ArrayList<>())
                    .add(table);
            byDefinition.put(table.identity().statement(), table);
        }
        for (Finding finding : findings) {
            if (finding.statement() != null) {
                statementsWithFindings.add(finding.statement());
            }
        }
    }

    /** Remembers only statements that have a finding. */
    void record(StatementFacts facts) {
        Location statement = facts.location();
        if (statementsWithFindings.contains(statement)) {
            byStatement.put(statement, tablesOf(facts));
        }
    }

    private static List<Table> tablesOf(StatementFacts facts) {
        QualifiedName changed = facts.tree() instanceof Definition.CreateIndex index
                ? index.table()
                : facts.tree() instanceof Definition.Alter alter
                                && (alter.kind() == ObjectKind.TABLE || alter.kind() == ObjectKind.VIEW)
                        ? alter.name()
                        : facts.tree() instanceof Statement.Truncate truncate ? truncate.table() : null;
        if (changed == null) {
            return facts.accesses().stream().map(TableAccess::table).toList();
        }
        Scope scope = facts.scope();
        Entry<Table> entry = scope.schema()
                .tables()
                .find(scope.keyspaceOf(changed), changed.name().text());
        return entry == null || entry.value() == null ? List.of() : List.of(entry.value());
    }

    /** Null for a finding on a keyspace, a type, a role, a file, or a statement whose table is not known. */
    @Nullable
    Table tableOf(Finding finding) {
        Location statement = finding.statement();
        if (statement != null && byDefinition.containsKey(statement)) {
            return byDefinition.get(statement);
        }
        List<Table> candidates = statement == null ? List.of() : byStatement.getOrDefault(statement, List.of());
        for (Table table : candidates) {
            if (finding.table() == null || table.qualifiedName().equals(finding.table())) {
                return table;
            }
        }
        List<Table> named = finding.table() == null ? List.of() : byName.getOrDefault(finding.table(), List.of());
        return named.size() == 1 ? named.get(0) : null;
    }
}
