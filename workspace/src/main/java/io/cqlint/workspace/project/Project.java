package io.cqlint.workspace.project;

import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.workspace.config.Configuration;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.files.Encoding;
import io.cqlint.workspace.files.FileKind;
import io.cqlint.workspace.files.FileText;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.target.TargetInference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The files that a request concerns, read.
 *
 * @param root the folder that machine-readable reports give paths from: the git work tree, if there is one
 * @param documents every file that holds CQL, in path order
 * @param selection the paths to report on
 * @param nested folders within those paths that have a {@code cqlint.toml} of their own
 * @param problems files that could not be read, one line each
 */
public record Project(
        Request request,
        Path root,
        List<Document> documents,
        PathSet selection,
        Set<Path> nested,
        List<String> problems,
        SourceDocuments sources,
        LeftOut leftOut) {
    public static Project load(Request request) {
        Project project = new ProjectLoader(request).load();
        return TargetInference.isDue(request.settings()) ? project.withInferredTarget() : project;
    }

    private Project withInferredTarget() {
        Map<Path, List<Script>> scripts = new LinkedHashMap<>();
        for (Document document : documents) {
            if (!document.scripts().isEmpty() && !isInNested(document.path())) {
                scripts.put(document.path(), document.scripts());
            }
        }
        return with(TargetInference.apply(request.settings(), root, scripts, request.files()));
    }

    private boolean isInNested(Path file) {
        for (Path folder : nested) {
            if (file.startsWith(folder)) {
                return true;
            }
        }
        return false;
    }

    /** Every file that a check would read if it exists, found without reading any: what an editor must watch. */
    public static Set<Path> inputs(Request request) {
        return new ProjectLoader(request).inputs();
    }

    /** Whether a file is one that cqlint takes as input, here or when it is asked to check it. */
    public boolean reads(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        Configuration configuration = request.settings().configuration();
        List<Path> inputs = new ArrayList<>(List.of(
                file.resolveSibling(Configuration.FILE_NAME),
                file.resolveSibling(".gitignore"),
                file.resolveSibling("go.mod")));
        for (Document document : documents) {
            inputs.add(document.path());
            inputs.add(document.path().resolveSibling(FileKind.MANIFEST));
        }
        if (configuration.baseline() != null) {
            inputs.add(configuration.baseline());
        }
        FileKind kind = FileKind.of(Folders.name(file));
        return (kind != null && kind != FileKind.MAYBE_CQL && kind != FileKind.DEPLOYMENT)
                || inputs.stream().anyMatch(input -> Folders.isSameFile(file, input));
    }

    /** The documents to report on. */
    public List<Document> reported() {
        List<Document> reported = new ArrayList<>();
        for (Document document : documents) {
            if (selection.contains(document.path())) {
                reported.add(document);
            }
        }
        return reported;
    }

    public @Nullable Document document(Path path) {
        int position = position(path);
        return position < 0 ? null : documents.get(position);
    }

    /** The project with one file's text replaced, or the file added. Nothing else is searched for or read. */
    public Project withText(Path path, String text) {
        Request changed = request.with(request.files().with(path, text));
        if (FileKind.of(Folders.name(path)) == FileKind.SOURCE) {
            SourceDocuments edited = sources.with(
                    root,
                    path,
                    new SourceFile(request.nameOf(path), text),
                    request.settings().configuration().tableNames());
            return new Project(
                    changed,
                    root,
                    edited.mergedInto(documents, selection),
                    selection,
                    nested,
                    problems,
                    edited,
                    leftOut);
        }
        Document old = document(path);
        FileText content = new FileText(text, old == null ? Encoding.UTF_8 : old.encoding());
        return with(
                FileKind.declared(Folders.name(path)) == FileKind.DEPLOYMENT
                        ? new DeploymentDocuments(changed, selection, root).document(path, content)
                        : new DocumentReader(changed, selection).document(path, content),
                changed);
    }

    /** The project with a document replaced or added. */
    public Project with(Document document) {
        return with(document, request);
    }

    /** The same files under other settings for the rules. */
    public Project with(Settings settings) {
        Request changed = request.with(request.paths(), settings);
        return new Project(changed, root, documents, selection, nested, problems, sources, leftOut);
    }

    /** The project without the findings of its {@link #nested} projects, whose schemas it still sees. */
    public Project withoutNested() {
        return new Project(
                request,
                root,
                documents,
                new PathSet(request, request.paths(), nested),
                nested,
                problems,
                sources,
                leftOut);
    }

    private Project with(Document document, Request changed) {
        List<Document> all = new ArrayList<>(documents);
        int position = position(document.path());
        if (position < 0) {
            all.add(-position - 1, document);
        } else {
            all.set(position, document);
        }
        return new Project(changed, root, all, selection, nested, problems, sources, leftOut);
    }

    private int position(Path path) {
        Document key = new Document(path, new SourceFile("", ""), List.of());
        return Collections.binarySearch(documents, key, Comparator.comparing(Document::path));
    }
}
