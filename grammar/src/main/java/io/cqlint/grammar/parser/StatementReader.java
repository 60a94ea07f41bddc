package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.COMMA;
import static io.cqlint.grammar.parser.CqlLexer.K_APPLY;
import static io.cqlint.grammar.parser.CqlLexer.K_BATCH;
import static io.cqlint.grammar.parser.CqlLexer.K_BEGIN;

import io.cqlint.grammar.parser.CqlParser.StatementContext;
import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Dependence;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.grammar.tree.Statement.Opaque;
import io.cqlint.grammar.tree.Statement.Truncate;
import io.cqlint.grammar.tree.Statement.Unread;
import io.cqlint.grammar.tree.Statement.Use;
import io.cqlint.grammar.tree.SyntaxError;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the tokens at the start of a run into one statement, and finds where the next begins if that fails. */
final class StatementReader {
    /** {@code next} is the index of the first token that is not part of this statement. */
    record Reading(
            Statement tree,
            @Nullable SyntaxError error,
            boolean incomplete,
            List<Construct.Usage> constructs,
            int next,
            @Nullable Reading variant) {

        Reading(
                Statement tree,
                @Nullable SyntaxError error,
                boolean incomplete,
                List<Construct.Usage> constructs,
                int next) {
            this(tree, error, incomplete, constructs, next, null);
        }
    }

    private static final int MAX_HOLES_DROPPED = 16;

    private final boolean openEnded;
    private @Nullable Recognizer recognizer;
    private @Nullable Map<Integer, Dependence> watched;

    StatementReader(boolean openEnded) {
        this.openEnded = openEnded;
    }

    /** @param values if set, it gets what depends on each literal, by the literal's offset */
    Reading read(Tokens tokens, @Nullable Map<Integer, Dependence> values) {
        watched = values;
        try {
            return build(tokens, openEnded, tokens.to());
        } catch (Recognizer.Mismatch mismatch) {
            Reading plain = recover(tokens, mismatch);
            Reading variant = plain.tree() == Opaque.SHELL
                    ? null
                    : VariantReader.read(this, tokens.until(plain.next()), mismatch.index, openEnded);
            return new Reading(
                    plain.tree(), plain.error(), plain.incomplete(), plain.constructs(), plain.next(), variant);
        }
    }

    Reading build(Tokens tokens, boolean incomplete, int next) {
        if (recognizer == null) {
            recognizer = new Recognizer(tokens);
        }
        Nodes nodes = new Nodes(tokens.text(), incomplete, watched);
        try {
            Statement tree = tree(recognizer.recognize(tokens), nodes);
            int second = tokens.from() + 1;
            if (tokens.type(second) == CqlLexer.K_KEYSPACE
                    && tokens.word(second).equals("schema")) {
                nodes.note(Construct.SCHEMA_KEYWORD, Nodes.span(tokens.get(second)));
            }
            return new Reading(tree, null, nodes.incomplete(), nodes.constructs(), next);
        } catch (SyntaxException e) {
            Tokens own = tokens.until(Math.min(next, tokens.to()));
            int hole = own.indexOf(CqlLexer.HOLE);
            boolean certain = e.error.pastLimit()
                    || (!incomplete
                            && (hole < 0
                                    || tokens.get(hole).start() > e.error.span().end() + 1));
            return unread(own, certain ? e.error : null, next);
        }
    }

    private static Statement tree(StatementContext node, Nodes nodes) {
        if (node.query != null) {
            return new QueryBuilder(nodes).select(node.query);
        }
        if (node.change != null) {
            return new QueryBuilder(nodes).write(node.change);
        }
        if (node.batched != null) {
            return new QueryBuilder(nodes).batch(node.batched);
        }
        if (node.used != null) {
            return new Use(nodes.name(node.used));
        }
        if (node.truncated != null) {
            return new Truncate(nodes.name(node.truncated));
        }
        DefinitionBuilder definitions = new DefinitionBuilder(nodes);
        if (node.created != null) {
            return definitions.create(node.created);
        }
        if (node.altered != null) {
            return definitions.alter(node.altered);
        }
        if (node.dropped != null) {
            return definitions.drop(node.dropped);
        }
        return new RoleBuilder(nodes).accessControl(node.access);
    }

    private Reading recover(Tokens run, Recognizer.Mismatch mismatch) {
        int first = run.from();
        boolean shell = StatementHeads.isShellCommand(run.get(first));
        int next = nextStatement(run, shell ? first + 1 : Math.max(mismatch.index, first + 1), shell);
        Tokens tokens = run.until(next);
        if (shell) {
            return new Reading(Opaque.SHELL, null, false, List.of(), next);
        }
        if (mismatch.index > first
                && mismatch.index < run.to()
                && mismatch.expected.contains(CqlLexer.EOF)
                && startsAnother(run, mismatch.index)) {
            Reading whole = build(run.until(mismatch.index), false, mismatch.index);
            SyntaxError error =
                    whole.error() != null ? whole.error() : Habits.missingSemicolon(run.get(mismatch.index - 1));
            return new Reading(whole.tree(), error, whole.incomplete(), whole.constructs(), mismatch.index);
        }
        int hole = tokens.indexOf(CqlLexer.HOLE);
        if (hole >= 0 && hole <= mismatch.index) {
            return aroundHoles(tokens, mismatch.index, next);
        }
        if (openEnded && mismatch.index >= next) {
            Reading before = beginning(tokens, next, next);
            return before != null ? before : unread(tokens, null, next);
        }
        return unread(tokens, Habits.explain(tokens, mismatch.index, mismatch.expected), next);
    }

    private static boolean startsAnother(Tokens run, int at) {
        return StatementHeads.startsStatement(run, at)
                || (run.startsLine(at) && StatementHeads.isShellCommand(run.get(at)));
    }

    /** The first token from {@code start} on that begins both a line and a statement. */
    private static int nextStatement(Tokens run, int start, boolean afterShellCommand) {
        if (run.spells(run.from(), "begin", "transaction")) {
            return run.to();
        }
        boolean batch = run.type(run.from()) == K_BEGIN;
        if (batch) {
            for (int at = start; at < run.to(); at++) {
                if (run.type(at) == K_BATCH && run.type(at - 1) == K_APPLY) {
                    return at + 1;
                }
            }
        }
        for (int at = start; at < run.to(); at++) {
            if (run.startsLine(at)
                    && (afterShellCommand ? startsAnother(run, at) : StatementHeads.startsStatement(run, at))
                    && !(batch && StatementHeads.isWrite(run.type(at)))) {
                return at;
            }
        }
        return run.to();
    }

    /** A hole can stand for a clause as well as for a name or a value. Reads what is left without such holes. */
    private Reading aroundHoles(Tokens tokens, int stuckAt, int next) {
        Tokens rest = tokens;
        int at = stuckAt;
        for (int dropped = 0; dropped < MAX_HOLES_DROPPED; dropped++) {
            // In `(a, HOLE b)` the hole passes for an item, and the parser sticks at the token after it.
            int spare = rest.type(at) != CqlLexer.HOLE && rest.type(at - 2) == COMMA ? at - 1 : at;
            if (rest.type(spare) != CqlLexer.HOLE || spare <= rest.from()) {
                break;
            }
            rest = rest.without(spare);
            try {
                Reading reading = build(rest, true, rest.to());
                return new Reading(reading.tree(), null, true, reading.constructs(), next);
            } catch (Recognizer.Mismatch mismatch) {
                at = mismatch.index;
            }
        }
        int hole = stuckAt;
        while (tokens.type(hole) != CqlLexer.HOLE) {
            hole--;
        }
        Reading before = beginning(tokens, hole, next);
        return before != null ? before : unread(tokens, null, next);
    }

    /** The tokens before {@code end}, less a few that lead into what follows, if they make a statement. */
    @Nullable
    Reading beginning(Tokens tokens, int end, int next) {
        for (int cut = end; cut > tokens.from() && cut > end - 5; cut--) {
            try {
                Reading reading = build(tokens.until(cut), true, next);
                if (!(reading.tree() instanceof Unread)) {
                    return reading;
                }
            } catch (Recognizer.Mismatch mismatch) {
                if (mismatch.index < cut) {
                    return null;
                }
            }
        }
        return null;
    }

    private static Reading unread(Tokens tokens, @Nullable SyntaxError error, int next) {
        return new Reading(StatementHeads.unread(tokens), error, false, List.of(), next);
    }
}
