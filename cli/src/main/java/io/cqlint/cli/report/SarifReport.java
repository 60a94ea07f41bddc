package io.cqlint.cli.report;

import com.contrastsecurity.sarif.MultiformatMessageString;
import com.contrastsecurity.sarif.PropertyBag;
import com.contrastsecurity.sarif.ReportingConfiguration;
import com.contrastsecurity.sarif.ReportingDescriptor;
import com.contrastsecurity.sarif.Tool;
import com.contrastsecurity.sarif.ToolComponent;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import io.cqlint.cli.Version;
import io.cqlint.rules.Category;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleCatalog;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.RulePages;
import io.cqlint.workspace.Report;
import io.cqlint.workspace.files.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** SARIF 2.1.0 as GitHub code scanning wants it. Results are streamed, so only the envelope is written by hand. */
public record SarifReport(Report report, Path workingDirectory) implements AtomicFile.Content {
    private static final String SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

    @Override
    public void writeTo(OutputStream out) throws IOException {
        ObjectMapper mapper = new ObjectMapper()
                .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
                .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);
        JsonGenerator json = mapper.createGenerator(out);
        json.writeStartObject();
        json.writeStringField("$schema", SCHEMA);
        json.writeStringField("version", "2.1.0");
        json.writeArrayFieldStart("runs");
        json.writeStartObject();
        json.writeObjectField("tool", tool());
        json.writeStringField("columnKind", "utf16CodeUnits");
        json.writeArrayFieldStart("results");
        SarifResults results = new SarifResults(report.root(), workingDirectory);
        for (Finding finding : report.findings()) {
            json.writeObject(results.of(finding));
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }

    private static Tool tool() {
        Set<ReportingDescriptor> rules = new LinkedHashSet<>();
        for (Rule rule : RuleCatalog.all()) {
            rules.add(describe(rule));
        }
        return new Tool()
                .withDriver(new ToolComponent()
                        .withName("cqlint")
                        .withVersion(Version.number())
                        .withRules(rules));
    }

    private static ReportingDescriptor describe(Rule rule) {
        RuleInfo info = rule.info();
        PropertyBag properties = new PropertyBag()
                .withTags(new LinkedHashSet<>(List.of(
                        "cassandra",
                        info.category().name().toLowerCase(Locale.ROOT).replace('_', '-'))));
        properties.setAdditionalProperty("precision", rule instanceof RefusalRule ? "very-high" : "high");
        properties.setAdditionalProperty(
                "problem.severity",
                info.level() == Level.NOTE ? "recommendation" : info.level().id());
        if (info.category() == Category.SECURITY) {
            properties.setAdditionalProperty("security-severity", "7.5");
        }
        int paragraphEnd = info.explanation().indexOf("\n\n");
        String firstParagraph = (paragraphEnd < 0
                        ? info.explanation()
                        : info.explanation().substring(0, paragraphEnd))
                .strip()
                .replace('\n', ' ');
        return new ReportingDescriptor()
                .withId(info.id())
                .withShortDescription(new MultiformatMessageString().withText(info.summary()))
                .withFullDescription(new MultiformatMessageString().withText(firstParagraph))
                .withHelp(new MultiformatMessageString()
                        .withText(info.explanation())
                        .withMarkdown(RulePages.page(rule)))
                .withDefaultConfiguration(new ReportingConfiguration()
                        .withLevel(ReportingConfiguration.Level.fromValue(
                                info.level().id())))
                .withProperties(properties);
    }
}
