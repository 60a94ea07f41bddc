package io.cqlint.audit.html;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import java.util.List;

/** The findings, worst first, with filters by level, rule and text. */
final class FindingsSection {
    private static final int SHOWN = 15;
    /** How much of a line is shown on each side of the marked text, and how much of that text. */
    private static final int CONTEXT = 100;

    private final Page page;
    private final Html html;

    FindingsSection(Page page) {
        this.page = page;
        html = page.html;
    }

    void write() {
        List<Page.Listed> findings = page.findings();
        int all = page.audit.report().findings().size();
        String cut = all == findings.size()
                ? ""
                : " These are the worst " + Prose.number(findings.size()) + " of " + Prose.number(all)
                        + "; `--format json` lists them all.";
        page.section(
                "findings",
                "Findings",
                all == 0
                        ? "There are none."
                        : "An error is refused by the server or passes a hard limit. A warning runs, and will very likely hurt. A note is worth a look."
                                + cut);
        if (all > 0) {
            page.openList(SHOWN, "findings");
            filters(findings);
            for (int i = 0; i < findings.size(); i++) {
                finding(findings.get(i), Page.item(i, SHOWN));
            }
            page.closeList();
        }
        html.close();
    }

    private void filters(List<Page.Listed> findings) {
        html.open("div", "class", "controls");
        page.search("Search");
        html.open("label").element("span", "Rule").open("select").element("option", "all", "value", "");
        findings.stream()
                .map(listed -> listed.finding().rule().id())
                .distinct()
                .sorted()
                .forEach(rule -> html.element("option", rule));
        html.close().close();
        for (Level level : Level.values()) {
            html.open("label")
                    .empty("input", "type", "checkbox", "value", level.id(), "checked", "")
                    .text(level.id() + "s")
                    .close();
        }
        html.close();
    }

    private void finding(Page.Listed listed, String classes) {
        Finding finding = listed.finding();
        html.markup("\n")
                .open(
                        "details",
                        "id",
                        page.anchor(finding),
                        "class",
                        classes + " finding",
                        "data-level",
                        finding.level().id(),
                        "data-rule",
                        finding.rule().id());
        html.open("summary");
        page.badge(finding.level(), finding.level().id());
        html.open("span").prose(finding.message()).close().open("span", "class", "where");
        if (listed.table() != null) {
            html.open("span", "class", "name");
            page.name(listed.table());
            html.close();
        }
        html.element("span", finding.rule().id(), "class", "muted")
                .close()
                .close()
                .open("div", "class", "body");
        excerpt(finding.location(), "");
        finding.labels().forEach(label -> excerpt(label.location(), label.text()));
        if (finding.help() != null) {
            html.open("p").element("strong", "Help: ").prose(finding.help()).close();
        }
        if (listed.table() != null) {
            html.open("p").element("strong", "Table: ");
            page.link(listed.table());
            html.close();
        }
        html.close().close();
    }

    private void excerpt(Location at, String caption) {
        SourceFile file = at.file();
        int lineStart = file.lineStart(at.line());
        int lineEnd = file.lineEnd(at.line());
        int markStart = Math.min(at.start(), lineEnd);
        int markEnd = Math.min(Math.min(at.end(), lineEnd), markStart + CONTEXT);
        int start = Math.max(lineStart, markStart - CONTEXT);
        int end = Math.min(lineEnd, markEnd + CONTEXT);
        String text = file.excerpt(start, end);
        html.open("p", "class", "muted")
                .text(at.toString())
                .prose(caption.isEmpty() ? "" : ": " + caption)
                .close();
        html.open("pre")
                .text((start > lineStart ? "…" : "")
                        + text.substring(0, markStart - start).stripLeading());
        html.element("mark", text.substring(markStart - start, markEnd - start));
        html.text(text.substring(markEnd - start) + (end < lineEnd ? "…" : "")).close();
    }
}
