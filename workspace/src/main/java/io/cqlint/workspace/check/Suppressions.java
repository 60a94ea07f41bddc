package io.cqlint.workspace.check;

import io.cqlint.analysis.directive.Directives;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.rules.Finding;
import io.cqlint.rules.RuleRunner;
import io.cqlint.workspace.config.Configuration;
import io.cqlint.workspace.project.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Takes out the findings that a directive or the configuration ignores, and notices those that ignore nothing. */
final class Suppressions {
    /** @param checked the statement has a verdict, so that a rule which did not fire had its chance */
    record Directive(Directives.Ignore ignore, Location statement, boolean checked) {}

    private final Request request;
    private final RuleRunner rules;
    private final List<Directive> directives = new ArrayList<>();
    private final Map<SourceFile, List<Directive>> wholeFiles = new HashMap<>();
    private final Map<SourceFile, TreeMap<Integer, List<Directive>>> byStatementStart = new HashMap<>();
    private final Set<Location> used = new HashSet<>();

    Suppressions(Request request, RuleRunner rules) {
        this.rules = rules;
        this.request = request;
    }

    void addAll(List<Directive> found) {
        for (Directive directive : found) {
            directives.add(directive);
            if (directive.ignore().wholeFile()) {
                wholeFiles
                        .computeIfAbsent(directive.ignore().at().file(), file -> new ArrayList<>())
                        .add(directive);
            } else {
                byStatementStart
                        .computeIfAbsent(directive.statement().file(), file -> new TreeMap<>())
                        .computeIfAbsent(directive.statement().start(), start -> new ArrayList<>())
                        .add(directive);
            }
        }
    }

    /** @param wholeProject every finding of the project is here, so an entry of the configuration can be called unused */
    List<Finding> apply(List<Finding> findings, Set<SourceFile> reported, boolean wholeProject) {
        List<Configuration.Ignore> configured =
                request.settings().configuration().ignores();
        if (directives.isEmpty() && configured.isEmpty()) {
            return findings;
        }
        List<Finding> kept = keep(findings);

        List<Finding> unused = new ArrayList<>();
        for (Directive directive : directives) {
            Directives.Ignore ignore = directive.ignore();
            if ((directive.checked() || ignore.wholeFile())
                    && reported.contains(ignore.at().file())
                    && !used.contains(ignore.at())) {
                rules.checkUnusedSuppression(ignore.ruleId(), ignore.at(), directive.statement(), unused);
            }
        }
        for (Configuration.Ignore ignore : configured) {
            if (wholeProject && !used.contains(ignore.at())) {
                rules.checkUnusedSuppression(ignore.ruleId(), ignore.at(), ignore.at(), unused);
            }
        }
        kept.addAll(keep(unused));
        return kept;
    }

    private List<Finding> keep(List<Finding> findings) {
        List<Finding> kept = new ArrayList<>();
        for (Finding finding : findings) {
            // Every match is marked as used, so none of these may cut the others short.
            boolean ignored = ignoredInFile(finding, finding.location());
            ignored |= finding.statement() != null && ignoredInFile(finding, finding.statement());
            ignored |= ignoredByConfiguration(finding);
            if (!ignored) {
                kept.add(finding);
            }
        }
        return kept;
    }

    private boolean ignoredInFile(Finding finding, Location at) {
        List<Directive> applying = new ArrayList<>(wholeFiles.getOrDefault(at.file(), List.of()));
        TreeMap<Integer, List<Directive>> statements = byStatementStart.get(at.file());
        Map.Entry<Integer, List<Directive>> nearest = statements == null ? null : statements.floorEntry(at.start());
        if (nearest != null) {
            applying.addAll(nearest.getValue());
        }
        boolean ignored = false;
        for (Directive directive : applying) {
            if (directive.ignore().ruleId().equals(finding.rule().id())
                    && (directive.ignore().wholeFile() || directive.statement().contains(at))) {
                used.add(directive.ignore().at());
                ignored = true;
            }
        }
        return ignored;
    }

    private boolean ignoredByConfiguration(Finding finding) {
        boolean ignored = false;
        for (Configuration.Ignore ignore : request.settings().configuration().ignores()) {
            if (ignore.ruleId().equals(finding.rule().id())
                    && (ignore.tables().isEmpty() || namesTable(ignore.tables(), finding.table()))
                    && (ignore.paths().isEmpty()
                            || ignore.paths()
                                    .matches(request.absolute(
                                            Path.of(finding.location().file().path()))))) {
                used.add(ignore.at());
                ignored = true;
            }
        }
        return ignored;
    }

    /** A keyspace counts only if both sides have one. */
    private static boolean namesTable(List<String> names, @Nullable String table) {
        for (int i = 0; table != null && i < names.size(); i++) {
            String name = names.get(i);
            if (name.equals(table) || name.endsWith("." + table) || table.endsWith("." + name)) {
                return true;
            }
        }
        return false;
    }
}
