package io.cqlint.cli;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchitectureTest {
    private static final List<String> MODULES = List.of("grammar", "analysis", "rules", "workspace", "ide", "cli");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.cqlint");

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
                .resideOutsideOfPackage("io.cqlint.cli.live")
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
                .resideOutsideOfPackages("io.cqlint.cli.live", "io.cqlint.cli.audit")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.cqlint.cli.live")
                .check(CLASSES);
    }

    @Test
    void aCheckLoadsNothingOfAuditButItsDeclaration(@TempDir Path folder) throws IOException {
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
        assertThat(Pattern.compile("(io\\.cqlint\\.cli\\.(audit|live)|com\\.datastax|io\\.netty)\\.\\S+")
                        .matcher(log)
                        .results()
                        .map(match -> match.group()))
                .containsExactly("io.cqlint.cli.audit.AuditCommand");
    }
}
