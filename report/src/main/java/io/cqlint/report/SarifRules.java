package io.cqlint.report;

import com.contrastsecurity.sarif.MultiformatMessageString;
import com.contrastsecurity.sarif.PropertyBag;
import com.contrastsecurity.sarif.ReportingConfiguration;
import com.contrastsecurity.sarif.ReportingDescriptor;
import com.contrastsecurity.sarif.Tool;
import com.contrastsecurity.sarif.ToolComponent;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.rules.catalog.RulePages;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Describes cqlint and its rules in SARIF. */
final class SarifRules {
    private SarifRules() {}

    static Tool tool() {
        Set<ReportingDescriptor> rules = new LinkedHashSet<>();
        for (Rule rule : RuleCatalog.all()) {
            rules.add(describe(rule));
        }
        String version = Version.number();
        return new Tool()
                .withDriver(new ToolComponent()
                        .withName("cqlint")
                        .withVersion(version)
                        .withSemanticVersion(version)
                        .withRules(rules));
    }

    private static ReportingDescriptor describe(Rule rule) {
        RuleInfo info = rule.info();
        String explanation = info.explanation().strip();
        int paragraphEnd = explanation.indexOf("\n\n");
        String firstParagraph = paragraphEnd < 0 ? explanation : explanation.substring(0, paragraphEnd);
        return new ReportingDescriptor()
                .withId(info.id())
                .withShortDescription(new MultiformatMessageString().withText(info.summary()))
                .withFullDescription(new MultiformatMessageString().withText(firstParagraph.replace('\n', ' ')))
                .withHelp(new MultiformatMessageString().withText(explanation).withMarkdown(RulePages.page(rule)))
                .withDefaultConfiguration(new ReportingConfiguration()
                        .withEnabled(rule.isOnByDefault())
                        .withLevel(ReportingConfiguration.Level.fromValue(
                                info.level().id())))
                .withProperties(properties(rule));
    }

    /** What GitHub sorts and filters alerts by. */
    private static PropertyBag properties(Rule rule) {
        RuleInfo info = rule.info();
        String category = info.category().name().toLowerCase(Locale.ROOT).replace('_', '-');
        PropertyBag properties = new PropertyBag().withTags(new LinkedHashSet<>(List.of("cassandra", category)));
        properties.setAdditionalProperty("precision", rule instanceof RefusalRule ? "very-high" : "high");
        properties.setAdditionalProperty(
                "problem.severity",
                info.level() == Level.NOTE ? "recommendation" : info.level().id());
        if (info.category() == Category.SECURITY) {
            properties.setAdditionalProperty("security-severity", "7.5");
        }
        return properties;
    }
}
