package io.cqlint.audit.html;

import io.cqlint.analysis.source.Label;
import io.cqlint.audit.TableAudit;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The findings, worst first, with filters by level, rule and text. */
final class FindingsSection {
    private static final int SHOWN = 15;
    /** Source lines make most of the page's size, so only this many findings have them. */
    private static final int WITH_SOURCE = 5_000;

    private final Page page;
    private final Html html;
    private int written;

    FindingsSection(Page page) {
        this.page = page;
        html = page.html;
    }

    void write() {
        List<Finding> findings = page.audit.report().findings();
        page.section(
                "findings",
                "Findings",
                findings.isEmpty()
                        ? "There are none."
                        : "An error is refused by the server or passes a hard limit. A warning runs, and will very likely hurt. A note is worth a look.");
        if (!findings.isEmpty()) {
            page.lists.open("findings", SHOWN, "findings");
            filters(findings);
            for (Level level : Level.values()) {
                page.audit.tables().forEach(table -> list(level, table.findings(), table));
                list(level, page.audit.otherFindings(), null);
            }
            page.lists.close();
        }
        html.close();
    }

    private void filters(List<Finding> findings) {
        html.open("div", "class", "controls");
        page.lists.search("Search");
        html.open("label")
                .element("span", "Rule")
                .open("select", "autocomplete", "off")
                .element("option", "all", "value", "");
        findings.stream()
                .map(finding -> finding.rule().id())
                .distinct()
                .sorted()
                .forEach(rule -> html.element("option", rule));
        html.close().close();
        for (Level level : Level.values()) {
            html.open("label")
                    .empty("input", "type", "checkbox", "value", level.id(), "checked", "", "autocomplete", "off")
                    .text(level.id() + "s")
                    .close();
        }
        html.close();
    }

    private void list(Level level, List<Finding> findings, @Nullable TableAudit table) {
        for (Finding finding : findings) {
            if (finding.level() == level) {
                finding(finding, table);
                written++;
            }
        }
    }

    private void finding(Finding finding, @Nullable TableAudit table) {
        String id = page.anchors.of(finding);
        html.markup("\n")
                .open(
                        "div",
                        "class",
                        Lists.item(written, SHOWN) + " finding linkable",
                        "data-level",
                        finding.level().id(),
                        "data-rule",
                        finding.rule().id(),
                        "data-name",
                        table == null ? "" : table.name());
        html.open("details", "id", id);
        row(finding, table);
        body(finding, table);
        html.close();
        page.lists.permalink(id, "this finding");
        html.close();
    }

    private void row(Finding finding, @Nullable TableAudit table) {
        html.open("summary");
        page.badge(finding.level(), finding.level().id());
        html.open("span")
                .prose(finding.message())
                .open("span", "class", "at muted")
                .breakable(finding.location().toString())
                .close()
                .close();
        html.open("span", "class", "where");
        if (table != null) {
            html.open("span", "class", "name");
            page.name(table);
            html.close();
        }
        html.element("span", finding.rule().id(), "class", "muted").close().close();
    }

    private void body(Finding finding, @Nullable TableAudit table) {
        html.open("div", "class", "body");
        if (written < WITH_SOURCE) {
            Excerpt.write(finding.location(), html);
            for (Label label : finding.labels()) {
                html.open("p", "class", "muted")
                        .text(label.location() + ": ")
                        .prose(label.text())
                        .close();
                Excerpt.write(label.location(), html);
            }
        }
        if (finding.help() != null) {
            html.open("p").element("strong", "Help: ").prose(finding.help()).close();
        }
        if (table != null) {
            html.open("p").element("strong", "Table: ");
            page.link(table);
            html.close();
        }
        html.close();
    }
}
