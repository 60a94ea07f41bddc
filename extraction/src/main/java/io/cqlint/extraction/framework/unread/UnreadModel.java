package io.cqlint.extraction.framework.unread;

import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.framework.unread.UnreadLibrary.Sign;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** A file that declares tables for a mapper which is not read, and which can create or alter them. Only its words are known. */
public final class UnreadModel {
    /**
     * @param library what some file of the project has, since a model may import nothing
     * @param model what a file with a model has
     */
    private record Mapper(Sign library, Sign model) {}

    private static final List<Mapper> MAPPERS = List.of(
            new Mapper(UnreadLibraries.ACHILLES, new Sign(List.of("archinnov"), "@(?:Table|Entity)\\b")),
            new Mapper(
                    UnreadLibraries.PHANTOM,
                    new Sign(List.of("Table", "CassandraTable"), "\\bextends (?:Cassandra)?Table\\[")),
            new Mapper(
                    UnreadLibraries.CHARYBDIS,
                    new Sign(List.of("charybdis_model", "charybdis_view_model"), "#\\[charybdis_")),
            new Mapper(
                    UnreadLibraries.EXPRESS_CASSANDRA,
                    new Sign(
                            List.of("fields", "Entity"),
                            "(?s)\\A(?=.*\\bfields[\"']?\\s*+:\\s*+\\{).*\\bkey[\"']?\\s*+:\\s*+\\[|\\A(?=.*express-cassandra).*@Entity\\b")));

    private final Path path;
    private final Set<String> words;

    private UnreadModel(Source source) {
        this.path = source.path();
        // express-cassandra calls the table of `userModel.js` user.
        String named = String.valueOf(path.getFileName()).replaceFirst("(?:Model)?\\.\\w+$", "");
        this.words = Arrays.stream((named + " " + source.file().text()).split("\\W+", -1))
                .map(UnreadModel::folded)
                .collect(Collectors.toUnmodifiableSet());
    }

    public static List<UnreadModel> in(List<Source> project) {
        List<Mapper> used = MAPPERS.stream()
                .filter(mapper -> project.stream().anyMatch(mapper.library()::isIn))
                .toList();
        return project.stream()
                .filter(source ->
                        used.stream().anyMatch(mapper -> mapper.model().isIn(source)))
                .map(UnreadModel::new)
                .toList();
    }

    public Path path() {
        return path;
    }

    /** Whether it may declare a table or a column of this name, under any naming strategy. */
    public boolean mentions(String name) {
        return words.contains(folded(name));
    }

    private static String folded(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
