package io.cqlint.rules.dataloss;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.text.Prose;
import io.cqlint.grammar.tree.Query.Batch;
import io.cqlint.grammar.tree.Query.Delete;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.StatementNames;

final class DeleteShadowsWrite extends Rule implements Rule.OnBatch {
    DeleteShadowsWrite() {
        super(new RuleInfo(
                "delete-shadows-write",
                Category.DATA_LOSS,
                Level.WARNING,
                "A batch deletes and writes the same row under one timestamp, so the delete wins.",
                """
                The statements of a batch do not run in order. They share one timestamp, and at equal timestamps a delete beats a
                write, so the new data is never seen. Give the write a later timestamp than the delete, or send the delete first
                as a statement of its own.

                Rows are the same when their keys are equal literals or the same named markers. Each `?` may be a different value,
                as when a row moves to a new key, so it is not reported.
                """,
                """
                CREATE TABLE seats (flight text, seat text, holder text, PRIMARY KEY (flight, seat));
                BEGIN BATCH
                  DELETE FROM seats WHERE flight = :flight;
                  INSERT INTO seats (flight, seat, holder) VALUES (:flight, :seat, :holder);
                APPLY BATCH;
                """,
                """
                CREATE TABLE seats (flight text, seat text, holder text, PRIMARY KEY (flight, seat));
                BEGIN BATCH
                  DELETE FROM seats USING TIMESTAMP :earlier WHERE flight = :flight;
                  INSERT INTO seats (flight, seat, holder) VALUES (:flight, :seat, :holder) USING TIMESTAMP :now;
                APPLY BATCH;
                """));
    }

    @Override
    public void check(StatementFacts facts, Reporter reporter) {
        if (!(facts.tree() instanceof Batch batch)
                || !facts.refusals().isEmpty()
                || facts.parsed().incomplete()) {
            return;
        }
        BatchDeletes deletes = new BatchDeletes(facts.accesses());
        for (TableAccess write : facts.accesses()) {
            Delete delete = deletes.shadowing(write);
            if (delete != null) {
                String verb = StatementNames.of(write.query());
                reporter.draft(
                                facts.locate(batch.opening()),
                                "This batch loses its " + verb + " on "
                                        + Prose.name(write.table().name())
                                        + ": a DELETE of the same data has the same timestamp, and wins whatever the order")
                        .label(facts.locate(delete.span()), "this DELETE wins")
                        .label(facts.locate(write.query().span()), "this " + verb + " is lost")
                        .help("give the " + verb
                                + " a later USING TIMESTAMP than the DELETE, or send the DELETE before the batch")
                        .report();
                return;
            }
        }
    }
}
