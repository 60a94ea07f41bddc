package io.cqlint.analysis.suggest;

import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.sizing.Concentration;
import io.cqlint.analysis.sizing.PartitionSize;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.grammar.tree.Query.Select;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** What someone must know before adopting a suggested table. */
record Caveats(Select select, Table base, Table table, KeyDesign design, Scope scope) {
    void write(ScriptText script, long largeBytes) {
        upkeep(script);
        if (select.limit() != null
                && select.orderings().isEmpty()
                && !design.clustering().isEmpty()) {
            script.comment("Rows come sorted by "
                    + Prose.name(design.clustering().get(0).name()) + ", so LIMIT may keep other rows than it did.");
        }
        Concentration concentration = Concentration.of(table);
        if (concentration != null) {
            script.comment("A few replicas may take all of this table's load: " + concentration.reason()
                    + ". Add a shard number to the partition key, and query each shard.");
        }
        bucket(script, largeBytes);
        for (Table other : scope.schema().relativesOf(base)) {
            List<Column> missing = Relatives.missing(select, base, other);
            if (!missing.isEmpty()
                    && Relatives.holdsSameRows(other, base)
                    && KeyDesign.quoted(other.partitionKey()).equals(KeyDesign.quoted(design.partition()))) {
                script.comment(Prose.name(other.name()) + " has this partition key already, but lacks "
                        + Column.list(missing) + ".");
            }
        }
    }

    private void upkeep(ScriptText script) {
        List<Column> changing = new ArrayList<>();
        for (Column key : design.columns()) {
            Column column = base.column(key.name());
            if (column != null && !column.isKey()) {
                changing.add(column);
            }
        }
        if (!changing.isEmpty()) {
            String names = Column.list(changing);
            script.comment(
                    "A key cannot be updated or null. To change " + names
                            + ", delete the old row and insert a new one; a row with no value there has no place in this table.");
        }
        for (String collection : new TreeSet<>(design.elements().keySet())) {
            script.comment("Write one row for each element of " + Prose.name(collection)
                    + ", and delete it when the element goes.");
        }
        if (select.distinct()) {
            script.comment("Write one row for each partition of " + Prose.name(base.name()) + ".");
        }
        for (String collection : design.elements().keySet()) {
            if (NewTable.masksOf(base, scope.schema()).containsKey(collection)) {
                script.comment(Prose.name(collection) + " is masked, so its elements are too.");
            }
        }
    }

    private void bucket(ScriptText script, long largeBytes) {
        Column time = null;
        for (Column column : design.clustering()) {
            time = time == null && ColumnRoles.isTime(column) ? column : time;
        }
        if (time == null
                || table.defaultTtl() > 0
                || design.partition().stream().anyMatch(ColumnRoles::isTimeBucket)) {
            return;
        }
        String day = "day";
        while (table.column(day) != null) {
            day += "_bucket";
        }
        PartitionSize size = PartitionSize.of(table, scope.schema(), new Usage(), 1);
        script.comment("A partition grows without bound as " + Prose.name(time.name()) + " advances: it "
                        + size.breakEven(largeBytes) + ". Unless it grows slowly, add a time bucket, `" + day
                        + " date`, and query one bucket at a time:")
                .commentedOut(List.of(design.primaryKey(List.of(day))));
    }
}
