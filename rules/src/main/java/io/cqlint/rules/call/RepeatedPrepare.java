package io.cqlint.rules.call;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.call.Acceptance;
import io.cqlint.analysis.call.Driver;
import io.cqlint.analysis.call.DriverCall;
import io.cqlint.analysis.call.DriverCall.Preparation;
import io.cqlint.analysis.call.DriverCall.Repetition;
import io.cqlint.rules.Level;
import java.util.ArrayList;
import java.util.List;

final class RepeatedPrepare extends CallRule {
    RepeatedPrepare() {
        super(
                "repeated-prepare",
                Level.NOTE,
                "A statement is prepared each time that it is used.",
                """
                In the Java driver 3 and the Python, C# and Rust drivers, each `prepare` is a round trip, and most send it to every
                node. Prepare a statement once and keep it. The Java driver 4, gocql and the Node.js driver keep a cache, and are not
                reported.

                It is reported in a loop, and in a function that prepares a statement, uses it once and lets it go. It is a note,
                because the cost is a fixed share of each query and does not grow with the data.
                """,
                pythonExample("""
                        for id in ids:
                            session.execute(session.prepare("DELETE FROM lockers WHERE id = ?"), [id])
                        """),
                pythonExample("""
                        delete = session.prepare("DELETE FROM lockers WHERE id = ?")
                        for id in ids:
                            session.execute(delete, [id])
                        """));
    }

    @Override
    List<Fault> faults(StatementFacts facts) {
        List<Fault> faults = new ArrayList<>();
        for (Preparation preparation : DriverCall.of(facts, Preparation.class)) {
            Driver driver = preparation.driver();
            boolean caches = driver.acceptance().onSending(Driver.Mode.PREPARED, Acceptance.Slip.AGAIN)
                    == Acceptance.Refuser.NOBODY;
            boolean inLoop = preparation.repetition() == Repetition.IN_A_LOOP;
            if (!caches && preparation.repetition() != Repetition.NOT_KNOWN) {
                faults.add(new Fault(
                        preparation.at(),
                        "This statement is prepared again " + (inLoop ? "at each turn of the loop" : "at each call")
                                + ", and " + driver.title() + " asks the server every time",
                        inLoop ? "prepare it once, before the loop" : "prepare it once, and keep it in a field",
                        statement(facts, "the statement")));
            }
        }
        return faults;
    }
}
