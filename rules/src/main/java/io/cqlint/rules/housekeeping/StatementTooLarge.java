package io.cqlint.rules.housekeeping;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.grammar.parser.Limits;
import io.cqlint.grammar.tree.SyntaxError;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;

final class StatementTooLarge extends Rule implements Rule.OnStatement {
    StatementTooLarge() {
        super(new RuleInfo(
                "statement-too-large",
                Category.HOUSEKEEPING,
                Level.WARNING,
                "A statement past cqlint's limits of size or nesting, which was not checked.",
                "cqlint reads statements of up to " + Limits.MAX_TOKENS + " tokens, nested up to " + Limits.MAX_NESTING
                        + " levels deep, with as many operators\nin one chain. The rest of the file is still checked.\n",
                "SELECT 0" + "+1".repeat(Limits.MAX_NESTING + 1) + " FROM system.local;\n",
                "SELECT now() FROM system.local;\n"));
    }

    @Override
    public void check(StatementFacts facts, Reporter reporter) {
        for (SyntaxError error : facts.parsed().errors()) {
            if (error.pastLimit()) {
                reporter.draft(facts.locate(error.span()), "This statement was not checked: " + error.message())
                        .help(error.help())
                        .report();
            }
        }
    }
}
