package io.cqlint.extraction.framework.spring;

import io.cqlint.analysis.mapping.ColumnType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.extraction.code.model.Annotation;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.framework.jvm.CodecTypes;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.Member;
import io.cqlint.grammar.parser.Cql;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The column types that Spring Data gives properties. */
final class SpringTypes {

    private final JvmCode jvm;
    private final SpringSettings settings;

    SpringTypes(JvmCode jvm, SpringSettings settings) {
        this.jvm = jvm;
        this.settings = settings;
    }

    static boolean isCollection(@Nullable TypeRef type) {
        return type != null && type.name().matches("\\w*(?:List|Set|Map|Collection|Iterable)|\\[]");
    }

    ColumnType of(Member member) {
        if (annotation(member.annotations(), "VectorType") != null
                || jvm.annotation(member.annotations(), "ValueConverter", "org.springframework") != null) {
            return ColumnType.UNKNOWN;
        }
        Annotation stated = annotation(member.annotations(), "CassandraType");
        ColumnType inferred = CodecTypes.of(member.type(), jvm, this::special);
        ColumnType type = stated == null ? inferred : stated(stated).or(inferred);
        if (annotation(member.annotations(), "Frozen") != null) {
            type = type.frozen();
        }
        return type.or(settings.leeway());
    }

    private ColumnType stated(Annotation annotation) {
        List<ColumnType> parts = JvmCode.constants(annotation, "typeArguments").stream()
                .map(name -> named(name, annotation))
                .toList();
        String name = String.join("", JvmCode.constants(annotation, "type"));
        return switch (name + "/" + parts.size()) {
            case "LIST/1" -> ColumnType.list(parts.get(0));
            case "SET/1" -> ColumnType.set(parts.get(0));
            case "MAP/2" -> ColumnType.map(parts.get(0), parts.get(1));
            default -> named(name, annotation);
        };
    }

    private ColumnType named(String name, Annotation annotation) {
        NativeType type = NativeType.named(name.toLowerCase(Locale.ROOT));
        String userType = jvm.string(annotation, "userTypeName");
        if (type != null) {
            return ColumnType.of(type);
        }
        return name.equals("UDT") && userType.matches("\\w++")
                ? userType(Cql.storedName(userType))
                : ColumnType.UNKNOWN;
    }

    private @Nullable ColumnType special(TypeRef type) {
        if (type.name().equals("LocalDateTime") && jvm.isFrom(type, "java.time")) {
            return ColumnType.of(NativeType.TIMESTAMP);
        }
        TypeDeclaration declared = CodecTypes.isBuiltIn(type, jvm) ? null : jvm.declaration(type);
        if (declared == null) {
            return null;
        }
        Annotation userType = annotation(declared.annotations(), "UserDefinedType");
        if (userType != null) {
            return userType(
                    settings.name(jvm.string(userType, "value"), jvm.flag(userType, "forceQuote"), declared.name()));
        }
        return declared.modifiers().contains("enum") ? ColumnType.of(NativeType.TEXT, NativeType.ASCII) : null;
    }

    /** Spring Data freezes every user type in the tables that it creates, with or without {@code @Frozen}. */
    private static ColumnType userType(String name) {
        return ColumnType.userType(name).frozen();
    }

    private @Nullable Annotation annotation(List<Annotation> annotations, String name) {
        return jvm.annotation(annotations, name, SpringEntities.PACKAGE);
    }
}
