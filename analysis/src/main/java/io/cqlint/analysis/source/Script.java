package io.cqlint.analysis.source;

import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * CQL text to analyze: a whole file, or a statement spliced together from source code.
 *
 * @param host for a statement in source code, what surrounds it there
 * @param generated set if an object mapper writes the text
 */
public record Script(
        SourceFile file,
        String text,
        SourceMap map,
        @Nullable Host host,
        @Nullable Generated generated) {
    public Script(SourceFile file, String text, SourceMap map, @Nullable Host host) {
        this(file, text, map, host, null);
    }

    public Script generatedBy(@Nullable Generated origin) {
        return new Script(file, text, map, host, origin);
    }
    /**
     * @param expression the code that yields the statement
     * @param openEnded the program may append more clauses
     * @param comments the host language's comments that belong to it
     * @param runTimeValues the holes of the text that the program fills with data
     * @param calls what the program binds to it, and reads from its result
     */
    public record Host(
            Location expression,
            boolean openEnded,
            List<Location> comments,
            List<SplicedValue> runTimeValues,
            Proof proof,
            List<HostCall> calls) {
        public Host(
                Location expression,
                boolean openEnded,
                List<Location> comments,
                List<SplicedValue> runTimeValues,
                Proof proof) {
            this(expression, openEnded, comments, runTimeValues, proof, List.of());
        }
    }

    /** @param input where a user or a library's caller supplies it as text, if nothing on the way is seen to check or escape it */
    public record SplicedValue(Span span, @Nullable Location input) {}

    /**
     * What the source code shows about a string.
     *
     * @param surelyCql it has words that only CQL has, or comes from an API that takes nothing else
     * @param reachesServer nothing changes it on its way to Cassandra, so a syntax error in it is real
     * @param handedToSession it goes as written to something that is known to be a Cassandra session
     * @param soleUse it is a whole literal with nothing spliced in, and this is its only use
     * @param variant this is one of several statements that the same code builds, depending on the branches that it
     *     takes
     */
    public record Proof(
            boolean surelyCql, boolean reachesServer, boolean handedToSession, boolean soleUse, boolean variant) {
        public Proof(boolean surelyCql, boolean reachesServer, boolean handedToSession, boolean soleUse) {
            this(surelyCql, reachesServer, handedToSession, soleUse, false);
        }

        public Proof ofVariant() {
            return new Proof(surelyCql, reachesServer, handedToSession, false, true);
        }

        public Proof(boolean surelyCql, boolean reachesServer) {
            this(surelyCql, reachesServer, false, false);
        }
    }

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
