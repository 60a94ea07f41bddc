package io.cqlint.workspace;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleRunner;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.rules.migration.DuplicateMigrationVersion;
import io.cqlint.rules.migration.SchemaDrift;
import io.cqlint.workspace.schema.Chain;
import io.cqlint.workspace.schema.ProjectSchema;
import io.cqlint.workspace.schema.Schemas;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs the rules that judge a finished schema or a whole chain. */
final class ProjectRules implements RuleRunner.CrashHandler {
    private final Schemas schemas;
    private final Settings settings;
    private final Collection<String> problems;

    ProjectRules(Schemas schemas, Settings settings, Collection<String> problems) {
        this.schemas = schemas;
        this.settings = settings;
        this.problems = problems;
    }

    void checkChains(List<Finding> findings) {
        for (Chain chain : schemas.chains()) {
            Map<String, SourceFile> firstOfVersion = new HashMap<>();
            for (Chain.Migration migration : chain.migrations()) {
                String version = migration.exclusiveVersion();
                SourceFile first = version == null
                        ? null
                        : firstOfVersion.putIfAbsent(
                                version, migration.document().file());
                if (version != null && first != null) {
                    DuplicateMigrationVersion.report(
                            version, migration.document().file(), first, settings.rules(), findings);
                }
            }
        }
    }

    void checkSchemas(Usage usage, List<Finding> findings) {
        RuleRunner rules = new RuleRunner(settings.rules(), this);
        for (ProjectSchema schema : schemas.all()) {
            List<Finding> own = new ArrayList<>();
            rules.check(new SchemaFacts(schema.schema(), settings.target(), usage, settings.live()), own);
            ProjectSchema snapshot = schema.snapshot();
            if (snapshot != null) {
                // Advice on a table that both views agree on is given once, on the file that can still be edited.
                Set<String> alike = SchemaDrift.compare(schema.schema(), snapshot.schema(), settings.rules(), findings);
                own.removeIf(finding -> alike.contains(finding.table()));
            }
            if (schema.isVariant()) {
                own.removeIf(finding -> !schema.owns(finding.location().file()));
            }
            findings.addAll(own);
        }
    }

    @Override
    public void crashed(Rule rule, @Nullable Location at, RuntimeException cause) {
        problems.add(Lane.describeCrash(rule, at, cause));
    }
}
