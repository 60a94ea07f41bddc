package io.cqlint.extraction.framework.spring;

import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.framework.jvm.JvmCode;
import io.cqlint.extraction.framework.jvm.Lineage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Whether Spring surely finds an entity at start-up. The schema action runs before any repository is made, so it sees no
 * other entities.
 */
final class EntityScan {
    private static final List<String> BASES =
            List.of("AbstractCassandraConfiguration", "AbstractReactiveCassandraConfiguration");
    private static final Pattern NEW_CONTEXT = JvmCode.outsideComments("(?:Basic)?CassandraMappingContext\\s*+\\(");
    private static final Pattern GIVEN_THE_SCAN = JvmCode.outsideComments(
            "(?:setInitialEntitySet\\(\\s*+(?:this\\.|super\\.)?(?:getI|i)nitialEntitySet|setManagedTypes\\(\\w++\\))");
    private static final Pattern SOURCE_ROOT = Pattern.compile("(?:.*?/)??src/(?:main/|test/)?");

    private final JvmCode jvm;
    private final BasePackages packages;

    /** The project's concrete configuration classes. Each replaces Spring Boot's scan and its schema action. */
    private final List<Lineage> configurations = new ArrayList<>();

    EntityScan(JvmCode jvm) {
        this.jvm = jvm;
        this.packages = new BasePackages(jvm);
        List<String> bases = new ArrayList<>(BASES);
        for (int i = 0; i < bases.size(); i++) {
            for (TypeDeclaration heir : heirsOf(bases.get(i))) {
                if (!heir.modifiers().contains("abstract")) {
                    configurations.add(Lineage.of(heir, jvm));
                } else if (!bases.contains(heir.name())) {
                    bases.add(heir.name());
                }
            }
        }
    }

    /** For the schema action that a source file sets. */
    boolean findsFor(Source setter, TypeDeclaration entity) {
        List<Lineage> own = configurations.stream()
                .filter(configuration -> sourcesOf(configuration).anyMatch(setter::equals))
                .toList();
        return own.isEmpty()
                ? bootFinds(setter, entity)
                : own.stream().anyMatch(configuration -> finds(configuration, entity));
    }

    /** For the schema action in the application settings, which a configuration class has to pass on. */
    boolean findsForSettings(TypeDeclaration entity) {
        Source home = jvm.sourceOf(entity);
        List<Lineage> near = configurations.stream()
                .filter(configuration -> inOneModule(jvm.sourceOf(configuration.type()), home))
                .toList();
        return near.isEmpty()
                ? bootFinds(home, entity)
                : near.stream().anyMatch(configuration -> choosesAction(configuration) && finds(configuration, entity));
    }

    private boolean choosesAction(Lineage configuration) {
        return sourcesOf(configuration)
                .anyMatch(source -> source.mentionsAny(List.of("getSchemaAction", "setSchemaAction"))
                        && !source.file().text().contains("SchemaAction.NONE"));
    }

    private boolean finds(Lineage configuration, TypeDeclaration entity) {
        return sourcesOf(configuration).noneMatch(EntityScan::hasOwnContext)
                && !hasOwnContextNear(jvm.sourceOf(configuration.type()))
                && covers(packages.ofConfiguration(configuration), entity);
    }

    /** If the module has no application class, nothing speaks against the action that it sets. */
    private boolean bootFinds(Source module, TypeDeclaration entity) {
        List<TypeDeclaration> starters = Stream.of("EntityScan", "SpringBootApplication", "EnableAutoConfiguration")
                .flatMap(word -> jvm.mentioning(word).stream())
                .distinct()
                .filter(source -> inOneModule(source, module))
                .flatMap(this::typesIn)
                .toList();
        List<String> scanned = packages.ofBoot(starters);
        return !hasOwnContextNear(module) && (scanned.isEmpty() || covers(scanned, entity));
    }

    private boolean covers(List<String> scanned, TypeDeclaration entity) {
        String own = jvm.packageOf(entity) + ".";
        return scanned.stream().anyMatch(base -> base.isEmpty() || own.startsWith(base + "."));
    }

    private boolean hasOwnContextNear(Source module) {
        return Stream.of("CassandraMappingContext", "BasicCassandraMappingContext")
                .flatMap(word -> jvm.mentioning(word).stream())
                .anyMatch(source -> inOneModule(source, module) && hasOwnContext(source));
    }

    /** A mapping context starts empty, unless it is handed what the scan found. */
    private static boolean hasOwnContext(Source source) {
        String text = source.file().text();
        return NEW_CONTEXT.matcher(text).find() && !GIVEN_THE_SCAN.matcher(text).find();
    }

    private List<TypeDeclaration> heirsOf(String base) {
        return jvm.mentioning(base).stream()
                .flatMap(this::typesIn)
                .filter(type -> type.supertypes().stream()
                        .anyMatch(parent -> parent.name().equals(base)))
                .toList();
    }

    private Stream<TypeDeclaration> typesIn(Source source) {
        return source.obstacle() != null
                ? Stream.empty()
                : DeclarationReader.typesIn(jvm.code().modules().parse(source)).stream();
    }

    private Stream<Source> sourcesOf(Lineage configuration) {
        return configuration.levels().stream().map(level -> jvm.sourceOf(level.type()));
    }

    private static boolean inOneModule(Source one, Source other) {
        return sourceRoot(one).equals(sourceRoot(other));
    }

    /** As in {@code shop/src/main/}, so that a test's configuration is not taken for the product's. */
    private static String sourceRoot(Source source) {
        Matcher root = SOURCE_ROOT.matcher(source.relativePath());
        return root.lookingAt() ? root.group() : "";
    }
}
