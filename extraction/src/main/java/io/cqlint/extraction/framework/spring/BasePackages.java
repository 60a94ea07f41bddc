package io.cqlint.extraction.framework.spring;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.extraction.code.model.Annotation;
import io.cqlint.extraction.code.model.Method;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.Lineage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The packages that Spring scans for entities. One that only a run would tell is {@link Entity#UNKNOWN}. */
final class BasePackages {
    private static final String BOOT = "org.springframework.boot";
    private static final List<String> UNKNOWN = List.of(Entity.UNKNOWN);
    private static final Pattern PACKAGE_OF_CLASS = Pattern.compile("([\\w.]+?)(?:\\.class|::class\\.java)"
            + "\\.(?:getPackageName\\(\\)|packageName|(?:getPackage\\(\\)|`package`)\\.(?:getName\\(\\)|name))");

    private final JvmCode jvm;

    BasePackages(JvmCode jvm) {
        this.jvm = jvm;
    }

    /** By default a configuration class scans its own package. */
    List<String> ofConfiguration(Lineage configuration) {
        if (method(configuration, "getInitialEntitySet") != null
                || method(configuration, "cassandraManagedTypes") != null) {
            return UNKNOWN;
        }
        Method stated = method(configuration, "getEntityBasePackages");
        if (stated == null) {
            return List.of(jvm.packageOf(configuration.type()));
        }
        Node result = onlyResult(stated);
        List<Node> items = result == null ? null : jvm.code().items(result);
        return items == null ? UNKNOWN : items.stream().map(this::named).toList();
    }

    /** Those of every {@code @EntityScan}, or else those of the application classes. Empty if the types have neither. */
    List<String> ofBoot(List<TypeDeclaration> types) {
        List<String> stated = new ArrayList<>();
        List<String> implied = new ArrayList<>();
        for (TypeDeclaration type : types) {
            Annotation scan = jvm.annotation(type.annotations(), "EntityScan", BOOT);
            if (scan != null) {
                List<String> listed = listedIn(scan);
                stated.addAll(listed.isEmpty() ? List.of(jvm.packageOf(type)) : listed);
            } else if (jvm.annotation(type.annotations(), "SpringBootApplication", BOOT) != null
                    || jvm.annotation(type.annotations(), "EnableAutoConfiguration", BOOT) != null) {
                implied.add(jvm.packageOf(type));
            }
        }
        return stated.isEmpty() ? implied : stated;
    }

    private List<String> listedIn(Annotation scan) {
        List<String> listed = new ArrayList<>();
        for (String key : List.of("value", "basePackages")) {
            JvmCode.items(scan, key).forEach(item -> listed.add(named(item)));
        }
        JvmCode.items(scan, "basePackageClasses").forEach(item -> listed.add(packageOf(jvm.classLiteral(item))));
        return listed;
    }

    private String named(Node expression) {
        Matcher ofClass = PACKAGE_OF_CLASS.matcher(expression.text());
        return ofClass.matches()
                ? packageOf(new TypeRef(ofClass.group(1), List.of(), expression))
                : jvm.string(expression);
    }

    private String packageOf(@Nullable TypeRef type) {
        TypeDeclaration declared = jvm.declaration(type);
        return declared == null ? Entity.UNKNOWN : jvm.packageOf(declared);
    }

    /** Null unless the method's body is a single expression, or returns one at once. */
    private static @Nullable Node onlyResult(Method method) {
        Node body = Syntax.last(method.node());
        while (body != null && (body.is(Kind.BLOCK) || body.is(Kind.RETURN))) {
            body = body.children().size() == 1 ? body.children().get(0) : null;
        }
        return body;
    }

    private static @Nullable Method method(Lineage configuration, String name) {
        return configuration.levels().stream()
                .flatMap(level -> level.type().methods().stream())
                .filter(method -> method.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
