package io.cqlint.extraction;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.work.Workers;
import io.cqlint.extraction.code.index.Modules;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.index.SourceText;
import io.cqlint.extraction.code.index.Sources;
import io.cqlint.extraction.framework.Framework;
import io.cqlint.extraction.framework.unread.UnreadModel;
import io.cqlint.extraction.language.Languages;
import io.cqlint.extraction.reach.Reach;
import io.cqlint.extraction.reach.ReachSearch;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The statements in a project's source files. Immutable; this is the package's entry point. */
public final class SourceCode {

    private static final int WORTH_THREADS = 8;
    private static final String NO_LIBRARY = "the parser for its language does not load on this system";

    /** In path order. */
    private final List<Source> sources;

    private final Map<Source, FileExtraction.Result> results = new HashMap<>();
    private final Map<Path, String> problems = new TreeMap<>();
    private final Map<String, String> tableNames;
    private final Function<Path, String> otherFiles;
    private final Sources index;
    private @Nullable String linkFailure;

    /** @param kept results that still hold */
    private SourceCode(
            List<Source> sources,
            Map<Source, FileExtraction.Result> kept,
            Map<String, String> tableNames,
            Function<Path, String> otherFiles) {
        this.otherFiles = otherFiles;
        this.sources = sources;
        this.tableNames = tableNames;
        results.putAll(kept);
        this.index = new Sources(sources);
        List<Framework> used = sources.isEmpty() ? List.of() : Frameworks.usedIn(sources);
        List<Source> pending = new ArrayList<>();
        for (Source source : sources) {
            if (!kept.containsKey(source) && FileExtraction.concerns(source, used)) {
                pending.add(source);
            }
        }
        if (!pending.isEmpty()) {
            // The files with most statements go first, so that no core is left to finish one alone.
            pending.sort(Comparator.comparingInt(source -> -source.starts().size()));
            Workers.map(pending, pending.size() > 2, source -> extract(index, source, used));
        }
    }

    /**
     * @param root the folder whose own name says nothing about the files in it
     * @param tableNames tables by the run-time expression that stands for each
     * @param read gives an empty file for one that cannot be read
     */
    public static SourceCode read(
            Path root, Collection<Path> paths, Map<String, String> tableNames, Function<Path, SourceFile> read) {
        return read(root, paths, tableNames, path -> SourceText.of(read.apply(path)), unused -> "");
    }

    /** @param otherFiles gives the text of a build file, or nothing if there is none */
    public static SourceCode read(
            Path root,
            Collection<Path> paths,
            Map<String, String> tableNames,
            Function<Path, SourceText> read,
            Function<Path, String> otherFiles) {
        List<Path> sorted = new ArrayList<>(paths);
        Collections.sort(sorted);
        List<Source> sources =
                Workers.map(sorted, sorted.size() > WORTH_THREADS, path -> source(root, path, read, otherFiles));
        return new SourceCode(sources, Map.of(), tableNames, otherFiles);
    }

    private static Source source(
            Path root, Path path, Function<Path, SourceText> read, Function<Path, String> otherFiles) {
        String relative = relativeName(root, path);
        return new Source(
                path,
                relative,
                Objects.requireNonNull(Languages.of(relative)),
                read.apply(path),
                () -> read.apply(path).decoded(),
                otherFiles);
    }

    /** With forward slashes. A file outside the root goes by its name alone. */
    private static String relativeName(Path root, Path path) {
        String above = root.getParent() == null ? root.toString() : root + File.separator;
        String whole = path.toString();
        return whole.startsWith(above)
                ? whole.substring(above.length()).replace('\\', '/')
                : String.valueOf(path.getFileName());
    }

    /** With one file changed or added. Only it, and the files that looked up a name that it has or had, are read again. */
    public SourceCode with(Path root, Path path, SourceFile file) {
        Source now = source(root, path, unused -> SourceText.of(file), otherFiles);
        List<Source> changed = new ArrayList<>(sources);
        int position = Collections.binarySearch(changed, now, Comparator.comparing(Source::path));
        Source before = position < 0 ? null : changed.remove(position);
        changed.add(position < 0 ? -position - 1 : position, now);
        Map<Source, FileExtraction.Result> kept = new HashMap<>(results);
        kept.remove(before);
        kept.values()
                .removeIf(result -> result.questions().concern(now)
                        || (before != null && result.questions().concern(before)));
        return new SourceCode(changed, kept, tableNames, otherFiles);
    }

    private Source extract(Sources all, Source source, List<Framework> used) {
        try {
            FileExtraction.Result result = FileExtraction.run(all, source, used, tableNames);
            synchronized (results) {
                results.put(source, result);
            }
        } catch (LinkageError e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            String reason = "source code is not read, because tree-sitter's native library does not load here: "
                    + cause.getMessage();
            List<Gap> skipped = List.of(Gap.query(new Location(source.file(), 0, 0), NO_LIBRARY));
            synchronized (results) {
                results.put(
                        source,
                        new FileExtraction.Result(
                                List.of(), skipped, List.of(), Database.UNKNOWN, new Modules.Questions(Set.of())));
                // Later attempts only say that the first one failed.
                linkFailure = linkFailure == null || !(e instanceof NoClassDefFoundError) ? reason : linkFailure;
            }
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError e) {
            synchronized (results) {
                problems.put(
                        source.path(), "reading the queries in " + source.file().path() + " crashed: " + e);
            }
        }
        return source;
    }

    /** What kept source code from being read, one line each. */
    public List<String> problems() {
        List<String> all = new ArrayList<>(problems.values());
        if (linkFailure != null) {
            all.add(linkFailure);
        }
        return all;
    }

    public boolean mentions(String word) {
        return sources.stream().anyMatch(source -> source.mentions(word));
    }

    public List<UnreadModel> unreadModels() {
        return UnreadModel.in(sources);
    }

    /** The files that have a word and an import statement that fits a pattern. */
    public List<Path> importing(String word, Pattern statement) {
        List<Path> found = new ArrayList<>();
        for (Source source : sources) {
            if (source.mentions(word) && source.imports().anyMatch(statement)) {
                found.add(source.path());
            }
        }
        return found;
    }

    /**
     * How often the code at each offset of a file runs. It parses the files that lead there, so ask only where it matters.
     *
     * @param isOneOff whether a function's name or a file's path says that an operator runs it
     */
    public IntFunction<Reach> reachIn(Path path, Predicate<String> isOneOff) {
        for (Source source : sources) {
            if (linkFailure == null && source.path().equals(path)) {
                return new ReachSearch(index, source, isOneOff)::at;
            }
        }
        return offset -> Reach.OFTEN;
    }

    /** The files that hold statements or skipped ones, in path order. */
    public List<ExtractedFile> files() {
        return results.isEmpty() ? List.of() : new Assembly(sources, results).files();
    }
}
