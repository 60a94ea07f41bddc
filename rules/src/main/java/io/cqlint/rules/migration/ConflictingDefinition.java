package io.cqlint.rules.migration;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.difference.Shapes;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Columns;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.UserTypeDefinition;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.scope.TypeResolver;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.analysis.verdict.Unknowable;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.tree.Definition.ColumnDefinition;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.CreateType;
import io.cqlint.grammar.tree.Definition.TypedName;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Query.Ordering;
import io.cqlint.grammar.tree.TypeSyntax;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class ConflictingDefinition extends Rule implements Rule.OnStatement {
    ConflictingDefinition() {
        super(new RuleInfo(
                "conflicting-definition",
                Category.DATA_LOSS,
                Level.WARNING,
                "A `CREATE … IF NOT EXISTS` that silently keeps a different, earlier definition.",
                """
                The server looks only at the name. The statement succeeds and changes nothing, so the columns or the key
                that it describes never come to exist, and queries written for them fail later.

                Add columns with `ALTER TABLE`. A primary key cannot change: create a table under a new name and copy the rows.
                """,
                """
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                CREATE TABLE IF NOT EXISTS riders (id uuid PRIMARY KEY, name text, team text);
                """,
                """
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                ALTER TABLE riders ADD team text;
                """));
    }

    @Override
    public void check(StatementFacts facts, Reporter reporter) {
        if (facts.tree() instanceof CreateTable create && create.ifNotExists() && isComparable(facts)) {
            Table table = facts.scope()
                    .schema()
                    .tables()
                    .get(
                            facts.scope().keyspaceOf(create.name()),
                            create.name().name().text());
            if (table != null && !table.doubts().anything()) {
                report(
                        facts,
                        create.name(),
                        difference(create, table, facts.scope()),
                        table.definedAt(),
                        reporter.about(table));
            }
        } else if (facts.tree() instanceof CreateType create && create.ifNotExists() && isComparable(facts)) {
            UserTypeDefinition type = facts.scope()
                    .schema()
                    .types()
                    .get(
                            facts.scope().keyspaceOf(create.name()),
                            create.name().name().text());
            if (type != null) {
                String difference = null;
                for (int i = 0; difference == null && i < create.fields().size(); i++) {
                    TypedName field = create.fields().get(i);
                    difference = difference(
                            field.name(), written(field.type(), false, type.keyspace(), facts.scope()), type.fields());
                }
                report(facts, create.name(), difference, type.definedAt(), reporter);
            }
        }
    }

    private static boolean isComparable(StatementFacts facts) {
        return facts.verdict() == Verdict.ACCEPTED && !facts.parsed().incomplete();
    }

    private static void report(
            StatementFacts facts,
            QualifiedName name,
            @Nullable String difference,
            Location earlier,
            Reporter reporter) {
        if (difference != null) {
            reporter.draft(
                            facts.locate(name.span()),
                            "This does nothing, because "
                                    + Prose.name(name.name().text()) + " already exists, and " + difference)
                    .label(earlier, "this definition stays")
                    .help("change it with ALTER, or use a new name")
                    .report();
        }
    }

    private static @Nullable String difference(CreateTable create, Table table, Scope scope) {
        Set<String> declared = new HashSet<>();
        for (ColumnDefinition column : create.columns()) {
            declared.add(column.name().text());
            String difference = difference(
                    column.name(), written(column.type(), column.isStatic(), table.keyspace(), scope), table.columns());
            if (difference != null || column.name().isHole()) {
                return difference;
            }
        }
        if (!create.keys().isEmpty() && !key(create).equals(Shapes.key(table))) {
            return "its key is " + Shapes.key(table) + ", not " + key(create);
        }
        for (Column column : table.columns()) {
            // A column that an ALTER added later is no sign that the two statements disagree.
            if (!declared.contains(column.name())
                    && table.identity().statement().contains(column.definedAt())) {
                return "it also has " + Prose.name(column.name());
            }
        }
        return null;
    }

    private static @Nullable String difference(Name name, @Nullable String type, Columns existing) {
        Column column = existing.named(name.text());
        if (column == null) {
            return name.isHole() ? null : "it has no " + Prose.name(name.text());
        }
        return Shapes.differ(type, Shapes.type(column))
                ? "its " + Prose.name(name.text()) + " is " + Shapes.type(column) + ", not " + type
                : null;
    }

    private static @Nullable String written(TypeSyntax type, boolean isStatic, String keyspace, Scope scope) {
        try {
            return Shapes.type(new TypeResolver(scope, keyspace).resolve(type), isStatic);
        } catch (Refused | Unknowable e) {
            return null; // the server skips the statement before it looks at the types
        }
    }

    private static String key(CreateTable create) {
        List<String> partition = new ArrayList<>();
        for (Name name : create.keys().get(0).partition()) {
            partition.add(name.text());
        }
        List<String> clustering = new ArrayList<>();
        for (Name name : create.keys().get(0).clustering()) {
            boolean descending = false;
            for (Ordering ordering : create.layout().order()) {
                descending |= ordering.column().text().equals(name.text()) && ordering.descending();
            }
            clustering.add(name.text() + (descending ? " DESC" : ""));
        }
        return Shapes.key(partition, clustering);
    }
}
