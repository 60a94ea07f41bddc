package io.cqlint.analysis.suggest;

import java.util.List;

/**
 * The answer to "which tables serve these queries?".
 *
 * @param servesAll false if there is a query that no single table can serve
 * @param cql a script: statements to run, with the explanation in comments
 */
public record Suggestion(boolean servesAll, String cql) {

    /** With a paragraph of comment at the end for each text. */
    public Suggestion with(List<String> remarks) {
        ScriptText script = new ScriptText().statement(cql.stripTrailing());
        remarks.forEach(script::comment);
        return new Suggestion(servesAll, script.toString());
    }
}
