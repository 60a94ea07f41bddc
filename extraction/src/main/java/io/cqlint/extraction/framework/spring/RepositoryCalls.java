package io.cqlint.extraction.framework.spring;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.framework.Statements;
import io.cqlint.extraction.framework.draft.Clause;
import io.cqlint.extraction.framework.draft.Verb;
import io.cqlint.extraction.framework.jvm.ExpressionTypes;
import io.cqlint.extraction.framework.jvm.Invocation;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.mapper.MappedQuery;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The calls of the methods that one repository inherits from Spring Data, such as {@code save} and {@code findById}. */
final class RepositoryCalls {
    static final List<String> INHERITED = List.of(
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

    private static final List<String> SHARED = List.of(
            "CrudRepository",
            "ListCrudRepository",
            "ReactiveCrudRepository",
            "CoroutineCrudRepository",
            "RxJava3CrudRepository");
    private static final String UNKNOWN_REPOSITORY = "its repository is known only when it runs";

    /** A method as a call shows it. */
    record Shape(String name, int arguments) {}

    private final JvmCode jvm;
    private final TypeDeclaration repository;
    private final SpringEntity entity;
    private final Set<Shape> replaced;
    private final Statements found;

    /** @param replaced the methods that the repository declares with a query or an implementation of its own */
    RepositoryCalls(
            JvmCode jvm, TypeDeclaration repository, SpringEntity entity, Set<Shape> replaced, Statements found) {
        this.jvm = jvm;
        this.repository = repository;
        this.entity = entity;
        this.replaced = replaced;
        this.found = found;
    }

    /** Counts a file's calls on one of Spring Data's own interfaces, which any of the project's repositories may be behind. */
    static void countThoseOnBaseInterfaces(JvmCode jvm, Statements found) {
        if (!jvm.code().source().mentionsAny(List.of("CassandraRepository", "ReactiveCassandraRepository"))) {
            return;
        }
        for (Invocation call : Invocation.in(jvm.code().file(), INHERITED)) {
            TypeRef type = ExpressionTypes.of(call.receiver(), jvm);
            if (type != null
                    && type.name().endsWith("CassandraRepository")
                    && jvm.isFrom(type, SpringEntities.PACKAGE)) {
                found.add(Gap.query(call.at(), UNKNOWN_REPOSITORY));
            }
        }
    }

    /**
     * Counts the calls on an interface that all of Spring Data's stores share, such as {@code CrudRepository<Locker, UUID>}.
     * Only the entity shows those to be Cassandra's.
     */
    static void countThoseOnSharedInterfaces(TypeDeclaration entity, JvmCode jvm, Statements found) {
        if (SHARED.stream().allMatch(name -> jvm.mentioning(name).isEmpty())) {
            return;
        }
        Predicate<TypeRef> isShared = type -> SHARED.contains(type.name())
                && !type.arguments().isEmpty()
                && means(type.arguments().get(0), entity, jvm)
                && jvm.isFrom(type, "org.springframework.data");
        for (Invocation call : new RepositoryUsers(jvm, entity, isShared).calls()) {
            found.add(Gap.query(call.at(), UNKNOWN_REPOSITORY));
        }
    }

    void report() {
        for (Invocation call : new RepositoryUsers(jvm, repository, type -> means(type, repository, jvm)).calls()) {
            Shape shape = new Shape(
                    call.name(), call.isReference() ? 1 : call.arguments().size());
            if (!replaced.contains(shape)) {
                statement(call).report(call.node(), found);
            }
        }
    }

    private static boolean means(TypeRef type, TypeDeclaration wanted, JvmCode jvm) {
        TypeDeclaration declared = type.name().equals(wanted.name()) ? jvm.declaration(type) : null;
        return declared != null && declared.node().equals(wanted.node());
    }

    private MappedQuery statement(Invocation call) {
        Location at = call.at();
        boolean withoutArguments = call.arguments().isEmpty() && !call.isReference();
        return switch (call.name()) {
            case "save", "saveAll", "insert" -> EntityOperations.insert(entity, at);
            case "findAll" -> new MappedQuery(Verb.SELECT, entity.entity(), at);
            case "count" -> EntityOperations.count(entity, at);
            case "findAllById" -> byIds(Verb.SELECT, at);
            case "deleteAllById" -> byIds(Verb.DELETE, at);
            case "delete", "deleteById", "deleteAll" ->
                withoutArguments
                        ? new MappedQuery(Verb.TRUNCATE, entity.entity(), at)
                        : EntityOperations.byKey(Verb.DELETE, entity, at);
            default -> EntityOperations.byKey(Verb.SELECT, entity, at);
        };
    }

    /**
     * A key of one column gives an IN. With several columns, Spring Data deletes each row on its own, and what it selects
     * by depends on the ids.
     */
    private MappedQuery byIds(Verb verb, Location at) {
        List<Property> key = entity.entity().key();
        if (key.size() != 1 && verb == Verb.DELETE) {
            return EntityOperations.byKey(verb, entity, at);
        }
        return new MappedQuery(verb, entity.entity(), at)
                .addEach(Clause.WHERE, "% IN ?", key.size() == 1 ? key : List.of(Property.unseen(at)));
    }
}
