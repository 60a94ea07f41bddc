package io.cqlint.analysis.suggest;

/**
 * The answer to "which table serves this query?".
 *
 * @param cql a script: statements to run, with the explanation in comments
 */
public record Suggestion(Outcome outcome, String cql) {
    public enum Outcome {
        /** The table that the query names. */
        SAME_TABLE,
        EXISTING_TABLE,
        NEW_TABLE,
        /** No single table can; the script holds only comments. */
        NONE
    }
}
