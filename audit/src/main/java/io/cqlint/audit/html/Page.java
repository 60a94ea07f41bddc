package io.cqlint.audit.html;

import io.cqlint.audit.Audit;
import io.cqlint.audit.LevelCounts;
import io.cqlint.audit.TableAudit;
import io.cqlint.rules.Level;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** What the sections of the HTML report share: the links between them, and their common parts. */
final class Page {
    final Audit audit;
    final Html html;
    final Lists lists;
    final Anchors anchors;
    final QueryNames queryNames;

    private final Map<String, Integer> namesakes = new HashMap<>();

    Page(Audit audit, Path workingDirectory, Html html) {
        this.audit = audit;
        this.html = html;
        lists = new Lists(html);
        anchors = new Anchors(audit, workingDirectory);
        queryNames = new QueryNames(audit);
        audit.tables().forEach(table -> namesakes.merge(table.name(), 1, Integer::sum));
    }

    /** Where several schemas have a table of this name, its file tells them apart. */
    void name(TableAudit table) {
        html.breakable(table.name());
        if (namesakes.getOrDefault(table.name(), 1) > 1) {
            html.text(" ")
                    .open("small")
                    .breakable(table.table().definedAt().file().path())
                    .close();
        }
    }

    void link(TableAudit table) {
        html.open("a", "href", "#" + anchors.of(table), "class", "name");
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

    static String percent(double share) {
        return Math.round(share * 1_000) / 10.0 + "%";
    }
}
