package io.cqlint.workspace.check;

import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.text.Prose;
import io.cqlint.extraction.text.StatementText;
import io.cqlint.rules.Category;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.rules.Rule;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.workspace.files.FileKind;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.schema.ProjectSchema;
import io.cqlint.workspace.schema.Schemas;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Weighs advice by where it stands in the project, which no rule can see. A level that the user has set is kept. */
final class AdviceInContext {
    private static final Set<Category> ON_DESIGN =
            EnumSet.of(Category.MODEL, Category.PARTITIONS, Category.TOMBSTONES, Category.COST, Category.OPERATIONS);
    private static final int COPIES_NAMED = 2;

    private final Project project;
    private final Schemas schemas;

    AdviceInContext(Project project, Schemas schemas) {
        this.project = project;
        this.schemas = schemas;
    }

    /** @param findings in the report's order, without those that are suppressed, so that ignoring one copy hides no other */
    List<Finding> apply(List<Finding> findings) {
        List<Finding> weighed = new ArrayList<>(findings.size());
        Map<List<Object>, Integer> firstOfKind = new HashMap<>();
        Map<Integer, Set<String>> copies = new HashMap<>();
        for (Finding given : findings) {
            Finding finding = isExcused(given) ? given.at(Level.NOTE) : given;
            Integer first = isOnDefinition(finding) ? firstOfKind.putIfAbsent(kindOf(finding), weighed.size()) : null;
            SourceFile file = finding.location().file();
            if (first == null || weighed.get(first).location().file().equals(file)) {
                weighed.add(finding);
            } else {
                copies.computeIfAbsent(first, key -> new LinkedHashSet<>()).add(file.path());
            }
        }
        for (Map.Entry<Integer, Set<String>> files : copies.entrySet()) {
            weighed.set(files.getKey(), withCopies(weighed.get(files.getKey()), List.copyOf(files.getValue())));
        }
        return weighed;
    }

    private boolean isExcused(Finding finding) {
        if (finding.level() != Level.WARNING
                || finding.serverRejects()
                || project.request()
                        .settings()
                        .rules()
                        .levels()
                        .containsKey(finding.rule().id())) {
            return false;
        }
        Path path = project.request().absolute(Path.of(finding.location().file().path()));
        Document document = project.document(path);
        if (document == null) {
            return false;
        }
        String relative = Folders.relative(project.root(), path);
        if (isOnTable(finding)) {
            return !document.named()
                    && FileKind.isTest(relative)
                    && schemas.all().stream().anyMatch(AdviceInContext::isInUse);
        }
        return finding.rule().category() == Category.MODEL
                && (schemas.isMigration(document) || FileKind.isMaintenance(relative));
    }

    private static boolean isInUse(ProjectSchema schema) {
        return !schema.isForTests() && !schema.schema().tables().all().isEmpty();
    }

    private static boolean isOnTable(Finding finding) {
        Rule rule = RuleCatalog.byId(finding.rule().id());
        return rule instanceof Rule.OnTable && ON_DESIGN.contains(finding.rule().category());
    }

    private static boolean isOnDefinition(Finding finding) {
        return finding.level() != Level.ERROR
                && finding.table() != null
                && finding.statement() != null
                && isOnTable(finding)
                && StatementText.isDefinition(finding.statement().text());
    }

    /** Copies may differ in their keyspace, and in the estimates that a message's later sentences hold. */
    private static List<Object> kindOf(Finding finding) {
        return List.of(
                finding.rule().id(),
                finding.level(),
                String.valueOf(finding.table()).replaceFirst(".*\\.", ""),
                finding.message().split("\\. ", 2)[0]);
    }

    private static Finding withCopies(Finding finding, List<String> files) {
        List<String> named = new ArrayList<>(files.subList(0, Math.min(COPIES_NAMED, files.size())));
        if (files.size() > named.size()) {
            named.add(Prose.count(files.size() - named.size(), "more file"));
        }
        String also = "the same goes for the table in " + Prose.list(named);
        return finding.withHelp(finding.help() == null ? also : finding.help() + "; " + also);
    }
}
