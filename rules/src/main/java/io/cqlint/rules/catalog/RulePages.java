package io.cqlint.rules.catalog;

import io.cqlint.rules.Category;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;

/** The rules' documentation as Markdown: the pages under {@code docs/rules}, {@code cqlint rules ID} and SARIF's help. */
public final class RulePages {
    private RulePages() {}

    public static String page(Rule rule) {
        RuleInfo info = rule.info();
        return "# " + info.id() + "\n\n" + info.summary() + "\n\nLevel: " + level(rule) + ".\n\n" + info.explanation()
                + "\n## Reported\n\n```sql\n" + info.bad() + "```\n\n## Instead\n\n```sql\n" + info.good() + "```\n";
    }

    public static String index() {
        StringBuilder text = new StringBuilder("""
                # Rules

                An **error** is refused by the server or passes a hard limit. A **warning** runs, and will very likely hurt.
                A **note** is worth a look and does not fail a run. The level shown is a rule's highest.

                These pages are generated from the rules: `mvn verify -Dcqlint.updateDocs` rewrites them.
                """);
        for (Category category : Category.values()) {
            String heading = "\n## " + category.title() + "\n\n| Rule | Level | Reports |\n|---|---|---|\n";
            for (Rule rule : RuleCatalog.all()) {
                if (rule.info().category() == category) {
                    text.append(heading)
                            .append("| [")
                            .append(rule.id())
                            .append("](")
                            .append(rule.id())
                            .append(".md) | ")
                            .append(level(rule))
                            .append(" | ")
                            .append(rule.info().summary())
                            .append(" |\n");
                    heading = "";
                }
            }
        }
        return text.toString();
    }

    public static String level(Rule rule) {
        return rule.isOnByDefault() ? rule.info().level().id() : "off";
    }
}
