package io.cqlint.audit.html;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.audit.QueryUse;
import io.cqlint.audit.TableAudit;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.rules.Level;
import java.util.ArrayList;
import java.util.List;

/**
 * The Chebotko diagram. Each table is a figure of its own with its queries beside it, so no arrow crosses another,
 * and the browser can wrap, filter and paginate any number of them.
 */
final class DiagramSection {
    private static final int SHOWN = 12;
    private static final int MAX_QUERIES = 5;
    /** A box always has the whole key, and other columns up to this many rows. */
    private static final int MAX_COLUMNS = 10;

    private final Page page;
    private final Html html;

    DiagramSection(Page page) {
        this.page = page;
        html = page.html;
    }

    void write() {
        page.section(
                "diagram",
                "Chebotko diagram",
                "Each box is a table, with the queries that use it pointing to it. `K` marks the partition key, "
                        + "`C↑` and `C↓` the clustering columns in their order, `S` a static column, `++` a counter and `IDX` an indexed column.");
        page.lists.open("diagram", SHOWN, "tables");
        html.open("div", "class", "controls");
        page.lists.search("Find a table or column");
        html.close().open("div", "class", "diagram");
        List<TableAudit> tables = page.audit.tables();
        for (int i = 0; i < tables.size(); i++) {
            TableAudit table = tables.get(i);
            List<QueryUse> uses = table.queries().uses();
            html.markup("\n")
                    .open(
                            "figure",
                            "class",
                            Lists.item(i, SHOWN) + (uses.isEmpty() ? "" : " queried"),
                            "data-name",
                            table.name());
            if (!uses.isEmpty()) {
                queries(table, uses);
            }
            box(table);
            html.close();
        }
        html.close();
        page.lists.close();
        html.close();
    }

    private void queries(TableAudit table, List<QueryUse> uses) {
        html.open("ul", "class", "arrows");
        // The queries that the project named are its model, so all of them are drawn.
        List<QueryUse> labelled =
                uses.stream().filter(use -> use.label() != null).toList();
        List<QueryUse> drawn = new ArrayList<>(labelled);
        uses.stream()
                .filter(use -> use.label() == null)
                .limit(Math.max(0, MAX_QUERIES - labelled.size()))
                .forEach(drawn::add);
        for (QueryUse use : drawn) {
            page.queryNames.write(
                    use,
                    html.open("li", "class", use.outcome().id(), "title", use.text())
                            .open("span"));
            html.breakable(use.caption())
                    .text(" ")
                    .element("em", use.path())
                    .close()
                    .close();
        }
        int hidden = uses.size() - drawn.size() + table.queries().unlisted();
        if (hidden > 0) {
            html.open("li", "class", "unknown")
                    .element("span", Prose.number(hidden) + " more")
                    .close();
        }
        html.close();
    }

    private void box(TableAudit audit) {
        Table table = audit.table();
        List<Level> levels = audit.tally().levels();
        html.open(
                        "div",
                        "class",
                        "box " + (levels.isEmpty() ? "clean" : levels.get(0).id()) + (table.isView() ? " view" : ""))
                .open("p");
        page.link(audit);
        String base = table.identity().baseTable();
        if (base != null) {
            html.element("small", "view of " + Cql.quote(base));
        }
        html.close();
        List<Column> columns = audit.columns();
        int shown = Math.min(
                columns.size(), Math.max(MAX_COLUMNS, table.key().columns().size()));
        columns(html, table, columns.subList(0, shown));
        if (shown < columns.size()) {
            List<Column> rest = columns.subList(shown, columns.size());
            html.element("p", "and " + Prose.count(rest.size(), "more column"), "class", "muted");
            // For the search, which reads hidden text too.
            html.element("p", String.join(" ", rest.stream().map(Column::name).toList()), "hidden", "");
        }
        if (!levels.isEmpty()) {
            html.open("p", "class", "badges");
            page.badges(audit.tally());
            html.close();
        }
        html.close();
    }

    private static void columns(Html html, Table table, List<Column> columns) {
        html.open("table").open("tbody");
        for (Column column : columns) {
            html.open("tr", "class", column.isKey() ? "key" : "")
                    .open("th", "scope", "row")
                    .breakable(Cql.quote(column.name()))
                    .close();
            html.open("td")
                    .breakable(column.type().toString())
                    .close()
                    .element("td", marks(table, column), "class", "mark")
                    .close();
        }
        html.close().close();
    }

    private static String marks(Table table, Column column) {
        String role = switch (column.kind()) {
            case PARTITION -> "K";
            case CLUSTERING -> column.descending() ? "C↓" : "C↑";
            case STATIC -> "S";
            case REGULAR -> "";
        };
        boolean indexed = table.indexes().stream().anyMatch(index -> index.isOn(column));
        return (role + (column.type() == NativeType.COUNTER ? " ++" : "") + (indexed ? " IDX" : "")).strip();
    }
}
