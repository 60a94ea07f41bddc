package io.cqlint.audit.html;

import io.cqlint.audit.Audit;
import io.cqlint.audit.LevelCounts;
import io.cqlint.audit.TableAudit;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the sections of the HTML report share: the links between them, and their common parts. */
final class Page {
    /** The browser slows down with more findings than this; the other formats list them all. */
    static final int MAX_FINDINGS = 5_000;

    final Audit audit;
    final Html html;

    /** A finding that the page lists. */
    record Listed(Finding finding, @Nullable TableAudit table) {}

    private final List<Listed> findings = new ArrayList<>();
    private final IdentityHashMap<Object, String> anchors = new IdentityHashMap<>();
    private final IdentityHashMap<TableAudit, Integer> firstQuery = new IdentityHashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();

    Page(Audit audit, Html html) {
        this.audit = audit;
        this.html = html;
        int query = 1;
        for (TableAudit table : audit.tables()) {
            anchors.put(table, "t" + (anchors.size() + 1));
            firstQuery.put(table, query);
            query += table.queries().uses().size();
            namesakes.merge(table.name(), 1, Integer::sum);
        }
        for (Level level : Level.values()) {
            audit.tables().forEach(table -> list(level, table.findings(), table));
            list(level, audit.otherFindings(), null);
        }
    }

    private void list(Level level, List<Finding> candidates, @Nullable TableAudit table) {
        for (Finding finding : candidates) {
            if (finding.level() == level && findings.size() < MAX_FINDINGS) {
                findings.add(new Listed(finding, table));
                anchors.put(finding, "f" + findings.size());
            }
        }
    }

    /** Worst first. */
    List<Listed> findings() {
        return findings;
    }

    boolean lists(Finding finding) {
        return anchors.containsKey(finding);
    }

    /** The element id of a table or of a listed finding. Ids are numbers, so that no name from the schema is in one. */
    String anchor(Object item) {
        return Objects.requireNonNull(anchors.get(item));
    }

    /** "Q7": queries are numbered through the whole report. */
    String queryName(TableAudit table, int index) {
        return "Q" + (firstQuery.getOrDefault(table, 1) + index);
    }

    /** Where several schemas have a table of this name, its file tells them apart. */
    void name(TableAudit table) {
        // A long name breaks best after its keyspace and at its underscores.
        for (String part : table.name().split("(?<=[._])", -1)) {
            html.text(part).empty("wbr");
        }
        if (namesakes.getOrDefault(table.name(), 1) > 1) {
            html.text(" ").element("small", table.table().definedAt().file().path());
        }
    }

    void link(TableAudit table) {
        html.open("a", "href", "#" + anchor(table), "class", "name");
        name(table);
        html.close();
    }

    void section(String id, String title, String introduction) {
        html.markup("\n")
                .open("section", "id", id, "aria-labelledby", id + "-title")
                .element("h2", title, "id", id + "-title");
        html.open("p", "class", "lead").prose(introduction).close();
    }

    void badge(Level level, String text) {
        html.element("span", text, "class", "badge " + level.id());
    }

    void badges(LevelCounts tally) {
        tally.levels().forEach(level -> badge(level, tally.words(level)));
    }

    /** Opens a list that the script shortens to {@code shown} items, and filters. */
    void openList(int shown, String noun) {
        html.open("div", "class", "list", "data-shown", Integer.toString(shown), "data-noun", noun);
    }

    /** The classes of a list's item. */
    static String item(int index, int shown) {
        return index < shown ? "item" : "item beyond";
    }

    void closeList() {
        html.open("p", "class", "status controls")
                .element("span", "", "role", "status")
                .element("button", "Show all", "type", "button")
                .close()
                .close();
    }

    void search(String label) {
        html.open("label", "class", "search")
                .element("span", label)
                .empty("input", "type", "search", "autocomplete", "off")
                .close();
    }

    static String percent(double share) {
        return Math.round(share * 1_000) / 10.0 + "%";
    }
}
