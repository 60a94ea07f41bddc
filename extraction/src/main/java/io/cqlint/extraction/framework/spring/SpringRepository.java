package io.cqlint.extraction.framework.spring;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.Annotation;
import io.cqlint.extraction.code.model.Field;
import io.cqlint.extraction.code.model.Method;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.framework.Statements;
import io.cqlint.extraction.framework.jvm.ExpressionTypes;
import io.cqlint.extraction.framework.jvm.Invocation;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.Lineage;
import io.cqlint.extraction.framework.mapper.MappedQuery;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One repository: the queries that its methods' names stand for, and the calls of the methods that it inherits. */
final class SpringRepository {
    private static final Pattern BASE = Pattern.compile("(?:\\w*(?:Cassandra|Crud|Sorting))?Repository");
    private static final List<String> INHERITED = List.of(
            "save",
            "saveAll",
            "insert",
            "findById",
            "findByIdOrNull",
            "existsById",
            "findAll",
            "findAllById",
            "count",
            "deleteById",
            "delete",
            "deleteAllById",
            "deleteAll");

    private final JvmCode jvm;
    private final Lineage lineage;
    private final TypeRef base;
    private final Statements found;
    /** Of the declared methods that are queries, such as {@code findById/1}. They hide inherited ones. */
    private final Set<String> signatures = new HashSet<>();

    private SpringRepository(JvmCode jvm, Lineage lineage, TypeRef base, Statements found) {
        this.jvm = jvm;
        this.lineage = lineage;
        this.base = base;
        this.found = found;
    }

    /** Null unless the type is a repository of some Spring Data store that Spring implements. */
    static @Nullable SpringRepository of(TypeDeclaration type, JvmCode jvm, Statements found) {
        if (!type.modifiers().contains("interface")
                || !type.typeParameters().isEmpty()
                || type.annotation("NoRepositoryBean") != null) {
            return null;
        }
        Lineage lineage = Lineage.of(type, jvm);
        TypeRef base = baseOf(lineage, jvm);
        return base == null ? null : new SpringRepository(jvm, lineage, base, found);
    }

    private static @Nullable TypeRef baseOf(Lineage lineage, JvmCode jvm) {
        Annotation definition = lineage.type().annotation("RepositoryDefinition");
        if (definition != null) {
            List<TypeRef> classes = Stream.of("domainClass", "idClass")
                    .flatMap(key -> JvmCode.items(definition, key).stream())
                    .map(jvm::classLiteral)
                    .filter(Objects::nonNull)
                    .toList();
            return classes.isEmpty() ? null : new TypeRef("Repository", classes, definition.node());
        }
        return lineage.outside().stream()
                .filter(type -> BASE.matcher(type.name()).matches()
                        && !type.arguments().isEmpty()
                        && jvm.isFrom(type, "org.springframework.data"))
                .findFirst()
                .orElse(null);
    }

    /** Null if it is outside the project. */
    @Nullable
    TypeDeclaration domain() {
        return jvm.declaration(base.arguments().get(0));
    }

    void read(SpringEntities entities) {
        TypeDeclaration domain = domain();
        boolean isCassandras = base.name().contains("Cassandra");
        if (domain != null && (isCassandras || entities.isMapped(domain))) {
            SpringEntity entity = entities.of(domain);
            readDeclared(entity);
            jvm.mentioning(lineage.type().name()).forEach(user -> readCalls(user, entity));
        } else if (isCassandras) {
            found.add(Gap.query(lineage.type().nameNode().location(), "the repository's entity is not in the project"));
        }
    }

    private void readDeclared(SpringEntity entity) {
        for (Lineage.Level level : lineage.levels()) {
            List<Source> implementations = implementationsOf(level.type().name());
            for (Method method : level.type().methods()) {
                Annotation query = annotation(method, "Query");
                boolean written = !jvm.string(query, "value").isEmpty()
                        || annotation(method, "CountQuery") != null
                        || annotation(method, "ExistsQuery") != null;
                boolean implemented =
                        hasBody(method) || implementations.stream().anyMatch(source -> source.mentions(method.name()));
                if ((written || implemented || !redeclares(method, level))
                        && signatures.add(signature(method, level))) {
                    signatures.add(method.name() + "/" + method.parameters().size());
                    if (!written && !implemented) {
                        new DerivedQuery(method, entity, found)
                                .report(
                                        jvm.flag(query, "allowFiltering")
                                                ? query
                                                : annotation(method, "AllowFiltering"));
                    }
                }
            }
        }
    }

    /** The files that may implement an interface's methods: as a fragment, for this repository alone, or as its base class. */
    private List<Source> implementationsOf(String name) {
        return Stream.of(
                        name + "Impl",
                        lineage.type().name() + "Impl",
                        "SimpleCassandraRepository",
                        "SimpleReactiveCassandraRepository")
                .flatMap(word -> jvm.mentioning(word).stream())
                .toList();
    }

    private static String signature(Method method, Lineage.Level level) {
        return method.name()
                + method.parameters().stream()
                        .map(Field::type)
                        .map(type -> type == null ? null : level.resolve(type))
                        .toList();
    }

    private @Nullable Annotation annotation(Method method, String name) {
        return jvm.annotation(method.annotations(), name, SpringEntities.PACKAGE);
    }

    private static boolean hasBody(Method method) {
        Node last = Syntax.last(method.node());
        return !Collections.disjoint(method.modifiers(), Set.of("default", "static", "private"))
                || method.node().text().endsWith("}")
                || (last != null
                        && method.node()
                                .file()
                                .text()
                                .substring(method.nameNode().end(), last.start())
                                .stripTrailing()
                                .endsWith("="));
    }

    /** Whether it only repeats a method of the base repository, whose own implementation then runs. */
    private boolean redeclares(Method method, Lineage.Level level) {
        TypeRef first =
                method.parameters().size() == 1 ? method.parameters().get(0).type() : null;
        String taken = first == null ? "" : level.resolve(first).name();
        return switch (method.name()) {
            case "findById", "existsById", "deleteById" ->
                taken.equals(
                                base.arguments().size() > 1
                                        ? base.arguments().get(1).name()
                                        : "MapId")
                        || taken.equals("Publisher");
            case "findAllById", "deleteAllById" ->
                taken.equals("Iterable") || taken.equals("Publisher") || taken.equals("Flow");
            default -> INHERITED.contains(method.name());
        };
    }

    private void readCalls(Source user, SpringEntity entity) {
        if (!user.mentionsAny(INHERITED)) {
            return;
        }
        for (Invocation call : Invocation.in(jvm.code().modules().parse(user), INHERITED)) {
            if (isOnThis(call)
                    && !signatures.contains(call.name() + "/"
                            + (call.isReference() ? 1 : call.arguments().size()))) {
                inherited(call, entity).report(call.node(), found);
            }
        }
    }

    private boolean isOnThis(Invocation call) {
        Node receiver = call.receiver();
        if (receiver == null || receiver.is(Kind.THIS)) {
            return call.node().enclosing(Kind.CLASS).equals(lineage.type().node());
        }
        TypeRef type = ExpressionTypes.of(receiver, jvm);
        TypeDeclaration declared =
                type != null && type.name().equals(lineage.type().name()) ? jvm.declaration(type) : null;
        return declared != null && declared.node().equals(lineage.type().node());
    }

    private static MappedQuery inherited(Invocation call, SpringEntity entity) {
        Location at = call.at();
        boolean bare = call.arguments().isEmpty() && !call.isReference();
        return switch (call.name()) {
            case "save", "saveAll", "insert" -> EntityOperations.insert(entity, at);
            case "findAll" -> new MappedQuery(MappedQuery.Verb.SELECT, entity.entity(), at);
            case "count" -> EntityOperations.count(entity, at);
            case "findAllById" -> byIds(MappedQuery.Verb.SELECT, entity, at);
            case "deleteAllById" -> byIds(MappedQuery.Verb.DELETE, entity, at);
            case "delete", "deleteById", "deleteAll" ->
                bare
                        ? new MappedQuery(MappedQuery.Verb.TRUNCATE, entity.entity(), at)
                        : EntityOperations.byKey(MappedQuery.Verb.DELETE, entity, at);
            default -> EntityOperations.byKey(MappedQuery.Verb.SELECT, entity, at);
        };
    }

    /** Ids of several columns are deleted one by one. Which of their columns a SELECT lists, only the ids tell. */
    private static MappedQuery byIds(MappedQuery.Verb verb, SpringEntity entity, Location at) {
        List<Property> key = entity.entity().key();
        return key.size() != 1 && verb == MappedQuery.Verb.DELETE
                ? EntityOperations.byKey(verb, entity, at)
                : new MappedQuery(verb, entity.entity(), at)
                        .addEach(
                                MappedQuery.Clause.WHERE,
                                "% IN ?",
                                key.size() == 1 ? key : List.of(Property.unseen(at)));
    }
}
