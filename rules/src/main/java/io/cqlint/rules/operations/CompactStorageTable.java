package io.cqlint.rules.operations;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;

final class CompactStorageTable extends Rule implements Rule.OnTable {
    CompactStorageTable() {
        super(new RuleInfo(
                "compact-storage", Category.OPERATIONS, Level.WARNING, "A table WITH COMPACT STORAGE.", """
                This layout is left from the Thrift interface, and has saved no space since Cassandra 3.0. Such a table cannot gain a
                column or hold a collection that is not frozen, and treats a row whose values are all null as deleted. `DROP COMPACT
                STORAGE` can show hidden columns and change what queries return, so copying to a new table is the safer way out.

                It is a note in files and a warning on a live cluster.
                """, """
                CREATE TABLE prefs (account text, name text, value text, PRIMARY KEY (account, name)) WITH COMPACT STORAGE;
                """, """
                CREATE TABLE prefs (account text, name text, value text, PRIMARY KEY (account, name));
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        if (table.key().compact()) {
            reporter.draft(
                            table.definedAt(),
                            Prose.name(table.name())
                                    + " uses COMPACT STORAGE, which is deprecated and keeps it from gaining columns")
                    .level(schema.warningIfLive())
                    .help("leave the clause out of a new table; copy an existing one to a table without it")
                    .report();
        }
    }
}
