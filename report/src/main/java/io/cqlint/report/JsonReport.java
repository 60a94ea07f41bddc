package io.cqlint.report;

import com.fasterxml.jackson.core.JsonGenerator;
import io.cqlint.analysis.coverage.Coverage;
import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.result.FindingIdentity;
import io.cqlint.workspace.result.Report;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** The report for scripts. {@code docs/configuration.md} describes its fields. */
public record JsonReport(Report report, Path workingDirectory) implements AtomicFile.Content {
    private static final int VERSION = 1;

    @Override
    public void writeTo(OutputStream out) throws IOException {
        JsonGenerator json = Json.generator(out);
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        json.writeArrayFieldStart("findings");
        List<FindingIdentity> identities = FindingIdentity.of(report, workingDirectory);
        for (int i = 0; i < identities.size(); i++) {
            write(report.findings().get(i), identities.get(i), json);
        }
        json.writeEndArray();
        Coverage coverage = report.coverage();
        write("unchecked", coverage.unchecked(), json);
        write("partlyChecked", coverage.partlyChecked(), json);
        json.writeArrayFieldStart("unread");
        for (String name : coverage.unread()) {
            json.writeString(name);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("problems");
        for (String problem : report.problems()) {
            json.writeString(problem);
        }
        json.writeEndArray();
        json.writeObjectFieldStart("summary");
        json.writeNumberField("files", report.files());
        json.writeNumberField("checked", coverage.checked());
        json.writeNumberField("partlyChecked", coverage.partlyChecked().size());
        json.writeNumberField("unchecked", coverage.unchecked().size());
        write("queries", coverage.queries(), json);
        write("ddl", coverage.others(), json);
        for (Level level : Level.values()) {
            json.writeNumberField(level.id() + "s", report.count(level));
        }
        json.writeEndObject();
        json.writeEndObject();
        Json.finish(json);
    }

    private void write(String name, List<Gap> gaps, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(name);
        for (Gap gap : gaps) {
            write(gap.location(), "reason", gap.reason(), json);
        }
        json.writeEndArray();
    }

    private static void write(String name, Coverage.Counts counts, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("checked", counts.checked());
        json.writeNumberField("partlyChecked", counts.partly());
        json.writeNumberField("unchecked", counts.unchecked());
        json.writeEndObject();
    }

    /** Also for the audit, whose findings have the same form. */
    public void write(Finding finding, FindingIdentity identity, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("rule", finding.rule().id());
        json.writeStringField("level", finding.level().id());
        json.writeStringField("message", finding.message());
        json.writeStringField("help", finding.help());
        writePosition(finding.location(), json);
        json.writeBooleanField("serverRejects", finding.serverRejects());
        json.writeStringField("table", finding.table());
        json.writeBooleanField("fixable", finding.fix() != null);
        json.writeStringField("fingerprint", identity.fingerprint());
        json.writeArrayFieldStart("related");
        for (Label label : finding.labels()) {
            write(label.location(), "message", label.text(), json);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void write(Location at, String field, String text, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField(field, text);
        writePosition(at, json);
        json.writeEndObject();
    }

    public void writePosition(Location at, JsonGenerator json) throws IOException {
        json.writeStringField("path", FindingIdentity.path(report, workingDirectory, at.file()));
        json.writeNumberField("line", at.line());
        json.writeNumberField("column", at.column());
        json.writeNumberField("endLine", at.endLine());
        json.writeNumberField("endColumn", at.endColumn());
    }
}
