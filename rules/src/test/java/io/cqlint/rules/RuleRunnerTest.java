package io.cqlint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.testing.ProjectText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A rule that throws in any hook is named, and costs no finding of another rule. */
class RuleRunnerTest {
    private static final Script SCRIPT = Script.of(new SourceFile("a.cql", "TRUNCATE t;"));
    private static final Location PLACE = new Location(SCRIPT.file(), 0, 0);

    private final List<String> crashes = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final RuleRunner runner = new RuleRunner(
            List.of(new Everywhere("broken"), new Everywhere("sound")),
            RuleCatalog.defaultSettings(ProjectText.TODAY).enabling(Set.of("broken", "sound")),
            crashes::add);

    private static final class Everywhere extends RefusalRule
            implements Rule.OnStatement,
                    Rule.OnAccess,
                    Rule.OnMigration,
                    Rule.OnTable,
                    Rule.OnSchema,
                    Rule.OnChain,
                    Rule.OnSchemaPair,
                    Rule.OnUnusedSuppression {
        Everywhere(String id) {
            super(
                    id.equals("broken") ? RefusalKind.SYNTAX : RefusalKind.UNKNOWN_COLUMN,
                    new RuleInfo(id, Category.COST, Level.NOTE, "", "", "", ""));
        }

        private void run(String hook, Reporter reporter) {
            if (id().equals("broken")) {
                throw new IllegalStateException(hook);
            }
            reporter.draft(PLACE, hook).report();
        }

        @Override
        protected void report(Refusal refusal, StatementFacts facts, Reporter reporter) {
            run("refusal", reporter);
        }

        @Override
        public void check(StatementFacts facts, Reporter reporter) {
            run("statement", reporter);
        }

        @Override
        public void check(TableAccess access, StatementFacts facts, Reporter reporter) {
            run("access", reporter);
        }

        @Override
        public void check(StatementFacts facts, MigrationTool tool, Reporter reporter) {
            run("migration", reporter);
        }

        @Override
        public void check(Table table, SchemaFacts schema, Reporter reporter) {
            run("table", reporter);
        }

        @Override
        public void check(SchemaFacts schema, Reporter reporter) {
            run("schema", reporter);
        }

        @Override
        public void check(ChainFacts chain, Reporter reporter) {
            run("chain", reporter);
        }

        @Override
        public void check(SchemaPair pair, Reporter reporter) {
            run("pair", reporter);
        }

        @Override
        public void check(String ruleId, Location at, Location statement, Reporter reporter) {
            run("suppression", reporter);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"refusal", "statement", "access", "migration", "table", "schema", "chain", "pair", "suppression"
            })
    void aCrashStaysInsideItsRule(String hook) {
        findings.addAll(ScriptCasesTest.run(
                "CREATE TABLE t (k int PRIMARY KEY); SELEC; SELECT k FROM t; SELECT v FROM t;",
                Target.DEFAULT,
                runner));
        Scope scope = new Scope(SCRIPT, Target.DEFAULT, Schema.EMPTY, Schema.UNNAMED);
        runner.checkMigration(Analyzer.check(SCRIPT.parser().next(), scope), MigrationTool.UNKNOWN, findings);
        runner.check(new ChainFacts(MigrationTool.UNKNOWN, List.of()), findings);
        runner.check(new SchemaPair(Schema.EMPTY, Schema.EMPTY), findings);
        runner.checkUnusedSuppression("sound", PLACE, PLACE, findings);

        assertThat(crashes).anyMatch(line -> line.startsWith("the rule broken crashed") && line.endsWith(hook));
        assertThat(findings).extracting(Finding::message).contains(hook);
    }
}
