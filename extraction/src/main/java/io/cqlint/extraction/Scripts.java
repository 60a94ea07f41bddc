package io.cqlint.extraction;

import io.cqlint.analysis.source.HostCall;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceMap;
import io.cqlint.extraction.code.flow.Destination;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.framework.Markers;
import io.cqlint.extraction.splice.InputSearch;
import io.cqlint.extraction.text.StatementText;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Makes the scripts that analysis reads from texts. */
final class Scripts {
    private static final Pattern ENDS_IN_HOLE = Pattern.compile(Cql.HOLE + "\\w*+[\\s;]*+$");
    private static final Pattern BEFORE_VALUE =
            Pattern.compile("(?i)(?:[-+=<>(\\[{,:]|\\b(?:IN|CONTAINS|KEY|LIKE|JSON))\\s*+$");
    private static final int LOOK_BEHIND = 60;

    private Scripts() {}

    static Script of(
            Text text,
            InputSearch inputs,
            Destination destination,
            List<Location> comments,
            List<HostCall> calls,
            Script.Proof proof) {
        List<SourceMap.Piece> map = new ArrayList<>();
        List<Script.SplicedValue> spliced = new ArrayList<>();
        // Lists of DDL are run in a loop. Of those statements, only a table's is commonly added to: with its options.
        boolean extensible = !StatementText.isDefinition(text.string())
                || StatementText.createsTable(text.string())
                || !parses(text.string());
        boolean open = text.isOpen()
                || (destination.fate() == Destination.Fate.LOST && extensible)
                || ENDS_IN_HOLE.matcher(text.string()).find();
        int start = 0;
        for (Text.Piece piece : text.pieces()) {
            map.add(new SourceMap.Piece(start, piece.origin(), piece.form() == Text.Form.VERBATIM));
            if (piece.form() == Text.Form.RUN_TIME) {
                boolean quoted = Markers.isQuoted(text, start);
                boolean value = quoted || followsOperator(text.string(), start);
                spliced.add(new Script.SplicedValue(
                        new Span(start, start + 1), value ? inputs.inputOf(piece.origin(), quoted) : null));
            }
            open |= piece.form() == Text.Form.OPTIONAL && !Markers.isQuoted(text, start);
            start += piece.text().length();
        }
        Location expression = destination.expression().location();
        return new Script(
                expression.file(),
                text.string(),
                new SourceMap(map),
                new Script.Host(
                        expression, open, comments, spliced, text.isVariant() ? proof.ofVariant() : proof, calls));
    }

    /** Most holes are names of tables and keyspaces, which are not worth following through the project. */
    private static boolean followsOperator(String text, int hole) {
        return BEFORE_VALUE
                .matcher(text)
                .region(Math.max(hole - LOOK_BEHIND, 0), hole)
                .find();
    }

    /** A script that holds only a comment of the host language, for a directive that is about no one statement. */
    static Script ofComment(Location comment) {
        SourceMap map = new SourceMap(List.of(new SourceMap.Piece(0, comment, false)));
        return new Script(
                comment.file(),
                "--",
                map,
                new Script.Host(comment, false, List.of(), List.of(), new Script.Proof(true, true)));
    }

    /** Whether a text does not break off in the middle of a statement. */
    static boolean isWhole(String text) {
        ParsedStatement closed = new ScriptParser(text).next();
        ParsedStatement open = new ScriptParser(text, new Span(0, text.length()), true).next();
        return closed != null
                && open != null
                && closed.errors().size() == open.errors().size();
    }

    static boolean parses(String text) {
        ParsedStatement first = new ScriptParser(text).next();
        return first != null && !(first.tree() instanceof Statement.Unread);
    }
}
