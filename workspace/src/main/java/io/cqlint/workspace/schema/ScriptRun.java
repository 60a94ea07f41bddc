package io.cqlint.workspace.schema;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.scope.Scope;
import java.util.List;

/**
 * One script as it was replayed into one schema.
 *
 * @param facts one for each step of the script's outline
 * @param end the scope after the last of them
 * @param certain false if the state that the script meets is not known
 */
record ScriptRun(Unit unit, List<StatementFacts> facts, Scope end, boolean certain) {
    Scope scopeBefore(int step) {
        return step < facts.size() ? facts.get(step).scope() : end;
    }
}
