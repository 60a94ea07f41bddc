package io.cqlint.analysis.source;

import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * CQL text to analyze: a whole file, or a statement spliced together from source code.
 *
 * @param host for a statement in source code, what surrounds it there
 */
public record Script(
        SourceFile file,
        String text,
        SourceMap map,
        @Nullable Host host) {
    /**
     * @param expression the code that yields the statement
     * @param openEnded the program may append more clauses
     * @param comments the host language's comments that belong to it
     */
    public record Host(Location expression, boolean openEnded, List<Location> comments) {}

    public static Script of(SourceFile file) {
        Location whole = new Location(file, 0, file.text().length());
        return new Script(file, file.text(), new SourceMap(List.of(new SourceMap.Piece(0, whole, true))), null);
    }

    public Location locate(Span span) {
        return map.locate(span);
    }

    public ScriptParser parser() {
        return parser(new Span(0, text.length()));
    }

    /** @param part begins and ends between statements */
    public ScriptParser parser(Span part) {
        return new ScriptParser(text, part, host != null && host.openEnded());
    }
}
