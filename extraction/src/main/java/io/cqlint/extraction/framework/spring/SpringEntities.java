package io.cqlint.extraction.framework.spring;

import io.cqlint.analysis.mapping.ColumnType;
import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.Mapper;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.extraction.code.model.Annotation;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.Lineage;
import io.cqlint.extraction.framework.jvm.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads classes as Spring Data maps them. */
final class SpringEntities {
    static final String PACKAGE = "org.springframework.data.cassandra";

    private static final int MAX_NESTING = 8;
    private static final Mapper MAPPER = new Mapper(
            "Spring Data",
            false,
            Map.of(
                    RefusalKind.UNKNOWN_COLUMN,
                    "name the column with `@Column`, or mark a property that is not stored `@Transient`",
                    RefusalKind.FILTERING,
                    "a method can search only by `@PrimaryKeyColumn`s and `@Indexed` properties",
                    RefusalKind.ORDER_BY,
                    "sort only by clustered `@PrimaryKeyColumn`s, and name the whole partition key"),
            Map.of("ALLOW FILTERING", "@AllowFiltering"));

    private final JvmCode jvm;
    private final Map<Node, SpringEntity> read = new HashMap<>();
    private @Nullable EntityScan scan;

    SpringEntities(JvmCode jvm) {
        this.jvm = jvm;
    }

    /** Whether Spring Data finds the class by itself, as a table or a user type. */
    boolean isMapped(TypeDeclaration type) {
        List<Annotation> annotations = Lineage.of(type, jvm).annotations();
        return own(annotations, "Table") != null || own(annotations, "UserDefinedType") != null;
    }

    SpringEntity of(TypeDeclaration type) {
        return read.computeIfAbsent(type.node(), unused -> new Reading(type).entity());
    }

    private SchemaAction actionFor(TypeDeclaration type) {
        if (scan == null) {
            scan = new EntityScan(jvm);
        }
        return new SchemaAction(jvm, scan, type);
    }

    private @Nullable Annotation own(List<Annotation> annotations, String... names) {
        for (String name : names) {
            Annotation found = jvm.annotation(annotations, name, PACKAGE);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private boolean hasCommon(Member member, String name) {
        return jvm.annotation(member.annotations(), name, "org.springframework") != null;
    }

    /** One class, with its key class and its embedded objects. */
    private final class Reading {
        private record Ranked(Property property, int ordinal) {}

        private final TypeDeclaration type;
        private final SpringSettings settings;
        private final SpringTypes types;
        private final List<Ranked> properties = new ArrayList<>();
        private final List<SpringEntity.Index> indexes = new ArrayList<>();
        private @Nullable Property version;
        private boolean complete = true;

        Reading(TypeDeclaration type) {
            this.type = type;
            this.settings = new SpringSettings(jvm, jvm.sourceOf(type));
            this.types = new SpringTypes(jvm, settings);
        }

        SpringEntity entity() {
            List<Annotation> annotations = Lineage.of(type, jvm).annotations();
            Annotation named = own(annotations, "Table", "UserDefinedType");
            Map<String, SpringEntity.Path> paths = members(type, "", 0);
            properties.sort(Comparator.comparingInt(Ranked::ordinal));
            String keyspace = jvm.string(named, "keyspace");
            SchemaAction action = actionFor(type);
            Entity entity = new Entity(
                    MAPPER.creatingTablesIf(action::createsTable, action::isSet),
                    own(annotations, "Table") == null && named != null,
                    keyspace.isEmpty() ? null : settings.name(keyspace, false, ""),
                    settings.name(jvm.string(named, "value"), jvm.flag(named, "forceQuote"), type.name()),
                    type.nameNode().location(),
                    properties.stream().map(Ranked::property).toList());
            return new SpringEntity(entity, type, paths, indexes, version, complete);
        }

        private Map<String, SpringEntity.Path> members(TypeDeclaration owner, String prefix, int depth) {
            Lineage lineage = Lineage.of(owner, jvm);
            Map<String, SpringEntity.Path> paths = new LinkedHashMap<>();
            for (Member member : Member.of(lineage, false)) {
                boolean stored = member.field() != null || hasCommon(member, "AccessType");
                if (stored && !member.isTransient() && !hasCommon(member, "Autowired") && !hasCommon(member, "Value")) {
                    paths.put(member.name(), path(member, prefix, depth));
                }
            }
            TypeRef unseen = lineage.unseenSuperclass();
            if (unseen != null) {
                addUnseen(unseen.node(), Column.Kind.REGULAR);
            }
            return paths;
        }

        private SpringEntity.Path path(Member member, String prefix, int depth) {
            Annotation embedded = own(member.annotations(), "Embedded", "Embedded.Nullable", "Embedded.Empty");
            boolean isId = own(member.annotations(), "PrimaryKey") != null || hasCommon(member, "Id");
            ColumnType columnType = types.of(member);
            boolean unknownType = columnType.cql().equals(Entity.UNKNOWN);
            TypeDeclaration inner = embedded != null || unknownType ? jvm.declaration(member.type()) : null;
            if (inner != null
                    && depth < MAX_NESTING
                    && (embedded != null || own(inner.annotations(), "PrimaryKeyClass") != null)) {
                int first = properties.size();
                Map<String, SpringEntity.Path> paths =
                        members(inner, prefix + jvm.string(embedded, "prefix", "value"), depth + 1);
                List.copyOf(properties.subList(first, properties.size()))
                        .forEach(each -> addIndexes(member, each.property()));
                return new SpringEntity.Path(paths);
            }
            if (embedded != null || (isId && unknownType && inner == null)) {
                // A class outside the project, which may be a key class.
                addUnseen(member.nameNode(), isId ? Column.Kind.PARTITION : Column.Kind.REGULAR);
                return new SpringEntity.Path(
                        properties.get(properties.size() - 1).property(), Map.of(), false, prefix);
            }
            Property property = property(member, prefix, columnType, isId);
            addIndexes(member, property);
            version = hasCommon(member, "Version") ? property : version;
            return new SpringEntity.Path(property, Map.of(), SpringTypes.isCollection(member.type()), prefix);
        }

        private Property property(Member member, String prefix, ColumnType columnType, boolean isId) {
            Annotation key = own(member.annotations(), "PrimaryKeyColumn");
            Annotation column = own(member.annotations(), "Column");
            String given = "";
            boolean forceQuote = false;
            for (Annotation naming : Arrays.asList(column, key, own(member.annotations(), "PrimaryKey"))) {
                given = given.isEmpty() ? jvm.string(naming, "value", "name") : given;
                forceQuote |= jvm.flag(naming, "forceQuote");
            }
            String name = prefix + settings.name(given, forceQuote, member.name());
            Column.Kind kind = isId || JvmCode.constants(key, "type").contains("PARTITIONED")
                    ? Column.Kind.PARTITION
                    : key != null
                            ? Column.Kind.CLUSTERING
                            : jvm.flag(column, "isStatic") ? Column.Kind.STATIC : Column.Kind.REGULAR;
            Property property = new Property(
                    member.name(),
                    // A read-only property may be filled from an alias in a SELECT, so it needs no column.
                    name.contains(Entity.UNKNOWN) || hasCommon(member, "ReadOnlyProperty") ? Entity.UNKNOWN : name,
                    member.nameNode().location(),
                    columnType,
                    kind,
                    JvmCode.constants(key, "ordering").contains("DESCENDING"));
            properties.add(new Ranked(property, property.isKey() ? jvm.number(key, "ordinal", -1) : Integer.MAX_VALUE));
            return property;
        }

        private void addUnseen(Node at, Column.Kind kind) {
            complete = false;
            properties.add(new Ranked(
                    new Property(Entity.UNKNOWN, Entity.UNKNOWN, at.location(), ColumnType.UNKNOWN, kind),
                    Integer.MAX_VALUE));
        }

        private void addIndexes(Member member, Property property) {
            if (property.isKnown()) {
                indexes.addAll(SpringIndexes.of(member, property, jvm));
            }
        }
    }
}
