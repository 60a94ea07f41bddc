package io.cqlint.extraction.framework.mapper;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.mapping.ColumnType;
import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.EntityIndex;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.framework.Statements;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reports an entity as the DDL that it stands for. */
public final class EntityDefinition {
    private EntityDefinition() {}

    /** @param declaration the class, whose comments may hold directives */
    public static void report(Entity entity, Node declaration, Statements found) {
        report(entity, declaration, List.of(), found);
    }

    /** For a mapper that infers column types from the properties' types. An entity with an unknown one counts as partly checked. */
    public static void reportWithInferredTypes(Entity entity, Node declaration, Statements found) {
        report(entity, declaration, found);
        entity.properties().stream()
                .filter(property -> property.isKnown() && property.type().cql().contains(Entity.UNKNOWN))
                .findFirst()
                .ifPresent(property -> found.add(new Gap(
                        property.at(),
                        Gap.Extent.PART,
                        false,
                        "a converter or a codec decides how the property is stored",
                        null)));
    }

    /** @param options such as {@code default_time_to_live = 60} */
    public static void report(Entity entity, Node declaration, List<Text> options, Statements found) {
        if (!entity.hasKnownName()) {
            found.add(Gap.of(entity.at(), true, "the name that the mapper gives this entity cannot be followed"));
            return;
        }
        if (entity.properties().isEmpty()) {
            return;
        }
        Location whole = declaration.location();
        List<Text> items = new ArrayList<>();
        entity.properties().forEach(property -> items.add(column(property, entity)));
        if (!entity.isUserType() && entity.canDefine()) {
            items.add(primaryKey(entity));
        }
        List<Text> with = new ArrayList<>(order(entity));
        with.addAll(options);
        Text text = Text.concat(List.of(
                Text.derived(entity.isUserType() ? "CREATE TYPE " : "CREATE TABLE ", whole),
                Text.derived(entity.qualifiedName(), entity.at()),
                Text.derived(" (", whole),
                Text.join(items, Text.derived(", ", whole)),
                Text.derived(with.isEmpty() ? ")" : ") WITH ", whole),
                Text.join(with, Text.derived(" AND ", whole))));
        found.add(text, declaration, entity);
    }

    /**
     * @param asker the annotation or argument that asks for the index
     * @param target a column as CQL spells it, or something like {@code KEYS(tags)}
     * @param using the class of a custom index, or null
     */
    public static void reportIndex(
            EntityIndex index, Node asker, String target, @Nullable String using, Statements found) {
        Entity entity = index.entity();
        String cql = "CREATE " + (using == null ? "" : "CUSTOM ") + "INDEX IF NOT EXISTS ON " + entity.qualifiedName()
                + " (" + target + ")" + (using == null ? "" : " USING " + Cql.stringLiteral(using));
        if (entity.hasKnownName()) {
            found.add(Text.derived(cql, asker.location()), asker, index);
        }
    }

    private static Text column(Property property, Entity entity) {
        ColumnType type =
                property.isKey() || entity.isUserType() ? property.type().frozen() : property.type();
        return Text.derived(
                Entity.spell(property.column()) + " " + type.cql()
                        + (property.kind() == Column.Kind.STATIC ? " STATIC" : ""),
                property.at());
    }

    private static Text primaryKey(Entity entity) {
        StringJoiner partition = new StringJoiner(", ", "(", ")");
        entity.of(Column.Kind.PARTITION).forEach(property -> partition.add(Entity.spell(property.column())));
        StringJoiner key = new StringJoiner(", ", "PRIMARY KEY (", ")").add(partition.toString());
        entity.of(Column.Kind.CLUSTERING).forEach(property -> key.add(Entity.spell(property.column())));
        return Text.derived(key.toString(), entity.key().get(0).at());
    }

    private static List<Text> order(Entity entity) {
        List<Property> clustering = entity.of(Column.Kind.CLUSTERING);
        StringJoiner order = new StringJoiner(", ", "CLUSTERING ORDER BY (", ")");
        clustering.forEach(
                property -> order.add(Entity.spell(property.column()) + (property.descending() ? " DESC" : " ASC")));
        return entity.canDefine() && clustering.stream().anyMatch(Property::descending)
                ? List.of(Text.derived(order.toString(), clustering.get(0).at()))
                : List.of();
    }
}
