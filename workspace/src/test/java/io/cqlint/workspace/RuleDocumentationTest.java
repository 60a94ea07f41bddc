package io.cqlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Finding;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.Rule;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.rules.catalog.RulePages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RuleDocumentationTest {
    private static final Path PAGES = Path.of("../docs/rules");

    /** The examples of rules that need a cluster can only describe it. */
    static Stream<String> ids() {
        return RuleCatalog.all().stream()
                .filter(rule -> !(rule instanceof Rule.NeedsCluster))
                .map(Rule::id);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void badExampleFiresTheRuleAndNoOtherRefusal(String id, @TempDir Path folder) throws IOException {
        List<Finding> findings = Fixture.of(RuleCatalog.byId(id).info().bad())
                .check(folder, Set.of(id))
                .findings();
        assertThat(findings).extracting(finding -> finding.rule().id()).contains(id);
        assertThat(findings)
                .filteredOn(Finding::serverRejects)
                .allMatch(finding -> finding.rule().id().equals(id));
    }

    @ParameterizedTest
    @MethodSource("ids")
    void goodExampleIsClean(String id, @TempDir Path folder) throws IOException {
        assertThat(Fixture.of(RuleCatalog.byId(id).info().good())
                        .check(folder, Set.of(id))
                        .findings())
                .isEmpty();
    }

    @Test
    void everyKindOfRefusalHasOneRule() {
        assertThat(RuleCatalog.all().stream()
                        .filter(RefusalRule.class::isInstance)
                        .map(rule -> ((RefusalRule) rule).kind()))
                .containsExactlyInAnyOrder(RefusalKind.values());
    }

    @Test
    void pagesAreThoseOfTheRules() throws IOException {
        Map<String, String> wanted = new TreeMap<>(Map.of("README.md", RulePages.index()));
        RuleCatalog.all().forEach(rule -> wanted.put(rule.id() + ".md", RulePages.page(rule)));
        if (Boolean.getBoolean("cqlint.updateDocs")) {
            for (String page : pages().keySet()) {
                Files.delete(PAGES.resolve(page));
            }
            for (Map.Entry<String, String> page : wanted.entrySet()) {
                Files.writeString(PAGES.resolve(page.getKey()), page.getValue());
            }
        }
        assertThat(pages().entrySet())
                .withFailMessage("docs/rules is out of date: run mvn verify -Dcqlint.updateDocs")
                .isEqualTo(wanted.entrySet());
    }

    private static Map<String, String> pages() throws IOException {
        Map<String, String> pages = new TreeMap<>();
        try (Stream<Path> files = Files.list(PAGES)) {
            for (Path file : files.toList()) {
                pages.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return pages;
    }
}
