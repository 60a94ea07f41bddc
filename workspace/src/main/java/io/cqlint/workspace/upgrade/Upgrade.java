package io.cqlint.workspace.upgrade;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.target.Target;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.result.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Narrows a report for the new server to the statements whose verdict changes, and says what each change means. */
public final class Upgrade {
    private final Engine after;
    private final Engine before;
    private final Target to;
    private final boolean inPlace;

    private Upgrade(Engine after, Target from) {
        Settings settings = after.project().request().settings();
        this.after = after;
        this.before = Engine.build(after.project().with(settings.moving(null, from)));
        this.to = settings.target();
        this.inPlace = to.upgradesInPlace(from);
    }

    public static Report narrow(Report report, Engine engine, Target from) {
        return report.with(new Upgrade(engine, from).changes(report.findings()));
    }

    private List<Finding> changes(List<Finding> findings) {
        Map<Location, StatementFacts> refusedBefore = refused(before);
        Map<Location, StatementFacts> refusedAfter = refused(after);
        StoredDefinitions stored = new StoredDefinitions(before.schemas(), to);
        List<Finding> changes = new ArrayList<>();
        for (Finding finding : findings) {
            StatementFacts facts = refusedAfter.get(finding.statement());
            if (facts != null && isRefusal(finding) && !refusedBefore.containsKey(finding.statement())) {
                changes.add(classified(finding, facts.tree(), stored));
            }
        }
        for (Finding finding : before.check().findings()) {
            if (finding.serverRejects()
                    && refusedBefore.containsKey(finding.statement())
                    && !refusedAfter.containsKey(finding.statement())) {
                changes.add(resolved(finding));
            }
        }
        changes.sort(Finding.ORDER);
        return changes;
    }

    /** A refusal that is only likely is listed too, at its own level. */
    private static boolean isRefusal(Finding finding) {
        return RuleCatalog.byId(finding.rule().id()) instanceof RefusalRule;
    }

    private Finding classified(Finding finding, Statement tree, StoredDefinitions stored) {
        if (!(tree instanceof Definition) || !inPlace) {
            return prefixed(finding, "Stops working after the move. ", finding.level());
        }
        return stored.includes(tree, finding)
                ? prefixed(finding, "Blocks an upgrade in place. ", finding.level())
                : prefixed(finding, "Breaks only a replay of the DDL. ", Level.WARNING);
    }

    private static Finding prefixed(Finding finding, String consequence, Level level) {
        return new Finding(
                finding.rule(),
                level,
                consequence + finding.message(),
                finding.location(),
                finding.labels(),
                finding.help(),
                finding.serverRejects(),
                finding.fix(),
                finding.statement(),
                finding.table());
    }

    private static Finding resolved(Finding old) {
        return new Finding(
                old.rule(),
                Level.NOTE,
                "No longer rejected after the move. " + old.message(),
                old.location(),
                old.labels(),
                null,
                false,
                null,
                old.statement(),
                old.table());
    }

    private static Map<Location, StatementFacts> refused(Engine engine) {
        Map<Location, StatementFacts> refused = new HashMap<>();
        for (Document document : engine.project().reported()) {
            engine.visit(document, facts -> {
                if (!facts.refusals().isEmpty()) {
                    refused.put(facts.location(), facts);
                }
            });
        }
        return refused;
    }
}
