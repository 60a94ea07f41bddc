package io.cqlint.workspace.upgrade;

import io.cqlint.analysis.schema.Keyspace;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.UserFunction;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.target.CompactionSettings;
import io.cqlint.analysis.target.KeyspaceSettings;
import io.cqlint.analysis.target.Setting;
import io.cqlint.analysis.target.Target;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.rules.Finding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the nodes keep in their schema tables and the new release cannot load: a strategy's class, or a function in a
 * scripting language. Other options are dropped or translated as a node starts, and other DDL is never judged again.
 */
final class StoredDefinitions {
    private final Set<Location> options = new HashSet<>();
    private final List<Location> functions = new ArrayList<>();

    /** @param schemas as their scripts leave them, so that what a later migration replaced does not count */
    StoredDefinitions(List<Schema> schemas, Target to) {
        for (Schema schema : schemas) {
            for (Table table : schema.tables().all()) {
                addIfGone(table.options().get("compaction"), CompactionSettings.CLASSES, to);
            }
            for (Keyspace keyspace : schema.keyspaces().all()) {
                addIfGone(keyspace.options().get(KeyspaceSettings.REPLICATION), KeyspaceSettings.CLASSES, to);
            }
            for (List<UserFunction> overloads : schema.functions().all()) {
                overloads.forEach(function -> functions.add(function.definedAt()));
            }
        }
    }

    private void addIfGone(@Nullable OptionValue option, List<Setting> classes, Target to) {
        if (option == null) {
            return;
        }
        Setting named =
                Setting.find(classes, Setting.withoutPackage(option.entries().getOrDefault("class", "")), to);
        if (named != null && !named.availability().includes(to)) {
            options.add(option.setAt());
        }
    }

    boolean includes(Statement tree, Finding finding) {
        Location statement = finding.statement();
        if (tree instanceof Definition.CreateFunction function) {
            return statement != null
                    && !function.language().text().equalsIgnoreCase("java")
                    && functions.stream().anyMatch(statement::contains);
        }
        return options.stream().anyMatch(option -> option.contains(finding.location()));
    }
}
