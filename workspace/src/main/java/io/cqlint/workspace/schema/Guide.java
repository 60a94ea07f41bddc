package io.cqlint.workspace.schema;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.Change.AddColumns;
import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.CreateIndex;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.workspace.files.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tables, columns and indexes that one Markdown file tells its reader to create. */
final class Guide {
    /** A statement may stand in a fence, in a sentence, after a prompt or in a shell's quotes, so it ends at any of their marks. */
    private static final Pattern DDL = Pattern.compile(
            "(?i)\\b(?:alter\\s++table|create\\s++(?:table|(?:custom\\s++)?index))\\b(?:[^;`\"]++|\"\\w++\")*+");

    /** The folder that it speaks for. */
    final Path home;

    final List<ObjectName> tables = new ArrayList<>();

    /** Columns by their table. */
    final ObjectIndex<String> added = new ObjectIndex<>();

    final ObjectIndex<String> indexed = new ObjectIndex<>();

    Guide(Path root, Path file, String text) {
        home = homeOf(root, file);
        for (Matcher ddl = DDL.matcher(text); ddl.find(); ) {
            ParsedStatement parsed = new ScriptParser(ddl.group() + "\n;").nextDefinition();
            if (parsed != null) {
                add(parsed.tree());
            }
        }
    }

    boolean isEmpty() {
        return tables.isEmpty() && added.isEmpty() && indexed.isEmpty();
    }

    private void add(Statement tree) {
        if (tree instanceof CreateTable table) {
            tables.add(table(table.name()));
        } else if (tree instanceof CreateIndex index) {
            index.targets()
                    .forEach(target ->
                            indexed.add(table(index.table()), target.column().text()));
        } else if (tree instanceof Alter alter && alter.change() instanceof AddColumns add) {
            add.columns()
                    .forEach(column ->
                            added.add(table(alter.name()), column.name().text()));
        }
    }

    private static ObjectName table(QualifiedName written) {
        return ObjectName.of(ObjectKind.TABLE, written, Schema.UNNAMED);
    }

    /** A folder of documents is about the one that holds it. */
    private static Path homeOf(Path root, Path file) {
        Path home = Folders.parent(file);
        for (Path folder = home; folder.getNameCount() > root.getNameCount(); folder = Folders.parent(folder)) {
            if (Folders.lowerCaseName(folder).matches("docs?")) {
                home = Folders.parent(folder);
            }
        }
        return home;
    }
}
