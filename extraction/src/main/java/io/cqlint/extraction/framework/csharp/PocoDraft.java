package io.cqlint.extraction.framework.csharp;

import io.cqlint.analysis.mapping.ColumnType;
import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.Mapper;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.extraction.code.model.Field;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class's mapping while it is being read, from attributes or from a fluent chain. */
final class PocoDraft {
    /** A class often maps only those of its table's columns that it needs. */
    static final Mapper DRIVER =
            new Mapper("The C# driver", false, false, () -> false, () -> false, false, Map.of(), Map.of());

    /** A public property or field that can be written. */
    static final class Member {
        final Field field;
        String column;
        Location at;

        @Nullable
        TypeRef type;

        boolean explicit;
        boolean ignored;
        boolean isStatic;
        boolean counter;
        boolean frozen;

        @Nullable
        Node index;

        Member(Field field) {
            this.field = field;
            this.column = field.name();
            this.at = field.nameNode().location();
            this.type = field.type();
        }
    }

    /** @param byMember the name is that of a member, and not of a column */
    record Key(String name, boolean byMember, Column.Kind kind, boolean descending) {}

    final Map<String, Member> members = new LinkedHashMap<>();
    final List<Key> keys = new ArrayList<>();
    String table;
    Location at;

    @Nullable
    String keyspace;

    boolean caseSensitive;
    boolean explicitColumns;
    boolean allowsFiltering;

    /** Some members are out of sight, or something that is not followed may have mapped them. */
    boolean partial;

    PocoDraft(TypeDeclaration type, CSharpClasses classes) {
        this.table = type.name();
        this.at = type.nameNode().location();
        addMembers(type, classes, new HashSet<>());
    }

    private void addMembers(TypeDeclaration type, CSharpClasses classes, Set<Node> seen) {
        partial |= type.modifiers().contains("partial");
        for (Field field : type.fields()) {
            if (isMappable(field, type)) {
                members.putIfAbsent(field.name(), new Member(field));
            }
        }
        for (TypeRef base : seen.add(type.node()) ? type.supertypes() : List.<TypeRef>of()) {
            TypeDeclaration parent = classes.classOf(base);
            if (parent == null) {
                // An interface, which the convention names with an I, adds no members.
                partial |= !base.name().matches("I[A-Z]\\w*+");
            } else if (!parent.modifiers().contains("interface")) {
                addMembers(parent, classes, seen);
            }
        }
    }

    private static boolean isMappable(Field field, TypeDeclaration owner) {
        Node declaration = field.nameNode().parent();
        if (declaration.parent().is(Kind.PARAMETERS)) {
            return owner.modifiers().contains("record");
        }
        Set<String> modifiers = field.modifiers();
        Node accessors = declaration.child("accessors");
        boolean writable = declaration.child("type") == null
                ? !modifiers.contains("readonly") && !modifiers.contains("const")
                : accessors != null && accessors.text().matches("(?s).*\\b(?:set|init)\\s*+[;{=].*");
        return writable && modifiers.contains("public") && !modifiers.contains("static");
    }

    /**
     * @param converts the project has a type converter of its own
     * @param createsTables the project creates its tables from their mappings
     */
    Poco finish(boolean converts, boolean createsTables) {
        List<Member> mapped = new ArrayList<>(members.values());
        mapped.removeIf(member -> explicitColumns ? !member.explicit : member.ignored);
        List<Property> properties = new ArrayList<>();
        Map<String, Node> indexes = new LinkedHashMap<>();
        Set<String> counters = new HashSet<>();
        for (Member member : mapped) {
            if (member.index != null && !member.column.equals(Entity.UNKNOWN)) {
                indexes.put(stored(member.column), member.index);
            }
            if (member.counter) {
                counters.add(member.field.name());
            }
        }
        keys.sort(Comparator.comparing(key -> key.kind() != Column.Kind.PARTITION));
        for (Key key : keys) {
            Member member = mapped.stream()
                    .filter(one -> key.byMember()
                            ? one.field.name().equals(key.name())
                            : one.column.equalsIgnoreCase(key.name()))
                    .findFirst()
                    .orElse(null);
            mapped.remove(member);
            properties.add(
                    member == null
                            ? new Property(Entity.UNKNOWN, Entity.UNKNOWN, at, ColumnType.UNKNOWN, key.kind())
                            : property(member, key.kind(), key.descending(), converts));
        }
        for (Member member : mapped) {
            properties.add(
                    property(member, member.isStatic ? Column.Kind.STATIC : Column.Kind.REGULAR, false, converts));
        }
        if (partial && !explicitColumns) {
            properties.add(Property.unseen(at));
        }
        String space = keyspace == null || keyspace.equals(Entity.UNKNOWN) ? null : stored(keyspace);
        Entity entity =
                new Entity(DRIVER.creatingTablesIf(() -> createsTables), false, space, stored(table), at, properties);
        List<Property> columns = properties.stream()
                .filter(property -> members.containsKey(property.name()))
                .toList();
        return new Poco(entity, indexes, counters, columns, !partial || entity.canDefine(), allowsFiltering);
    }

    private Property property(Member member, Column.Kind kind, boolean descending, boolean converts) {
        ColumnType type =
                member.counter ? ColumnType.of(NativeType.COUNTER, NativeType.BIGINT) : ClrTypes.of(member.type);
        type = member.frozen ? type.frozen() : type;
        return new Property(
                member.field.name(),
                stored(member.column),
                member.at,
                converts ? type.or(ColumnType.UNKNOWN) : type,
                kind,
                descending);
    }

    /** The driver quotes names only for a case-sensitive mapping, and pastes them in otherwise. */
    String stored(String name) {
        return caseSensitive ? name : name.matches("\\w++|\".+\"") ? Cql.storedName(name) : Entity.UNKNOWN;
    }
}
