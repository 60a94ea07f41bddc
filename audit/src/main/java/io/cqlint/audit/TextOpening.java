package io.cqlint.audit;

import io.cqlint.analysis.text.Prose;
import io.cqlint.audit.workload.Runs;
import io.cqlint.report.Printable;
import io.cqlint.report.Style;
import io.cqlint.rules.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The first screen of the text report: the few things to do first, and the statements that run most. */
record TextOpening(Audit audit, boolean colour) {
    private static final int CAUSES = 5;
    private static final int TABLES_NAMED = 4;
    private static final int BUSIEST = 5;

    String text() {
        return causes() + busiest();
    }

    private String causes() {
        List<Cause> causes = Cause.of(audit);
        if (causes.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder(Style.BOLD.paint("Do first", colour) + "\n");
        for (int i = 0; i < Math.min(CAUSES, causes.size()); i++) {
            Cause cause = causes.get(i);
            Finding worst = cause.findings().get(0);
            text.append(" " + (i + 1) + ". "
                    + Style.of(worst.level()).paint(cause.rule().id(), colour) + ": " + Printable.line(extent(cause))
                    + "\n");
            text.append("    " + Printable.line(worst.message() + "  (" + worst.location() + ")") + "\n");
            if (worst.help() != null) {
                text.append("    " + Style.FRAME.paint("help:", colour) + " " + Printable.line(worst.help()) + "\n");
            }
        }
        if (causes.size() > CAUSES) {
            text.append(causes.stream()
                    .skip(CAUSES)
                    .map(cause -> cause.rule().id() + " (" + cause.findings().size() + ")")
                    .collect(Collectors.joining(", ", " Then: ", "\n")));
        }
        return text.append('\n').toString();
    }

    /** "3 warnings on a and b, 1,200 runs". */
    private static String extent(Cause cause) {
        List<String> tables = new ArrayList<>(cause.tables());
        int others = tables.size() - TABLES_NAMED;
        if (others > 1) {
            tables.subList(TABLES_NAMED, tables.size()).clear();
            tables.add(Prose.count(others, "other table"));
        }
        return cause.tally().words()
                + (tables.isEmpty() ? "" : " on " + Prose.list(tables))
                + (cause.runs().equals(Runs.NONE) ? "" : ", " + cause.runs().words());
    }

    private String busiest() {
        String lines = audit.tables().stream()
                .flatMap(table -> table.queries().uses().stream())
                .filter(use -> use.runs() != null && !use.runs().equals(Runs.NONE))
                .sorted(QueryUse.MOST_RUN_FIRST)
                .limit(BUSIEST)
                .map(use -> "    " + Printable.line(use.line()) + "\n")
                .collect(Collectors.joining());
        return lines.isEmpty() ? "" : Style.BOLD.paint("Run most often", colour) + "\n" + lines + "\n";
    }
}
