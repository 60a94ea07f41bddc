package io.cqlint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.testing.Expectations;
import io.cqlint.testing.ProjectText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each script under {@code src/test/resources/cases} as cqlsh would, and compares with its {@link Expectations}. Every
 * refusal rule runs too, so any finding of theirs that is not expected fails the test.
 */
class ScriptCasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    static List<Path> cases() throws IOException {
        return ProjectText.casesIn(CASES);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void findingsAreExactlyTheExpectedOnes(Path name) throws IOException {
        ProjectText project = ProjectText.of(Files.readString(CASES.resolve(name)));
        Expectations expectations = new Expectations(name, project);
        Set<String> enabled = new HashSet<>(expectations.rules());
        RuleCatalog.all().stream().filter(RefusalRule.class::isInstance).forEach(rule -> enabled.add(rule.id()));
        RuleRunner runner = new RuleRunner(
                RuleCatalog.all(),
                RuleCatalog.defaultSettings(ProjectText.TODAY).enabling(enabled),
                Assertions::fail);
        Target target = project.target() == null ? Target.DEFAULT : Target.byId(project.target());

        List<Expectations.Mark> marks = run(project.files().get("test.cql"), target, runner).stream()
                .map(found -> new Expectations.Mark(
                        "test.cql",
                        found.location().line(),
                        found.location().column(),
                        found.location().text().length(),
                        found.level().id(),
                        found.rule().id(),
                        found.message() + "\n" + found.help()))
                .distinct()
                .toList();
        assertThat(expectations.mismatches(marks)).as(name.toString()).isEmpty();
    }

    static List<Finding> run(String text, Target target, RuleRunner runner) {
        Script script = Script.of(new SourceFile("test.cql", text));
        Scope scope = new Scope(script, target, new SchemaHistory().current(), Schema.UNNAMED);
        List<Finding> findings = new ArrayList<>();
        Usage usage = new Usage();
        ScriptParser parser = script.parser();
        for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
            boolean defines = Analyzer.changesScope(parsed.tree());
            StatementFacts facts = defines ? Analyzer.apply(parsed, scope) : Analyzer.check(parsed, scope);
            scope = defines ? Analyzer.after(facts) : scope;
            usage.record(facts);
            runner.check(facts, List.of(), findings);
        }
        runner.check(new SchemaFacts(scope.schema(), target, usage, false), findings);
        return findings;
    }
}
