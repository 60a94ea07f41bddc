package io.cqlint.grammar.parser;

import io.cqlint.grammar.parser.CqlParser.StatementContext;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Runs the generated parser over one statement and stops at the first token that does not fit. */
final class Recognizer extends CqlParser {
    /** Each level of brackets takes up to five rules. */
    private static final int MAX_RULE_DEPTH = 5 * Limits.MAX_NESTING + 16;

    /** The token at {@code index} does not fit; one of {@code expected} would have. */
    static final class Mismatch extends RuntimeException {
        final int index;
        final transient IntervalSet expected;

        Mismatch(int index, IntervalSet expected) {
            super(null, null, false, false);
            this.index = index;
            this.expected = expected;
        }
    }

    private int depth;
    private boolean explaining;
    private IntervalSet passedOver = new IntervalSet();
    private int passedOverAt;

    Recognizer(Tokens tokens) {
        super(tokens);
        setBuildParseTree(false);
        removeErrorListeners();
        setErrorHandler(new StopAtFirstError());
    }

    /** Tries the fast prediction mode first. Only a failure pays for full context and for tracking what was expected. */
    StatementContext recognize(Tokens tokens) {
        try {
            return run(tokens, PredictionMode.SLL);
        } catch (Mismatch e) {
            return run(tokens, PredictionMode.LL);
        }
    }

    private StatementContext run(Tokens tokens, PredictionMode mode) {
        setTokenStream(tokens);
        tokens.seek(tokens.from());
        setState(-1);
        getInterpreter().setPredictionMode(mode);
        explaining = mode == PredictionMode.LL;
        passedOverAt = -1;
        depth = 0;
        return statement();
    }

    @Override
    public void enterRule(ParserRuleContext context, int state, int rule) {
        super.enterRule(context, state, rule);
        depth++;
    }

    @Override
    public void enterOuterAlt(ParserRuleContext context, int alternative) {
        if (depth > MAX_RULE_DEPTH) {
            throw new SyntaxException(Limits.tooDeep(Nodes.span(getCurrentToken())));
        }
    }

    @Override
    public void exitRule() {
        super.exitRule();
        depth--;
    }

    private Mismatch mismatch(Token offending) {
        int index = _input.index();
        // Prediction may have looked ahead before it gave up.
        while (_input.get(index).getStartIndex() < offending.getStartIndex()) {
            index++;
        }
        IntervalSet expected = new IntervalSet();
        if (explaining && index == _input.index()) {
            expected.addAll(getExpectedTokens());
            if (passedOverAt == index) {
                expected.addAll(passedOver);
            }
        }
        return new Mismatch(index, expected);
    }

    private final class StopAtFirstError extends DefaultErrorStrategy {
        @Override
        public void reportError(Parser parser, RecognitionException e) {
            throw mismatch(e.getOffendingToken());
        }

        @Override
        public Token recoverInline(Parser parser) {
            throw mismatch(getCurrentToken());
        }

        @Override
        public void reportMatch(Parser parser) {}

        /** Called before each optional part, so it sees the alternatives that the parser passes over. */
        @Override
        public void sync(Parser parser) {
            if (!explaining) {
                return;
            }
            if (passedOverAt != _input.index()) {
                passedOver = new IntervalSet();
                passedOverAt = _input.index();
            }
            passedOver.addAll(getATN().nextTokens(getATN().states.get(getState())));
        }
    }
}
