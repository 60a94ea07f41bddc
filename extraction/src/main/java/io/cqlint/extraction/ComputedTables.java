package io.cqlint.extraction;

import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.index.Modules;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.text.StatementText;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives a name to a table whose real one is computed at run time, so that a file's queries can be checked against the
 * file's own {@code CREATE TABLE}. The same unknown expression stands for the same table.
 */
final class ComputedTables {

    private final Source source;
    private final Modules modules;
    private final Names names;
    /** The texts that create each computed table. Only one that is created in a single way gets a name. */
    private final Map<List<Object>, Set<String>> created = new HashMap<>();

    private final Map<List<Object>, String> given = new HashMap<>();

    ComputedTables(Source source, Modules modules, Names names, List<Text> statements) {
        this.source = source;
        this.modules = modules;
        this.names = names;
        for (Text statement : statements) {
            Text table = computedName(statement);
            if (table != null && StatementText.createsTable(statement.string())) {
                created.computeIfAbsent(identity(table), key -> new HashSet<>()).add(statement.string());
            }
        }
    }

    /** The statement with its table's stand-in name, if it has one. */
    Text named(Text statement) {
        Text table = created.isEmpty() ? null : computedName(statement);
        Span span = table == null ? null : StatementText.table(statement.string());
        if (table == null
                || span == null
                || created.getOrDefault(identity(table), Set.of()).size() != 1) {
            return statement;
        }
        Location origin = table.pieces().stream()
                .filter(Text.Piece::isHole)
                .findFirst()
                .orElseThrow()
                .origin();
        String name = given.computeIfAbsent(identity(table), key -> standIn(origin));
        // Placed where the name starts in the statement's own literal, since the expression may lie in another file.
        Location before = statement.slice(0, span.start()).pieces().stream()
                .filter(piece -> !piece.isHole() && !piece.text().equals("."))
                .reduce((first, last) -> last)
                .orElseThrow()
                .origin();
        Text renamed = Text.derived(name, new Location(before.file(), before.end(), before.end()));
        return Text.concat(List.of(
                statement.slice(0, span.start()),
                renamed,
                statement.slice(span.end(), statement.string().length())));
    }

    private String standIn(Location expression) {
        String name = StatementText.standInName(source.relativePath(), expression.text());
        return given.containsValue(name) ? name + given.size() : name;
    }

    private static @Nullable Text computedName(Text statement) {
        Span span = StatementText.table(statement.string());
        Text table = span == null ? null : statement.slice(span.start(), span.end());
        // A literal may hold the hole's own character, so the pieces decide and not the text.
        return table == null
                        || table.pieces().stream().noneMatch(Text.Piece::isHole)
                        || table.pieces().stream().anyMatch(piece -> piece.form() == Text.Form.OPTIONAL)
                ? null
                : table;
    }

    private List<Object> identity(Text table) {
        List<Object> identity = new ArrayList<>();
        for (Text.Piece piece : table.pieces()) {
            if (!piece.isHole()) {
                identity.add(piece.text());
                continue;
            }
            Node node = modules.nodeAt(piece.origin());
            Node reference = node.parent().is(Kind.MEMBER) ? node.parent() : node;
            Variable variable = node.is(Kind.NAME) ? names.find(reference) : null;
            boolean field = variable == null
                    && reference.is(Kind.MEMBER)
                    && piece.origin().text().matches("[\\w.]++");
            identity.add(
                    variable != null
                            ? variable.declaration()
                            : field ? piece.origin().text() : piece.origin());
        }
        return identity;
    }
}
