package io.cqlint.extraction.framework.datastax;

import io.cqlint.analysis.mapping.ColumnType;
import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.Mapper;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.extraction.code.model.Annotation;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.framework.jvm.CodecTypes;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.Member;
import io.cqlint.grammar.parser.Cql;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the {@code @Table} and {@code @UDT} classes of the 3.x mapper. */
final class ManagedEntities {
    private static final String PACKAGE = "com.datastax.driver.mapping";
    private static final Mapper MAPPER = new Mapper(
            "The DataStax mapper",
            false,
            Map.of(
                    RefusalKind.UNKNOWN_COLUMN,
                    "name the column with `@Column`, or mark a property that is not stored `@Transient`"),
            Map.of());

    private final JvmCode jvm;

    ManagedEntities(JvmCode jvm) {
        this.jvm = jvm;
    }

    /** Null unless the type is mapped. */
    @Nullable
    Entity of(@Nullable TypeDeclaration type) {
        Annotation table = type == null ? null : annotation(type.annotations(), "Table");
        Annotation named = table != null || type == null ? table : annotation(type.annotations(), "UDT");
        if (type == null || named == null) {
            return null;
        }
        ManagedMembers members = new ManagedMembers(type, jvm);
        // A property mapper of the project's own decides which members are stored, and under which names.
        boolean configured = !jvm.mentioning("withPropertyMapper").isEmpty();
        boolean hasCodecs = CodecTypes.hasCodecs(jvm);
        KeyedProperties properties = new KeyedProperties(jvm, PACKAGE);
        for (Member member : members.all()) {
            if (annotation(member.annotations(), "Computed") != null) {
                continue;
            }
            if (!members.isCertain(member)) {
                properties.addUncertain(member);
            } else {
                Annotation column = annotation(member.annotations(), table != null ? "Column" : "Field");
                String given = jvm.string(column, "name");
                String name = !given.isEmpty() ? given : configured ? Entity.UNKNOWN : member.name();
                ColumnType columnType = column != null && column.argument("codec") != null
                        ? ColumnType.UNKNOWN
                        : CodecTypes.of(member.type(), jvm, this::special);
                properties.add(
                        member,
                        stored(name, jvm.flag(column, "caseSensitive")),
                        hasCodecs ? columnType.or(ColumnType.UNKNOWN) : columnType);
            }
        }
        return new Entity(
                MAPPER,
                table == null,
                null,
                nameIn(named),
                type.nameNode().location(),
                properties.inOrder(members.lineage()));
    }

    private String nameIn(Annotation named) {
        String name = jvm.string(named, "name");
        return name.isEmpty()
                ? Entity.UNKNOWN
                : stored(name, jvm.flag(named, "caseSensitiveTable") || jvm.flag(named, "caseSensitiveType"));
    }

    private static String stored(String name, boolean caseSensitive) {
        return caseSensitive ? name : Cql.storedName(name);
    }

    private @Nullable ColumnType special(TypeRef type) {
        if (jvm.isFrom(type, "java.time")
                && List.of("Instant", "LocalDate", "LocalTime").contains(type.name())) {
            return ColumnType.UNKNOWN; // the 3.x driver has codecs for them only among its extras
        }
        TypeDeclaration declared = CodecTypes.isBuiltIn(type, jvm) ? null : jvm.declaration(type);
        Annotation userType = declared == null ? null : annotation(declared.annotations(), "UDT");
        return userType == null ? null : ColumnType.userType(nameIn(userType));
    }

    private @Nullable Annotation annotation(List<Annotation> annotations, String name) {
        return jvm.annotation(annotations, name, PACKAGE);
    }
}
