package io.cqlint.cli;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import io.cqlint.analysis.target.Release;
import io.cqlint.analysis.target.Target;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.rules.catalog.RuleCatalog;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchitectureTest {
    private static final List<String> MODULES =
            List.of("grammar", "analysis", "rules", "extraction", "workspace", "report", "audit", "ide", "cli");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(
                    MODULES.stream().map(module -> "io.cqlint." + module).toList());

    @Test
    void eachModuleUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < MODULES.size() - 1; i++) {
            String[] later = MODULES.stream()
                    .skip(i + 1L)
                    .map(module -> "io.cqlint." + module + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("io.cqlint." + MODULES.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
    }

    @Test
    void noPackagesImportEachOtherInACircle() {
        SlicesRuleDefinition.slices()
                .matching("io.cqlint.(**)")
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
    }

    @Test
    void noTwoClassesShareAName() throws IOException {
        assertThat(sources().stream()
                        .map(file -> file.getFileName().toString())
                        .filter(name -> !name.equals("package-info.java")))
                .doesNotHaveDuplicates();
    }

    @Test
    void eachPackageSaysWhatItIsFor() throws IOException {
        assertThat(sources())
                .allSatisfy(file ->
                        assertThat(file.resolveSibling("package-info.java")).exists());
    }

    @Test
    void noRuleIsNamedOutsideItsModule() throws IOException {
        for (Path file : sources()) {
            if (!file.startsWith("../rules")) {
                assertThat(Files.readString(file))
                        .as(file.toString())
                        .doesNotContain(RuleCatalog.ids().stream()
                                .map(id -> '"' + id + '"')
                                .toList());
            }
        }
        noClasses()
                .that()
                .resideOutsideOfPackage("io.cqlint.rules..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("io.cqlint.rules.*")
                        .and(DescribedPredicate.not(JavaClass.Predicates.resideInAPackage("io.cqlint.rules.catalog"))))
                .check(CLASSES);
    }

    @Test
    void onlyTheTargetPackageNamesAReleaseOrAVendor() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.cqlint.analysis.target")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Release.class)
                .orShould()
                .accessFieldWhere(DescribedPredicate.describe(
                        "names a server",
                        access -> access.getTargetOwner().isEquivalentTo(Target.class)
                                && !access.getName().equals("DEFAULT")))
                .check(CLASSES);
    }

    @Test
    void onlyALanguageKnowsItsNodeNames() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.cqlint.extraction.language")
                .should()
                .callMethod(Node.class, "type")
                .check(CLASSES);
    }

    @Test
    void embeddingBringsInNoHostsLibrary() throws IOException {
        for (String module : MODULES.subList(0, MODULES.indexOf("report") + 1)) {
            assertThat(Files.readString(Path.of("..", module, "pom.xml")))
                    .doesNotContain("lsp4j", "java-driver", "picocli", "slf4j-nop");
        }
    }

    private static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : MODULES) {
            try (Stream<Path> files =
                    Files.walk(Path.of("..", module.equals("ide") ? "ide-integration" : module, "src/main/java"))) {
                files.filter(Files::isRegularFile).forEach(sources::add);
            }
        }
        return sources;
    }

    @Test
    void antlrStaysInsideTheParser() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.cqlint.grammar.parser")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.antlr..")
                .check(CLASSES);
    }

    /** The command line loads {@code LspCommand} in every run, and must not pay for the protocol's classes. */
    @Test
    void theProtocolStaysInsideTheLanguageServer() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.cqlint.ide..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.eclipse.lsp4j..", "com.google.gson..")
                .check(CLASSES);
    }

    @Test
    void theCoreTouchesNoFileOrSocket() {
        noClasses()
                .that()
                .resideInAnyPackage("io.cqlint.grammar..", "io.cqlint.analysis..", "io.cqlint.rules..")
                .and()
                .doNotHaveSimpleName("LexerTableWriter") // a build step
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.nio\\.file\\..*|java\\.io\\.(File|PrintStream).*|java\\.net\\..*")
                .check(CLASSES);
    }

    @Test
    void onlyAnAuditCanOpenAConnection() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.cqlint.audit.live")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "(com\\.datastax|io\\.netty|javax\\.net|java\\.net\\.http|org\\.eclipse\\.jgit\\.transport)\\..*"
                                + "|java\\.(net|nio\\.channels)\\..*(Socket|Datagram|Inet|URLConnection).*")
                .orShould()
                .callMethodWhere(
                        target(nameMatching("open(Stream|Connection)")).and(target(owner(name("java.net.URL")))))
                .check(CLASSES);
        noClasses()
                .that()
                .resideOutsideOfPackages("io.cqlint.audit..", "io.cqlint.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.cqlint.audit.live")
                .check(CLASSES);
    }

    @Test
    void aCheckLoadsNothingOfAudit(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.cql"), "CREATE TABLE t (k int PRIMARY KEY); SELECT * FROM t;");
        Process check = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "check",
                        file.toString())
                .redirectErrorStream(true)
                .start();
        String log = new String(check.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(log).contains("Checked 2 statements");
        assertThat(Pattern.compile("(io\\.cqlint\\.audit|com\\.datastax|io\\.netty)\\.\\S+")
                        .matcher(log)
                        .results()
                        .map(match -> match.group()))
                .isEmpty();
    }
}
