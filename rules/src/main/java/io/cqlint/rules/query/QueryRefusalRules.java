package io.cqlint.rules.query;

import io.cqlint.rules.Rule;
import java.util.List;

/** The refusals of SELECT, INSERT, UPDATE, DELETE and batches, and those that any statement can meet. */
public final class QueryRefusalRules {
    private QueryRefusalRules() {}

    public static List<Rule> all() {
        return List.of(
                new SyntaxErrorRule(),
                new UnknownTable(),
                new UnknownColumn(),
                new EntityMismatch(),
                new InvalidRestriction(),
                new IncompleteKey(),
                new TypeMismatch(),
                new InvalidFunctionCall(),
                new InvalidSelector(),
                new InvalidDistinct(),
                new InvalidGroupBy(),
                new InvalidLimit(),
                new InvalidVectorSearch(),
                new StaticColumnByRow(),
                new InvalidAssignment(),
                new InvalidCounterWrite(),
                new InvalidCondition(),
                new InvalidWriteOption(),
                new InvalidBatch(),
                new WriteToView());
    }
}
