package io.cqlint.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
