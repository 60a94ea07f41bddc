package io.cqlint.workspace.schema;

import io.cqlint.workspace.files.FileKind;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The tables that are created in a folder's files of no known kind, such as a script that has lost its extension. */
final class UnreadNeighbours {
    private static final Pattern CREATE = Pattern.compile(
            "(?i)create\\s++(?:table|columnfamily)\\s++(?:if\\s++not\\s++exists\\s++)?(?:\\w++\\.)?\"?(\\w++)\"?\\s*+\\(");
    private static final int MAX_FILES = 50;
    private static final int MAX_BYTES = 1 << 18;

    private final Map<Path, Set<String>> tablesByFolder = new ConcurrentHashMap<>();

    boolean create(String table, Path folder) {
        return tablesByFolder.computeIfAbsent(folder, UnreadNeighbours::read).contains(table.toLowerCase(Locale.ROOT));
    }

    private static Set<String> read(Path folder) {
        List<Path> unread = FileSnapshot.DISK.entriesOf(folder).stream()
                .filter(file -> FileKind.of(Folders.name(file)) == null && FileSnapshot.DISK.isFile(file))
                .limit(MAX_FILES)
                .toList();
        Set<String> created = new HashSet<>();
        for (Path file : unread) {
            try {
                CREATE.matcher(FileSnapshot.DISK.beginning(file, MAX_BYTES))
                        .results()
                        .forEach(match -> created.add(match.group(1).toLowerCase(Locale.ROOT)));
            } catch (IOException e) {
                // A file that cannot be read shows nothing.
            }
        }
        return created;
    }
}
