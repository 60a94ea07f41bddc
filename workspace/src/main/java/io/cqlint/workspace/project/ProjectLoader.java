package io.cqlint.workspace.project;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.work.Workers;
import io.cqlint.workspace.config.Configuration;
import io.cqlint.workspace.files.FileKind;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the project around a request's paths, and reads its files. */
final class ProjectLoader {
    private final Request request;
    private final Configuration configuration;
    private final Discovery discovery;
    private final PathSet selection;

    ProjectLoader(Request request) {
        this.request = request;
        this.configuration = request.settings().configuration();
        this.discovery = new Discovery(configuration, request.files());
        this.selection = new PathSet(request, request.paths(), Set.of());
    }

    Project load() {
        for (Path path : given()) {
            Path absolute = request.absolute(path);
            if (!request.files().isFile(absolute)
                    && !Files.exists(absolute)
                    && request.files().revision() == null) {
                throw UserError.of("read", path, new NoSuchFileException(path.toString()));
            }
        }
        discover();
        List<ListedFile> files = discovery.files();
        long bytes = 0;
        for (ListedFile file : files) {
            bytes += file.kind() == FileKind.CQL || file.kind() == FileKind.DECLARED_CQL ? file.bytes() : 0;
        }
        request.beforeReading().accept(bytes);
        return read(files);
    }

    Set<Path> inputs() {
        discover();
        Set<Path> inputs = new HashSet<>();
        for (ListedFile file : discovery.files()) {
            inputs.add(file.path());
            if (!file.isCode()) {
                inputs.add(file.path().resolveSibling(FileKind.MANIFEST));
            }
        }
        inputs.addAll(discovery.guides());
        inputs.addAll(discovery.dependencyLists());
        for (Path folder : discovery.configuredFolders()) {
            inputs.add(folder.resolve(Configuration.FILE_NAME));
        }
        for (Path path : request.paths()) {
            Path nearest = Configuration.find(request.absolute(path), request.files());
            if (nearest != null) {
                inputs.add(nearest);
            }
        }
        if (configuration.baseline() != null) {
            inputs.add(configuration.baseline());
        }
        return inputs;
    }

    private void discover() {
        if (request.schemaPaths().isEmpty()) {
            Set<Path> folders = new TreeSet<>();
            for (Path path : request.paths()) {
                Path folder = projectFolder(request.absolute(path));
                if (folder != null && folders.add(folder)) {
                    discovery.addFolder(folder);
                }
            }
        }
        for (Path path : given()) {
            Path absolute = request.absolute(path);
            if (!request.files().isFile(absolute) && Files.isDirectory(absolute)) {
                discovery.addFolder(absolute);
            } else if (request.files().revision() == null || request.files().isFile(absolute)) {
                discovery.addFile(absolute);
            }
        }
    }

    private List<Path> given() {
        List<Path> given = new ArrayList<>(request.paths());
        given.addAll(request.schemaPaths());
        return given;
    }

    private Project read(List<ListedFile> files) {
        Path root = root();
        List<String> problems = new ArrayList<>();
        for (Map.Entry<Path, IOException> folder : discovery.unreadableFolders().entrySet()) {
            if (selection.contains(folder.getKey())) {
                problems.add(UserError.of("read", request.nameOf(folder.getKey()), folder.getValue())
                        .line());
            }
        }
        Map<Path, String> passedOver = discovery.passedOver();
        List<Gap> unread = new ArrayList<>();
        List<Path> code = new ArrayList<>();
        List<ListedFile> others = new ArrayList<>();
        for (ListedFile file : files) {
            if (!passedOver.isEmpty()) {
                passedOver.remove(file.path()); // naming a file or its folder overrules the reason
            }
            if (!file.isCode()) {
                others.add(file);
            } else if (LeftOut.isUnreadCode(file)) {
                unread.addAll(LeftOut.gapsIn(file, request));
            } else {
                code.add(file.path());
            }
        }
        LeftOut leftOut = new LeftOut(passedOver, unread, discovery.guides());
        // Each has stretches that keep only one core busy, so the two go side by side.
        List<Document> documents = new ArrayList<>();
        List<String> sourceProblems = new ArrayList<>();
        SourceDocuments sources = Workers.alongside(
                () -> documents.addAll(new DocumentReader(request, selection).read(others, root, problems, passedOver)),
                !code.isEmpty(),
                () -> SourceDocuments.read(request, selection, code, root, sourceProblems));
        problems.addAll(sourceProblems);
        Set<Path> nested = new TreeSet<>(discovery.nestedWorkTrees());
        nested.removeIf(folder -> selection.names(folder) || !selection.contains(folder));
        for (Path folder : discovery.configuredFolders()) {
            if (!folder.equals(configuration.folder()) && !selection.names(folder) && selection.contains(folder)) {
                nested.add(folder);
            }
        }
        return new Project(
                request, root, sources.mergedInto(documents, selection), selection, nested, problems, sources, leftOut);
    }

    /** Null if the path belongs to no project, and so stands for itself. */
    private @Nullable Path projectFolder(Path path) {
        Path configured = configuration.folder();
        return configured != null && path.startsWith(configured) ? configured : Folders.workTree(path);
    }

    private Path root() {
        Path first = request.paths().isEmpty()
                ? request.workingDirectory()
                : request.absolute(request.paths().get(0));
        Path root = Folders.workTree(first);
        if (root == null) {
            root = projectFolder(first);
        }
        return root == null ? request.workingDirectory() : root;
    }
}
