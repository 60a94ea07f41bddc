package io.cqlint.rules.query;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.EntityCheck;
import io.cqlint.analysis.mapping.MapperQuery;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Columns;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.tree.Query;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

final class EntityMismatch extends Rule implements Rule.OnStatement {
    private static final String HELP_ON_KEY =
            "give the entity the table's partition key and clustering columns, in their order";

    /** The methods that mappers have for one entity. A derived query such as `deleteByTown` means all that it matches. */
    private static final Pattern DELETES_ONE = Pattern.compile("(?i)delete(?:ById|Async)?");

    private static final String EXAMPLE = """
            -- file: schema.cql
            CREATE TABLE lockers (town text, id uuid, doors int, PRIMARY KEY (town, id));
            -- file: Locker.java
            import org.springframework.data.cassandra.core.cql.PrimaryKeyType;
            import org.springframework.data.cassandra.core.mapping.*;

            @Table("lockers")
            class Locker {
            """;

    EntityMismatch() {
        super(new RuleInfo(
                "entity-mismatch",
                Category.MODEL,
                Level.ERROR,
                "A mapper's entity whose key or types differ from its table's.",
                """
                Where DDL defines a table, the DDL is the truth and the [entity](../mappers.md) is compared with it. A property that
                cannot be stored in its column is an error: the mapper fails when it reads or writes a value. A different primary
                key is a note, because saving an entity does not depend on it. The mapper builds its lookups, updates and deletes from
                the entity's key, and each of those is checked where it is called. It is a warning there if deleting one entity removes
                all the rows that share its shorter key.

                If the mapper creates tables, either key may be the real one, so a query that fails on the DDL is counted as not checked.

                A property with a converter or a codec of its own is not compared. One that has no column is
                [`unknown-column`](unknown-column.md).
                """,
                EXAMPLE + """
                            @PrimaryKey java.util.UUID id;
                            String town;
                            int doors;
                        }
                        """,
                EXAMPLE + """
                            @PrimaryKeyColumn(ordinal = 0, type = PrimaryKeyType.PARTITIONED) String town;
                            @PrimaryKeyColumn(ordinal = 1) java.util.UUID id;
                            int doors;
                        }
                        """));
    }

    @Override
    public void check(StatementFacts facts, Reporter reporter) {
        Table wiped = tableWithWiderDelete(facts);
        if (wiped != null && facts.scope().script().generated() instanceof MapperQuery query) {
            reporter.draft(
                            query.anchor(),
                            "This deletes every row of " + Prose.name(wiped.name())
                                    + " that shares the entity's key, because the table's is `"
                                    + spell(EntityCheck.keyOf(wiped)) + "`")
                    .level(Level.WARNING)
                    .label(wiped.key().definedAt(), "the primary key")
                    .help(HELP_ON_KEY)
                    .report();
        }
        if (!(facts.scope().script().generated() instanceof Entity entity) || facts.verdict() == Verdict.UNKNOWN) {
            return;
        }
        Table table = EntityCheck.comparedTable(facts.tree(), facts.scope());
        reporter.about(table);
        unmappable(entity, facts)
                .forEach((property, column) -> reporter.draft(
                                property.at(),
                                entity.mapper().name() + " cannot map `" + property.name() + "` to "
                                        + Prose.name(column.name())
                                        + ": the column is `" + column.type() + "`, and the property needs `"
                                        + property.type().cql().replace(Entity.UNKNOWN, "…") + "`")
                        .label(column.definedAt(), "the column")
                        .help("change the property's type, or give it a converter")
                        .report());
        if (table != null && keyDiffers(entity, table)) {
            reportKey(entity, table, reporter);
        }
    }

    /** An entity may be meant for any one of the schemas that serve it. */
    @Override
    protected boolean holdsUnder(StatementFacts other) {
        if (other.scope().script().generated() instanceof MapperQuery) {
            return tableWithWiderDelete(other) != null;
        }
        Table table = EntityCheck.comparedTable(other.tree(), other.scope());
        return other.scope().script().generated() instanceof Entity entity
                && (!unmappable(entity, other).isEmpty() || (table != null && keyDiffers(entity, table)));
    }

    /** The table, if the statement is meant to delete one entity, and its key leaves a clustering column open. */
    private static @Nullable Table tableWithWiderDelete(StatementFacts facts) {
        if (!(facts.scope().script().generated() instanceof MapperQuery query)
                || !(facts.tree() instanceof Query.Delete delete)
                || facts.verdict() != Verdict.ACCEPTED
                || facts.accesses().isEmpty()) {
            return null;
        }
        Entity entity = query.entity();
        Table table = facts.accesses().get(0).table();
        return entity != null
                        && DELETES_ONE.matcher(query.anchor().text()).matches()
                        && delete.where().size() == entity.key().size()
                        && entity.key().size() < table.key().columns().size()
                ? table
                : null;
    }

    private static Map<Property, Column> unmappable(Entity entity, StatementFacts facts) {
        Columns columns = EntityCheck.comparedColumns(facts.tree(), facts.scope());
        Map<Property, Column> found = new LinkedHashMap<>();
        for (Property property : entity.properties()) {
            Column column = columns == null ? null : columns.named(property.column());
            if (column != null && !property.type().accepts(column.type())) {
                found.put(property, column);
            }
        }
        return found;
    }

    /** A key column that the table lacks has a finding of its own. */
    private static boolean keyDiffers(Entity entity, Table table) {
        return entity.canDefine()
                && entity.key().stream().allMatch(property -> table.column(property.column()) != null)
                && !EntityCheck.hasKeyOf(entity, table);
    }

    private static void reportKey(Entity entity, Table table, Reporter reporter) {
        List<List<String>> stated = EntityCheck.keyOf(entity);
        List<List<String>> real = EntityCheck.keyOf(table);
        reporter.draft(
                        entity.key().get(0).at(),
                        "This entity has the key `" + spell(stated) + "`, but " + Prose.name(table.name()) + " has `"
                                + spell(real) + "`")
                .level(Level.NOTE)
                .label(table.key().definedAt(), "the primary key")
                .help(HELP_ON_KEY)
                .report();
    }

    private static String spell(List<List<String>> key) {
        List<String> parts = new ArrayList<>(key.get(1));
        parts.add(0, "(" + String.join(", ", key.get(0)) + ")");
        return "(" + String.join(", ", parts) + ")";
    }
}
