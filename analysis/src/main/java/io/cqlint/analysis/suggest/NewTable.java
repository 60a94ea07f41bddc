package io.cqlint.analysis.suggest;

import io.cqlint.analysis.schema.Attachments;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Columns;
import io.cqlint.analysis.schema.Doubts;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.TableSizing;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The table that a key design makes of another table's columns. */
final class NewTable {
    /** The longest name that every supported server takes. */
    private static final int LONGEST_NAME = 48;

    private NewTable() {}

    /** {@code <table>_by_<column>}, after the columns that set the new key apart, and not yet in the schema. */
    static String name(KeyDesign design, Table base, Schema schema) {
        List<String> naming = new ArrayList<>();
        for (Column column : design.partition()) {
            if (!KeyDesign.holds(base.partitionKey(), column.name())) {
                naming.add(column.name());
            }
        }
        if (naming.isEmpty()) {
            boolean reordered = design.partition().size() == base.partitionKey().size()
                    && !design.clustering().isEmpty();
            for (Column column : reordered ? design.clustering().subList(0, 1) : design.partition()) {
                naming.add(column.name());
            }
        }
        StringBuilder wanted = new StringBuilder(base.name());
        for (char c : ("_by_" + String.join("_", naming)).toCharArray()) {
            wanted.append(c < 0x80 && Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : '_');
        }
        for (int attempt = 1; ; attempt++) {
            String suffix = attempt == 1 ? "" : "_" + attempt;
            String name = wanted.substring(0, Math.min(wanted.length(), LONGEST_NAME - suffix.length())) + suffix;
            Entry<Table> taken = schema.tables().find(base.keyspace(), name);
            if (taken == null || taken.isDropped()) {
                return name;
            }
        }
    }

    /** @param onePerPartition for SELECT DISTINCT, whose rows are the base table's partitions */
    static Table of(KeyDesign design, Table base, boolean onePerPartition, Schema schema) {
        List<Column> columns = design.columns();
        boolean samePartitions =
                design.partition().size() == base.partitionKey().size()
                        && !design.clustering().isEmpty();
        for (Column column : base.partitionKey()) {
            samePartitions &= KeyDesign.holds(design.partition(), column.name());
        }
        List<Column> key = design.columns();
        for (Column column : base.columns()) {
            if (!KeyDesign.holds(key, column.name()) && (!onePerPartition || column.isStatic())) {
                Column.Kind kind = column.isStatic() && samePartitions ? Column.Kind.STATIC : Column.Kind.REGULAR;
                columns.add(new Column(column.name(), column.type(), kind, -1, false, column.definedAt()));
            }
        }
        OptionValue ttl = base.options().get("default_time_to_live");
        return new Table(
                new Table.Identity(
                        base.keyspace(),
                        name(design, base, schema),
                        null,
                        Table.Origin.USER,
                        base.definedAt(),
                        base.identity().statement()),
                new Table.Key(
                        design.partition(),
                        design.clustering(),
                        false,
                        base.key().definedAt(),
                        null),
                Columns.of(columns),
                ttl == null ? Map.of() : Map.of("default_time_to_live", ttl),
                List.of(),
                null,
                Doubts.NONE,
                new TableSizing(null, null, base.sizing().columns()),
                new Attachments(false, false, Map.of(), masks(design, base, schema)));
    }

    static Map<String, Attachments.ColumnMask> masksOf(Table table, Schema schema) {
        String baseName = table.identity().baseTable();
        Table source = baseName == null ? null : schema.tables().get(table.keyspace(), baseName);
        return (source == null ? table : source).attachments().masks();
    }

    /** A collection's own mask does not fit the type of its elements, so they get the default one. */
    private static Map<String, Attachments.ColumnMask> masks(KeyDesign design, Table base, Schema schema) {
        Map<String, Attachments.ColumnMask> masks = new HashMap<>(masksOf(base, schema));
        design.elements().forEach((collection, elements) -> {
            if (masks.containsKey(collection)) {
                elements.forEach(element -> masks.put(element.name(), new Attachments.ColumnMask("DEFAULT", null)));
            }
        });
        return masks;
    }

    static String create(Table table, KeyDesign design, String qualifiedName) {
        StringBuilder text =
                new StringBuilder("CREATE TABLE ").append(qualifiedName).append(" (\n");
        for (Column column : table.columns()) {
            Attachments.ColumnMask mask = table.attachments().masks().get(column.name());
            text.append("  ")
                    .append(Cql.quote(column.name()))
                    .append(' ')
                    .append(column.type())
                    .append(column.isStatic() ? " STATIC" : "")
                    .append(mask == null ? ",\n" : " MASKED WITH " + mask.cql() + ",\n");
        }
        StringJoiner options = new StringJoiner("\n  AND ", " WITH ", "").setEmptyValue("");
        if (design.clusteringOrder() != null) {
            options.add(design.clusteringOrder());
        }
        if (table.defaultTtl() > 0) {
            options.add("default_time_to_live = " + table.defaultTtl());
        }
        return text.append("  ")
                .append(design.primaryKey())
                .append("\n)")
                .append(options)
                .append(';')
                .toString();
    }
}
