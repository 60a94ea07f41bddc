package io.cqlint.audit;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.Amounts;
import io.cqlint.analysis.sizing.PartitionSize;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.text.Prose;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Threshold;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that an audit says of one table or view.
 *
 * @param findings worst first
 */
public record TableAudit(
        Table table,
        PartitionSize size,
        @Nullable Measurement measurement,
        QueryTally queries,
        List<Finding> findings,
        LevelCounts tally) {
    /** A partition that nothing bounds ranks between the large ones and the rest. */
    private static final BigInteger UNBOUNDED = BigInteger.valueOf(Threshold.LARGE_PARTITION_BYTES.defaultValue());

    public static final Comparator<TableAudit> LARGEST_FIRST = Comparator.comparing(
                    (TableAudit audit) -> Objects.requireNonNullElse(audit.size.bytes(), UNBOUNDED))
            .reversed();
    static final Comparator<TableAudit> WORST_FIRST = Comparator.comparing(TableAudit::tally, LevelCounts.WORST_FIRST)
            .thenComparing(LARGEST_FIRST)
            .thenComparing(TableAudit::name)
            .thenComparing(audit -> audit.table.definedAt().file().path());

    /** As CQL spells it. */
    public String name() {
        return (Schema.isNamed(table.keyspace()) ? Cql.quote(table.keyspace()) + "." : "") + Cql.quote(table.name());
    }

    /** "((station, day), taken_at DESC)". */
    String key() {
        String partition = table.partitionKey().stream()
                .map(column -> Cql.quote(column.name()))
                .collect(Collectors.joining(", "));
        StringJoiner key = new StringJoiner(", ", "(", ")").add("(" + partition + ")");
        table.clustering()
                .forEach(column -> key.add(Cql.quote(column.name()) + (column.descending() ? " DESC" : " ASC")));
        return key.toString();
    }

    /** The key, then static columns, then the rest. */
    public List<Column> columns() {
        List<Column> columns = new ArrayList<>();
        table.columns().forEach(columns::add);
        columns.sort(Comparator.comparing(Column::kind).thenComparingInt(Column::position));
        return columns;
    }

    /** The table's {@code comment} option; empty if it has none. */
    String comment() {
        OptionValue option = table.options().get("comment");
        String text = option == null || option.text() == null ? "" : option.text();
        return new SourceFile("comment", text).excerpt(0, text.length());
    }

    /** "4 cells and 120 bytes". */
    String row() {
        return Prose.count(size.shape().cellsPerRow(), "cell") + " and "
                + Amounts.bytes(size.shape().bytesPerRow());
    }

    /** "at most 12 MB". */
    public String partition() {
        BigInteger bytes = size.bytes();
        if (bytes == null) {
            return "no known bound";
        }
        return switch (size.basis()) {
            case MEASURED ->
                Amounts.bytes(bytes)
                        + (measurement != null && measurement.largestBytes() > 0
                                ? " at its largest today"
                                : " on average, largest unknown");
            case CEILING -> "at most " + Amounts.bytes(bytes);
            case STATED, UNKNOWN -> "about " + Amounts.bytes(bytes);
        };
    }

    /** The sum or the measurement behind {@link #partition}, or else the break-even. */
    String derivation(long limit) {
        if (measurement == null || size.basis() != PartitionSize.Basis.MEASURED) {
            return size.derivation(limit);
        }
        String mean = measurement.largestBytes() > 0 ? ", mean " + Amounts.bytes(measurement.meanBytes()) : "";
        return "measured by " + measurement.source() + " in " + Prose.name(measurement.keyspace()) + ": about "
                + Prose.count(measurement.partitions(), "partition") + " on that node" + mean;
    }

    /** Labels and values, as the text and HTML reports list them. */
    public Map<String, String> facts(long limit) {
        Map<String, String> facts = new LinkedHashMap<>();
        String base = table.identity().baseTable();
        if (base != null) {
            facts.put("view of", Cql.quote(base));
        }
        if (!comment().isEmpty()) {
            facts.put("comment", comment());
        }
        facts.put("key", key());
        if (!table.indexes().isEmpty()) {
            facts.put(
                    "indexes",
                    table.indexes().stream().map(TableAudit::describe).collect(Collectors.joining(", ")));
        }
        facts.put("row", row());
        facts.put("partition", partition() + ": " + derivation(limit));
        return facts;
    }

    private static String describe(Index index) {
        return Cql.quote(index.name()) + (index.column() == null ? "" : " on " + Cql.quote(index.column())) + " ("
                + (index.kind() == Index.Kind.SAI || index.kind() == Index.Kind.SASI
                        ? index.kind().name()
                        : index.kind().name().toLowerCase(Locale.ROOT))
                + ")";
    }
}
