package io.cqlint.workspace.config;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.grammar.Spelling;
import io.cqlint.workspace.files.UserError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** One table of a TOML file. Each mistake in it becomes an error with its line. */
final class Section {
    /** A string, and where it stands. */
    record Item(String text, Location at) {}

    private final SourceFile file;
    private final TomlTable table;
    private final Location start;

    private Section(SourceFile file, TomlTable table, Location start) {
        this.file = file;
        this.table = table;
        this.start = start;
    }

    static Section parse(SourceFile file) {
        TomlParseResult result = Toml.parse(file.text());
        Section top = new Section(file, result, new Location(file, 0, 0));
        if (result.hasErrors()) {
            TomlParseError first = result.errors().get(0);
            throw error(top.locate(first.position(), 0), "this is not valid TOML: " + first.getMessage());
        }
        return top;
    }

    static UserError error(Location at, String message) {
        return new UserError(at + ": " + message);
    }

    /** "unknown key `x`: did you mean `y`?". */
    static UserError unknown(Location at, String noun, String word, Collection<String> known) {
        String meant = Spelling.closest(word, known);
        return error(
                at,
                "unknown " + noun + " `" + word + "`: "
                        + (meant != null
                                ? "did you mean `" + meant + "`?"
                                : "choose from " + String.join(", ", known)));
    }

    Location start() {
        return start;
    }

    Set<String> keys() {
        return table.keySet();
    }

    Section allowing(Collection<String> known) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw unknown(at(key), "key", key, known);
            }
        }
        return this;
    }

    Location at(String key) {
        return locate(table.inputPositionOf(List.of(key)), key.length());
    }

    boolean isSection(String key) {
        return table.get(List.of(key)) instanceof TomlTable;
    }

    @Nullable
    String string(String key) {
        return value(key, String.class, "a string in quotes");
    }

    /** A string, a number or a boolean, as text. */
    String scalar(String key) {
        Object value = table.get(List.of(key));
        return value instanceof Number || value instanceof Boolean ? value.toString() : String.valueOf(string(key));
    }

    boolean flag(String key, boolean otherwise) {
        Boolean value = value(key, Boolean.class, "true or false");
        return value == null ? otherwise : value;
    }

    @Nullable
    Long number(String key) {
        Long value = value(key, Long.class, "a whole number");
        if (value != null && value < 0) {
            throw error(at(key), "`" + key + "` cannot be negative");
        }
        return value;
    }

    /** A list of strings. One string alone is a list too. */
    List<Item> items(String key) {
        if (table.get(List.of(key)) instanceof String single) {
            return List.of(new Item(single, at(key)));
        }
        TomlArray array = value(key, TomlArray.class, "a list of strings");
        List<Item> items = new ArrayList<>();
        for (int i = 0; array != null && i < array.size(); i++) {
            if (!(array.get(i) instanceof String text)) {
                throw error(at(key), "`" + key + "` must be a list of strings");
            }
            items.add(new Item(text, locate(array.inputPositionOf(i), text.length() + 2)));
        }
        return items;
    }

    List<String> strings(String key) {
        List<String> strings = new ArrayList<>();
        for (Item item : items(key)) {
            strings.add(item.text());
        }
        return strings;
    }

    /** Empty if it is absent. */
    Section section(String key) {
        TomlTable inner = value(key, TomlTable.class, "a table, written `[" + key + "]`");
        return new Section(file, inner == null ? table.getTableOrEmpty(List.of(key)) : inner, at(key));
    }

    List<Section> sections(String key) {
        String expected = "a list of tables, each written `[[" + key + "]]`";
        TomlArray array = value(key, TomlArray.class, expected);
        List<Section> sections = new ArrayList<>();
        for (int i = 0; array != null && i < array.size(); i++) {
            if (!(array.get(i) instanceof TomlTable inner)) {
                throw error(at(key), "`" + key + "` must be " + expected);
            }
            sections.add(new Section(file, inner, locate(array.inputPositionOf(i), 0)));
        }
        return sections;
    }

    private <T> @Nullable T value(String key, Class<T> type, String expected) {
        Object value = table.get(List.of(key));
        if (value != null && !type.isInstance(value)) {
            throw error(at(key), "`" + key + "` must be " + expected);
        }
        return type.cast(value);
    }

    private Location locate(@Nullable TomlPosition position, int length) {
        if (position == null) {
            return start;
        }
        int line = Math.min(position.line(), file.lineCount());
        int offset = Math.min(file.lineStart(line) + position.column() - 1, file.lineEnd(line));
        return new Location(file, offset, Math.min(offset + length, file.lineEnd(line)));
    }
}
