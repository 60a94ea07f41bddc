package io.cqlint.workspace;

import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The files that a request concerns, read.
 *
 * @param root the folder that machine-readable reports give paths from
 * @param documents every file that holds CQL, in path order
 * @param reported those of them to report on
 * @param problems files that could not be read, one line each
 */
public record Project(
        Request request, Path root, List<Document> documents, List<Document> reported, List<String> problems) {
    public static Project load(Request request) {
        Map<Path, Document> documents = new TreeMap<>();
        List<String> problems = new ArrayList<>();
        Set<Path> reportedPaths = find(request, request.paths());
        Set<Path> all = find(request, request.schemaPaths());
        all.addAll(reportedPaths);
        List<Document> reported = new ArrayList<>();
        for (Path path : all) {
            String name = request.workingDirectory().relativize(path).toString().replace('\\', '/');
            try {
                SourceFile file = new SourceFile(name, request.files().read(path));
                if (file.text().indexOf(0) >= 0) {
                    problems.add(name + " is not a text file");
                    continue;
                }
                Document document = new Document(path, file, List.of(Script.of(file)));
                documents.put(path, document);
                if (reportedPaths.contains(path)) {
                    reported.add(document);
                }
            } catch (IOException e) {
                problems.add(UserError.of("read", name, e).line());
            }
        }
        return new Project(
                request, request.workingDirectory(), new ArrayList<>(documents.values()), reported, problems);
    }

    private static Set<Path> find(Request request, List<Path> paths) {
        Set<Path> found = new TreeSet<>();
        for (Path given : paths) {
            Path path = request.workingDirectory().resolve(given).normalize();
            if (Files.isRegularFile(path) || request.files().buffers().containsKey(path)) {
                found.add(path);
                continue;
            }
            try (Stream<Path> files = Files.walk(path)) {
                files.filter(file -> file.toString().endsWith(".cql")).forEach(found::add);
            } catch (IOException e) {
                throw UserError.of("read", given, e);
            }
        }
        return found;
    }
}
