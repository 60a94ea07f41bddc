package io.cqlint.extraction;

import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.text.StatementText;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Span;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in a table whose name is known only at run time, where a directive or the configuration says which it is. */
final class StatedTables {
    private static final class Patterns {
        static final Pattern DIRECTIVE = Pattern.compile("cqlint:\\s*+table\\s*+=\\s*+(" + Cql.TABLE_NAME + ")");
    }

    private StatedTables() {}

    /** @param configured tables by the expression that stands for each */
    static Text named(Text statement, List<Location> comments, Map<String, String> configured) {
        Span span = statement.isKnown() || (comments.isEmpty() && configured.isEmpty())
                ? null
                : StatementText.table(statement.string());
        Text written = span == null ? Text.EMPTY : statement.slice(span.start(), span.end());
        List<Text.Piece> holes =
                written.pieces().stream().filter(Text.Piece::isHole).toList();
        if (span == null || holes.isEmpty()) {
            return statement;
        }
        Location expression = holes.get(0).origin();
        String name = written.string().length() == 1 ? configured.get(expression.text()) : null;
        for (Location comment : comments) {
            Matcher directive = Patterns.DIRECTIVE.matcher(comment.text());
            name = directive.find() ? directive.group(1) : name;
        }
        if (name == null) {
            return statement;
        }
        boolean hasKeyspace = statement.string().startsWith(".", span.start() - 1);
        return Text.concat(List.of(
                statement.slice(0, span.start()),
                Text.derived(hasKeyspace ? name.substring(name.indexOf('.') + 1) : name, expression),
                statement.slice(span.end(), statement.string().length())));
    }
}
