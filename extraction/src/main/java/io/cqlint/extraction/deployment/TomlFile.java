package io.cqlint.extraction.deployment;

import io.cqlint.analysis.source.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** The strings of a TOML file. */
final class TomlFile {
    private final SourceFile file;
    private final Snippets found;

    private TomlFile(SourceFile file, Snippets found) {
        this.file = file;
        this.found = found;
    }

    static void read(SourceFile file, Snippets found) {
        TomlParseResult top = Toml.parse(file.text());
        if (top.hasErrors()) {
            found.addUnreadable("it does not read as TOML");
        } else {
            new TomlFile(file, found).visit("", top, null);
        }
    }

    /** @param position that of a value's key, or of an item itself */
    private void visit(String key, @Nullable Object value, @Nullable TomlPosition position) {
        if (value instanceof TomlTable table) {
            for (String name : table.keySet()) {
                visit(key + "." + name, table.get(List.of(name)), table.inputPositionOf(List.of(name)));
            }
        } else if (value instanceof TomlArray array) {
            for (int i = 0; i < array.size(); i++) {
                visit(key, array.get(i), array.inputPositionOf(i));
            }
        } else if (value instanceof String text && position != null) {
            int start = file.lineStart(position.line()) + position.column() - 1;
            while (start < file.text().length() && "\"'".indexOf(file.text().charAt(start)) < 0) {
                start++;
            }
            found.addValue(key, Alignment.of(text, file, start));
        }
    }
}
