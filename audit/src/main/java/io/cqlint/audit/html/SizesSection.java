package io.cqlint.audit.html;

import io.cqlint.analysis.sizing.Amounts;
import io.cqlint.analysis.sizing.PartitionSize;
import io.cqlint.audit.Audit;
import io.cqlint.audit.TableAudit;
import io.cqlint.rules.Level;
import io.cqlint.rules.Threshold;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Partition sizes against the limits, and the break-even of the tables whose rows nothing bounds. */
final class SizesSection {
    private static final int SHOWN = 12;
    private static final List<String> COUNTS = List.of("1", "1,000", "1 million", "1 billion");

    private final Page page;
    private final Audit audit;
    private final Html html;

    SizesSection(Page page) {
        this.page = page;
        audit = page.audit;
        html = page.html;
    }

    void write() {
        page.section(
                "partitions",
                "Partition sizes",
                "A partition lives whole on each of its replicas, so a large one slows reads, compaction and repair. Scales are logarithmic.");
        sized(audit.tables().stream()
                .filter(table -> table.size().bytes() != null)
                .sorted(TableAudit.LARGEST_FIRST)
                .toList());
        unbounded(audit.tables().stream()
                .filter(table -> table.size().bytes() == null)
                .sorted(Comparator.comparing(this::breakEven))
                .toList());
        html.close();
    }

    private void sized(List<TableAudit> tables) {
        long large = audit.settings().threshold(Threshold.LARGE_PARTITION_CELLS);
        long most = audit.settings().threshold(Threshold.PARTITION_CELL_LIMIT);
        LogScale bytes = new LogScale(
                "Bytes in a partition",
                List.of("1 byte", "1 kB", "1 MB", "1 GB"),
                List.of(new LogScale.Limit(audit.byteLimit(), Amounts.bytes(audit.byteLimit()), Level.WARNING)));
        LogScale cells = new LogScale(
                "Cells in a partition",
                COUNTS,
                List.of(
                        new LogScale.Limit(large, count(BigInteger.valueOf(large)), Level.NOTE),
                        new LogScale.Limit(most, count(BigInteger.valueOf(most)), Level.ERROR)));
        chart(
                "sized",
                "Measured or estimated",
                "Dashed lines are the limits. A pale bar is a ceiling: the most that the key allows.",
                tables,
                List.of(bytes, cells),
                table -> {
                    PartitionSize size = table.size();
                    String style = size.basis() == PartitionSize.Basis.CEILING ? "ceiling" : "";
                    BigInteger cellCount = size.cells();
                    bytes.bar(html, size.bytes(), table.partition(), style);
                    cells.bar(html, cellCount, cellCount == null ? "not measured" : count(cellCount), style);
                });
    }

    private void unbounded(List<TableAudit> tables) {
        LogScale rows =
                new LogScale("Rows until a partition passes " + Amounts.bytes(audit.byteLimit()), COUNTS, List.of());
        chart(
                "unbounded",
                "No known bound",
                "The schema does not say how many rows these partitions get. The shorter the bar, the sooner one is too large.",
                tables,
                List.of(rows),
                table -> {
                    BigInteger count = breakEven(table);
                    rows.bar(
                            html,
                            count,
                            Amounts.about(count, "row") + ", " + Amounts.roughly(count.longValue())
                                    + " at one a second",
                            "");
                });
    }

    private void chart(
            String name,
            String title,
            String legend,
            List<TableAudit> tables,
            List<LogScale> scales,
            Consumer<TableAudit> bars) {
        if (tables.isEmpty()) {
            return;
        }
        html.element("h3", title).element("p", legend, "class", "muted");
        page.lists.open(name, SHOWN, "tables");
        html.open("div", "class", "scrolls")
                .open("table", "class", "chart scales-" + scales.size())
                .open("colgroup")
                .empty("col", "class", "names");
        scales.forEach(scale -> html.empty("col").empty("col", "class", "values"));
        html.close().open("thead").open("tr").element("th", "Table", "scope", "col");
        scales.forEach(scale -> scale.heading(html));
        html.close().open("tr").element("td", "");
        scales.forEach(scale -> scale.axis(html));
        html.close().close().open("tbody");
        for (int i = 0; i < tables.size(); i++) {
            html.markup("\n").open("tr", "class", Lists.item(i, SHOWN)).open("th", "scope", "row");
            page.link(tables.get(i));
            html.close();
            bars.accept(tables.get(i));
            html.close();
        }
        html.close().close().close();
        page.lists.close();
    }

    private BigInteger breakEven(TableAudit table) {
        return table.size().shape().rowsToPass(audit.byteLimit());
    }

    private static String count(BigInteger cells) {
        return Amounts.about(cells, "cell").replaceFirst(" cells?$", "");
    }
}
