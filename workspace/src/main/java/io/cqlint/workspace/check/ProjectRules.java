package io.cqlint.workspace.check;

import io.cqlint.analysis.difference.SchemaDifference;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.rules.Finding;
import io.cqlint.rules.RuleRunner;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.rules.SchemaPair;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.schema.Chain;
import io.cqlint.workspace.schema.ProjectSchema;
import io.cqlint.workspace.schema.Schemas;
import java.util.ArrayList;
import java.util.List;

/** Gives the rules what goes beyond one statement: chains, finished schemas, and pairs of schemas. */
final class ProjectRules {
    private final Schemas schemas;
    private final Settings settings;
    private final RuleRunner rules;

    ProjectRules(Schemas schemas, Settings settings, RuleRunner rules) {
        this.schemas = schemas;
        this.settings = settings;
        this.rules = rules;
    }

    void checkChains(List<Finding> findings) {
        for (Chain chain : schemas.chains()) {
            rules.check(chain.facts(), findings);
        }
    }

    void checkSchemas(Usage usage, List<Finding> findings) {
        for (SchemaDifference difference : schemas.fromCluster(settings.target())) {
            rules.checkDeployment(difference, findings);
        }
        for (ProjectSchema schema : schemas.all()) {
            List<Finding> own = new ArrayList<>();
            rules.check(new SchemaFacts(schema.schema(), settings.target(), usage, settings.live()), own);
            ProjectSchema snapshot = schema.snapshot();
            if (snapshot != null) {
                SchemaPair pair = new SchemaPair(schema.schema(), snapshot.schema());
                rules.check(pair, findings);
                // Advice on a table that both agree on is given once, on the file that can still be edited.
                own.removeIf(finding -> pair.alike().contains(finding.table()));
            }
            if (schema.isVariant()) {
                own.removeIf(finding -> !schema.owns(finding.location().file()));
            }
            findings.addAll(own);
        }
    }
}
