package io.cqlint.audit.html;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.audit.QueryUse;
import io.cqlint.audit.TableAudit;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.rules.Level;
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
        page.openList(SHOWN, "tables");
        html.open("div", "class", "controls");
        page.search("Find a table or column");
        html.close().open("div", "class", "diagram");
        List<TableAudit> tables = page.audit.tables();
        for (int i = 0; i < tables.size(); i++) {
            TableAudit table = tables.get(i);
            List<QueryUse> uses = table.queries().uses();
            html.markup("\n").open("figure", "class", Page.item(i, SHOWN) + (uses.isEmpty() ? "" : " queried"));
            if (!uses.isEmpty()) {
                queries(table, uses);
            }
            box(table);
            html.close();
        }
        html.close();
        page.closeList();
        html.close();
    }

    private void queries(TableAudit table, List<QueryUse> uses) {
        html.open("ul", "class", "arrows");
        for (int i = 0; i < Math.min(MAX_QUERIES, uses.size()); i++) {
            QueryUse use = uses.get(i);
            html.open("li", "class", use.outcome().id(), "title", use.text()).open("span");
            html.element("b", page.queryName(table, i))
                    .text(" " + use.caption() + " ")
                    .element("em", use.path())
                    .close()
                    .close();
        }
        if (uses.size() > MAX_QUERIES) {
            html.open("li", "class", "unknown")
                    .element("span", Prose.number(uses.size() - MAX_QUERIES) + " more")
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
            html.element("p", "and " + Prose.count(columns.size() - shown, "more column"), "class", "muted");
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
                    .element("th", Cql.quote(column.name()), "scope", "row");
            String type = column.type().toString();
            html.element("td", type, "class", "type", "title", type)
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
