package io.cqlint.audit.html;

import io.cqlint.analysis.sizing.Amounts;
import io.cqlint.analysis.text.Prose;
import io.cqlint.audit.Audit;
import io.cqlint.audit.Cause;
import io.cqlint.audit.LevelCounts;
import io.cqlint.audit.QueryOutcome;
import io.cqlint.audit.TableAudit;
import io.cqlint.rules.Level;
import io.cqlint.rules.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The first screen: the verdict, the counts, what to fix first, and how the queries reach their rows. */
final class SummarySection {
    private static final int PRIORITIES = 6;
    private static final int EXAMPLES = 3;

    private final Page page;
    private final Audit audit;
    private final Html html;

    SummarySection(Page page) {
        this.page = page;
        audit = page.audit;
        html = page.html;
    }

    void write() {
        LevelCounts tally = LevelCounts.of(audit.report().findings());
        page.section(
                "summary",
                "Summary",
                String.join(
                        " ",
                        Stream.concat(verdict(tally).stream(), audit.caveats().stream())
                                .toList()));
        html.open("dl", "class", "tiles");
        for (Level level : Level.values()) {
            tile(level.id() + "s", tally.count(level), tally.count(level) > 0 ? level.id() : "");
        }
        tile("tables and views", audit.tables().size(), "");
        tile("queries", audit.queries(), "");
        html.close().open("div", "class", "columns");
        priorities();
        accessPaths();
        html.close().close();
    }

    private List<String> verdict(LevelCounts tally) {
        List<String> sentences = new ArrayList<>();
        long troubled = audit.tables().stream()
                .filter(table -> table.tally().errors() + table.tally().warnings() > 0)
                .count();
        long large = audit.tables().stream()
                .filter(table -> table.size().hasMoreBytesThan(audit.byteLimit()))
                .count();
        if (troubled > 0) {
            sentences.add(
                    Prose.number(troubled) + " of " + Prose.count(audit.tables().size(), "table")
                            + (troubled == 1 ? " has" : " have") + " an error or a warning.");
        } else if (!audit.tables().isEmpty()) {
            sentences.add(
                    tally.errors() + tally.warnings() == 0
                            ? "There is no error and no warning."
                            : "No table has an error or a warning, but other statements do.");
        }
        if (large > 0) {
            sentences.add("Partitions can pass " + Amounts.bytes(audit.byteLimit()) + " in "
                    + Prose.count(large, "table") + ".");
        }
        return sentences;
    }

    private void tile(String label, int count, String level) {
        html.open("div", "class", level)
                .element("dt", label)
                .element("dd", Prose.number(count))
                .close();
    }

    private void priorities() {
        List<Cause> causes = Cause.of(audit);
        if (causes.isEmpty()) {
            return;
        }
        html.open("div").element("h3", "What to fix first").open("ol", "class", "priorities");
        causes.stream().limit(PRIORITIES).forEach(cause -> priority(cause.rule(), cause.tally()));
        html.close().close();
    }

    private void priority(RuleInfo rule, LevelCounts tally) {
        html.open("li")
                .open("p")
                .element("a", rule.id(), "href", "#findings", "class", "name", "data-show-rule", rule.id());
        page.badges(tally);
        html.close().open("p").prose(rule.summary()).close();
        List<TableAudit> tables = audit.tables().stream()
                .filter(table -> table.findings().stream()
                        .anyMatch(finding -> finding.rule().id().equals(rule.id())))
                .toList();
        if (!tables.isEmpty()) {
            html.open("p", "class", "muted");
            for (int i = 0; i < Math.min(EXAMPLES, tables.size()); i++) {
                html.text(i == 0 ? "In " : ", ");
                page.link(tables.get(i));
            }
            html.text(tables.size() > EXAMPLES ? " and " + Prose.number(tables.size() - EXAMPLES) + " more" : "")
                    .close();
        }
        html.close();
    }

    private void accessPaths() {
        int all = audit.queries();
        if (all == 0) {
            return;
        }
        html.open("div")
                .element("h3", "How queries reach their rows")
                .open("table", "class", "paths")
                .open("tbody");
        for (QueryOutcome outcome : QueryOutcome.values()) {
            int count = audit.queries(outcome);
            if (count > 0) {
                html.open("tr", "class", outcome.id())
                        .element("th", outcome.description(), "scope", "row")
                        .open("td")
                        .open("svg", "aria-hidden", "true");
                html.element(
                                "rect",
                                "",
                                "width",
                                Page.percent(Math.max(0.01, (double) count / all)),
                                "height",
                                "100%",
                                "rx",
                                "2")
                        .close()
                        .close();
                html.element("td", Prose.number(count), "class", "number").close();
            }
        }
        html.close()
                .close()
                .element("p", "A well-modelled query reads or writes one partition.", "class", "muted")
                .close();
    }
}
