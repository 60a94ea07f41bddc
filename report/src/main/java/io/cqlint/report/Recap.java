package io.cqlint.report;

import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.workspace.result.Report;
import java.util.ArrayList;
import java.util.List;

/** What follows the findings in the text report: a count for each rule, what was not drawn, and what to do next. */
final class Recap {
    /** With this many errors and warnings, a team will want to start from a baseline. */
    private static final int BASELINE_FROM = 10;

    private Recap() {}

    /** @param rules not empty */
    static String of(Report report, List<RuleFindings> rules, List<ShownFinding> shown, boolean colour) {
        return counts(rules, colour) + '\n' + leftOut(report, shown) + "Next: "
                + String.join("\n      ", nextSteps(report, rules)) + '\n';
    }

    private static String counts(List<RuleFindings> rules, boolean colour) {
        int width = 0;
        for (RuleFindings rule : rules) {
            width = Math.max(width, Prose.number(rule.count()).length());
        }
        StringBuilder text = new StringBuilder();
        for (RuleFindings rule : rules) {
            String count = Prose.count(rule.count(), rule.level().id());
            String indented = " ".repeat(width - count.indexOf(' ')) + count;
            text.append(Style.of(rule.level()).paint(indented, colour))
                    .append(" ".repeat(width + " warnings  ".length() - indented.length()))
                    .append(rule.rule().id())
                    .append('\n');
        }
        return text.toString();
    }

    private static String leftOut(Report report, List<ShownFinding> shown) {
        int folded = 0;
        for (ShownFinding each : shown) {
            folded += each.folded().size();
        }
        int belowMinimum = report.findings().size() - shown.size() - folded;
        List<String> parts = new ArrayList<>();
        if (folded > 0) {
            parts.add(Prose.count(folded, "repeat") + ", which `--show-all` prints");
        }
        if (belowMinimum > 0) {
            parts.add(Prose.count(belowMinimum, "finding") + " below `--min-level`");
        }
        return parts.isEmpty() ? "" : "Not shown: " + String.join("; ", parts) + ".\n";
    }

    private static List<String> nextSteps(Report report, List<RuleFindings> rules) {
        List<String> steps = new ArrayList<>();
        RuleFindings gravest = rules.get(rules.size() - 1);
        steps.add("`cqlint rules " + gravest.rule().id() + "` explains the rule and what to do.");
        if (hasSafeFix(report)) {
            steps.add("`cqlint check --diff` shows the safe fixes, and `--fix` makes them.");
        }
        if (report.known().hidden() == 0 && report.count(Level.ERROR) + report.count(Level.WARNING) >= BASELINE_FROM) {
            steps.add("`cqlint init --baseline` accepts today's findings, so that only new ones fail.");
        }
        return steps;
    }

    private static boolean hasSafeFix(Report report) {
        for (Finding finding : report.findings()) {
            if (finding.fix() != null && finding.fix().safe()) {
                return true;
            }
        }
        return false;
    }
}
