package io.cqlint.rules.tombstone;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.usage.QueueUse;
import io.cqlint.analysis.usage.Site;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;

final class QueuePattern extends Rule implements Rule.OnTable {
    QueuePattern() {
        super(new RuleInfo(
                "queue-pattern",
                Category.TOMBSTONES,
                Level.WARNING,
                "Rows are deleted one by one, and the partition is read from its head.",
                """
                Each deleted row stays as a tombstone for `gc_grace_seconds`, ten days by default. A consumer that asks for the
                first rows reads through all of them every time, gets slower with each row consumed, and fails at 100,000. Start
                each read after the last row handled, or move to a new partition regularly and delete old ones whole.

                A read counts if nothing bounds its start, and it takes the lowest times or numbers with a `LIMIT` or an upper
                bound, or the table is named as a queue. Listing a partition, its newest rows, or the rows under
                several fixed clustering columns is not reported.

                It is a warning if the read takes the next rows of a table that is named as a queue, or, with no filter, what is due by a `timestamp`.
                Otherwise it is a note: the first page of a list from which a row is now and then removed looks the same.
                """,
                """
                CREATE TABLE mail (relay text, n bigint, body blob, PRIMARY KEY (relay, n));
                SELECT n, body FROM mail WHERE relay = ? LIMIT 10;
                DELETE FROM mail WHERE relay = ? AND n = ?;
                """,
                """
                CREATE TABLE mail (relay text, n bigint, body blob, PRIMARY KEY (relay, n));
                SELECT n, body FROM mail WHERE relay = ? AND n > ? LIMIT 10;
                DELETE FROM mail WHERE relay = ? AND n = ?;
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        QueueUse queue = schema.usage().of(table).queue();
        Site delete = queue.rowDelete();
        if (delete == null) {
            return;
        }
        for (QueueUse.HeadRead head : queue.headReads()) {
            Site read = head.site();
            reporter.draft(
                            read.at(),
                            "This SELECT reads " + Prose.name(table.name())
                                    + " from the head of a partition, through the tombstone of every row deleted so far")
                    .level(head.consumes() ? Level.WARNING : Level.NOTE)
                    .within(read.statement())
                    .label(delete.at(), "rows are deleted one by one")
                    .help("start after the last row handled, with a bound on the clustering key")
                    .report();
        }
    }
}
