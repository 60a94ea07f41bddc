package io.cqlint.rules.call;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.call.DriverCall;
import io.cqlint.analysis.source.Label;
import io.cqlint.grammar.tree.Query;
import io.cqlint.rules.Level;
import io.cqlint.rules.StatementNames;
import java.util.List;

final class IgnoredCondition extends CallRule {
    IgnoredCondition() {
        super(
                "ignored-condition",
                Level.NOTE,
                "The outcome of a conditional write is never read.",
                """
                A write whose condition fails raises no error. Only its result says so: `wasApplied()`, `was_applied`, or what
                `ScanCAS` returns. If the outcome does not matter, the condition may not be needed, and it costs several round trips.
                """,
                pythonExample("session.execute(\"INSERT INTO lockers (id) VALUES (%s) IF NOT EXISTS\", [ids[0]])"),
                pythonExample(
                        "return session.execute(\"INSERT INTO lockers (id) VALUES (%s) IF NOT EXISTS\", [ids[0]]).was_applied"));
    }

    @Override
    List<Fault> faults(StatementFacts facts) {
        Query.Condition condition = facts.tree() instanceof Query.Write write ? write.condition() : null;
        return condition == null
                ? List.of()
                : DriverCall.of(facts, DriverCall.ResultDropped.class).stream()
                        .map(dropped -> new Fault(
                                dropped.at(),
                                "Nothing reads whether this conditional " + StatementNames.of(facts.tree())
                                        + " was applied",
                                "check the result, since a condition that fails raises no error",
                                new Label(facts.locate(condition.span()), "the condition")))
                        .toList();
    }
}
