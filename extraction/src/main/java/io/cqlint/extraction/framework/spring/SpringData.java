package io.cqlint.extraction.framework.spring;

import io.cqlint.analysis.mapping.EntityIndex;
import io.cqlint.analysis.mapping.Mapper;
import io.cqlint.analysis.mapping.MapperQuery;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.Annotation;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.framework.Framework;
import io.cqlint.extraction.framework.Statements;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.MemberUsers;
import io.cqlint.extraction.framework.mapper.EntityDefinition;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Spring Data Cassandra. A repository or a caller need not name Cassandra, so reading starts from the files that do: an
 * entity leads to its repositories, and a repository to its callers.
 */
public final class SpringData implements Framework {
    @Override
    public boolean mayBeIn(Source source) {
        return namesLibrary(source);
    }

    /** Help for a written {@code @Query} with a flag for filtering, which Spring Data ignores. Null if it has no such flag. */
    public static @Nullable MapperQuery withIgnoredFlag(Node annotation) {
        Node method = annotation.enclosing(Kind.FUNCTION);
        Node flag = Annotation.of(annotation).argument("allowFiltering");
        if (!(flag != null && flag.text().equals("true"))
                && (method.isRoot() || !method.text().contains("@AllowFiltering"))) {
            return null;
        }
        String hint =
                "`@AllowFiltering` and `allowFiltering = true` apply only to derived methods, and not to a written query";
        return new MapperQuery(
                new Mapper("Spring Data", false, Map.of(RefusalKind.FILTERING, hint), Map.of()),
                annotation.location(),
                null);
    }

    private static boolean namesLibrary(Source source) {
        return source.mentions("cassandra") && source.mentions("springframework") && JvmCode.isJavaOrKotlin(source);
    }

    @Override
    public void read(FileCode code, Statements found) {
        JvmCode jvm = new JvmCode(code);
        SpringEntities entities = new SpringEntities(jvm);
        for (TypeDeclaration type : DeclarationReader.typesIn(code.file())) {
            found.withinLimits(type.nameNode(), () -> read(type, jvm, entities, found));
        }
        RepositoryCalls.countThoseOnBaseInterfaces(jvm, found);
        if (code.source().mentionsAny(TemplateCalls.TYPES)) {
            TemplateCalls calls = new TemplateCalls(jvm, entities, found);
            calls.read(code.file());
            for (Source user : MemberUsers.of(code.file(), type -> TemplateCalls.TYPES.contains(type.name()), jvm)) {
                boolean isReadOnItsOwn = namesLibrary(user) && user.mentionsAny(TemplateCalls.TYPES);
                if (!isReadOnItsOwn) {
                    calls.read(code.modules().parse(user));
                }
            }
        }
    }

    private static void read(TypeDeclaration type, JvmCode jvm, SpringEntities entities, Statements found) {
        SpringRepository repository = SpringRepository.of(type, jvm, found);
        if (repository != null) {
            repository.read(entities);
        } else if (!type.modifiers().contains("abstract")
                && !type.modifiers().contains("interface")
                && entities.isMapped(type)) {
            SpringEntity mapped = entities.of(type);
            EntityDefinition.reportWithInferredTypes(mapped.entity(), type.node(), found);
            for (SpringEntity.Index index : mapped.indexes()) {
                EntityDefinition.reportIndex(
                        new EntityIndex(mapped.entity(), index.creatable()),
                        index.asker(),
                        index.target(),
                        index.using(),
                        found);
            }
            readRepositoriesOf(type, jvm, entities, found);
            RepositoryCalls.countThoseOnSharedInterfaces(type, jvm, found);
        }
    }

    /** Reads an entity's repositories in the files that do not name the library, and so are not read on their own. */
    private static void readRepositoriesOf(
            TypeDeclaration entity, JvmCode jvm, SpringEntities entities, Statements found) {
        for (Source user : jvm.mentioning(entity.name(), "interface")) {
            if (namesLibrary(user)) {
                continue;
            }
            for (TypeDeclaration type :
                    DeclarationReader.typesIn(jvm.code().modules().parse(user))) {
                SpringRepository repository = SpringRepository.of(type, jvm, found);
                TypeDeclaration domain = repository == null ? null : repository.domain();
                if (repository != null && domain != null && domain.node().equals(entity.node())) {
                    repository.read(entities);
                }
            }
        }
    }
}
