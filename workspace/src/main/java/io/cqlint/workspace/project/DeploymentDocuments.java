package io.cqlint.workspace.project;

import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.work.Workers;
import io.cqlint.extraction.deployment.DeploymentFile;
import io.cqlint.extraction.deployment.DeploymentFormat;
import io.cqlint.extraction.text.StatementText;
import io.cqlint.workspace.files.CqlScripts;
import io.cqlint.workspace.files.Dialect;
import io.cqlint.workspace.files.FileKind;
import io.cqlint.workspace.files.FileText;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Reads the CQL that a project's scripts, manifests and settings carry. */
final class DeploymentDocuments {
    /** Larger files are data or generated. */
    private static final long MAX_BYTES = 1 << 20;

    private static final int WORTH_THREADS = 16;

    private final Request request;
    private final PathSet selection;
    private final Path root;

    /** The folders in and around which Liquibase's changelogs are for Cassandra. */
    private final Set<Path> changelogHomes = ConcurrentHashMap.newKeySet();

    DeploymentDocuments(Request request, PathSet selection, Path root) {
        this.request = request;
        this.selection = selection;
        this.root = root;
    }

    /** The documents of those files that hold any. */
    List<Document> read(List<Path> paths, List<String> problems) {
        Map<Path, FileText> likely = Collections.synchronizedMap(new TreeMap<>());
        for (List<String> failure : Workers.map(paths, paths.size() > WORTH_THREADS, path -> load(path, likely))) {
            problems.addAll(failure);
        }
        List<Document> documents = new ArrayList<>();
        for (Map.Entry<Path, FileText> file : likely.entrySet()) {
            Document document = document(file.getKey(), file.getValue());
            if (document.named()
                    || !document.scripts().isEmpty()
                    || !document.skipped().isEmpty()) {
                documents.add(document);
            }
        }
        return documents;
    }

    /** Returns the problem, if there is one. */
    private List<String> load(Path path, Map<Path, FileText> likely) {
        request.stopIfCancelled();
        try {
            if (selection.names(path) || path.toFile().length() <= MAX_BYTES) {
                addIfLikely(path, request.files().load(path), likely);
            }
            return List.of();
        } catch (IOException e) {
            // Unless it was named, nothing says that the file is any of cqlint's business.
            return selection.names(path)
                    ? List.of(UserError.of("read", request.nameOf(path), e).line())
                    : List.of();
        }
    }

    private void addIfLikely(Path path, FileText content, Map<Path, FileText> likely) {
        String relative = Folders.relative(root, path);
        if (selection.names(path) || formatOf(path).mayHoldCql(relative, content.text())) {
            likely.put(path, content);
            if (DeploymentFormat.isChangelog(content.text())
                    && DeploymentFormat.concernsCassandra(relative, content.text())) {
                Path folder = Folders.parent(path);
                changelogHomes.add(folder.equals(root) ? folder : Folders.parent(folder));
            }
        }
    }

    Document document(Path path, FileText content) {
        if (selection.names(path) && StatementText.isStatement(content.text())) {
            return new DocumentReader(request, selection).document(path, content); // plain CQL, whatever its name
        }
        SourceFile file = new SourceFile(request.nameOf(path), content.text());
        boolean amongCql = DeploymentFormat.isChangelog(content.text())
                && changelogHomes.stream().anyMatch(path::startsWith);
        DeploymentFile read = DeploymentFile.read(file, formatOf(path), text -> {
            Dialect dialect = Dialect.of(Folders.relative(root, path), text);
            return dialect == Dialect.CQL || (amongCql && dialect == Dialect.EITHER);
        });
        List<Script> scripts = read.cql().string().isEmpty()
                ? List.of()
                : List.of(CqlScripts.embedded(
                        file, read.cql(), request.settings().configuration().placeholders()));
        return new Document(path, file, scripts, content.encoding(), selection.names(path), read.skipped());
    }

    private static DeploymentFormat formatOf(Path path) {
        return Objects.requireNonNull(FileKind.deploymentFormat(Folders.name(path)));
    }
}
