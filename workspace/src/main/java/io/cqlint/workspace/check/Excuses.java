package io.cqlint.workspace.check;

import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.reach.Reach;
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
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The places where what a warning foretells does not come about, because no user's request runs there. */
final class Excuses {
    private static final Pattern BIND_MARKER = Pattern.compile("\\?|[=<>(,\\s]:\\w");
    private static final String ONLY_ADMINS = "only an administrator's requests lead to this code";

    private final Project project;
    private final Schemas schemas;

    /** The source files with CQL that are being checked, other than samples. With none, the rest is what the user means. */
    private final long applicationFiles;

    // Findings come file by file, so only the last file's trees are kept.
    private @Nullable Path searched;
    private IntFunction<Reach> reach = offset -> Reach.OFTEN;

    Excuses(Project project, Schemas schemas) {
        this.project = project;
        this.schemas = schemas;
        this.applicationFiles = project.reported().stream()
                .filter(document -> document.usesCassandra() && !FileKind.isSample(relative(document)))
                .count();
    }

    /** The finding as a note if it has an excuse, and else as it is. A level that the user has set is kept. */
    Finding apply(Finding finding) {
        if (finding.level() != Level.WARNING
                || finding.serverRejects()
                || project.request()
                        .settings()
                        .rules()
                        .levels()
                        .containsKey(finding.rule().id())) {
            return finding;
        }
        Document document = project.document(
                project.request().absolute(Path.of(finding.location().file().path())));
        if (document == null) {
            return finding;
        }
        boolean onQuery = RuleCatalog.byId(finding.rule().id()) instanceof Rule.NeedsTraffic;
        boolean onProduction =
                onQuery || AdviceInContext.isOnTable(finding) || finding.rule().category() == Category.SECURITY;
        boolean onAccounts = !onQuery && finding.rule().category() == Category.SECURITY;
        if ((onProduction && isAside(document))
                || (onQuery && isRunByHand(finding, document))
                || (onAccounts && setsUpLocalServer(document))) {
            return finding.at(Level.NOTE);
        }
        if (!onQuery || !document.holdsCode()) {
            return finding;
        }
        String table = finding.table();
        if (finding.rule().category() == Category.MODEL
                && table != null
                && schemas.mayBeServedOtherwise(document, table)) {
            return noteThat(
                    finding, "the real table may have a key or an index that serves this, which no DDL here shows");
        }
        return switch (reachAt(document, finding.location().start())) {
            case UNCALLED -> noteThat(finding, "nothing in the project leads to this code");
            case ONCE -> applicationFiles > 1 && !document.named() ? finding.at(Level.NOTE) : finding;
            case FOR_ADMINS -> noteThat(finding, ONLY_ADMINS);
            // A name is enough to expect little traffic, but it keeps no attacker out.
            case NAMED_FOR_ADMINS ->
                finding.rule().category() == Category.SECURITY ? finding : noteThat(finding, ONLY_ADMINS);
            case OFTEN -> finding;
        };
    }

    private static Finding noteThat(Finding finding, String remark) {
        return AdviceInContext.withRemark(finding.at(Level.NOTE), remark);
    }

    private Reach reachAt(Document document, int offset) {
        if (!document.path().equals(searched)) {
            searched = document.path();
            reach = project.sources().reachIn(searched);
        }
        return reach.apply(offset);
    }

    /** An application's folder for Docker makes the accounts of a developer's own server. */
    private boolean setsUpLocalServer(Document document) {
        return applicationFiles > 0 && !document.named() && ("/" + relative(document)).contains("/docker/");
    }

    /** A fixture or a sample, beside the real thing. */
    private boolean isAside(Document document) {
        String relative = relative(document);
        return !document.named()
                && ((applicationFiles > 0 && FileKind.isSample(relative))
                        || (FileKind.isTest(relative) && schemas.all().stream().anyMatch(Excuses::isInUse)));
    }

    /** A query that an application loads from a file has markers, unless it takes no value at all. */
    private boolean isRunByHand(Finding finding, Document document) {
        Location statement = finding.statement();
        return schemas.isMigration(document)
                || FileKind.isMaintenance(relative(document))
                || (applicationFiles > 0
                        && !document.named()
                        && !document.isSourceCode()
                        && statement != null
                        && !BIND_MARKER.matcher(statement.text()).find());
    }

    private static boolean isInUse(ProjectSchema schema) {
        return !schema.isForTests() && !schema.schema().tables().all().isEmpty();
    }

    private String relative(Document document) {
        return Folders.relative(project.root(), document.path());
    }
}
