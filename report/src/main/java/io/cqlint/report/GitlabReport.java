package io.cqlint.report;

import com.fasterxml.jackson.core.JsonGenerator;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.result.FindingIdentity;
import io.cqlint.workspace.result.Report;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** GitLab's Code Quality report. */
public record GitlabReport(Report report, Path workingDirectory) implements AtomicFile.Content {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        JsonGenerator json = Json.generator(out);
        json.writeStartArray();
        List<FindingIdentity> identities = FindingIdentity.of(report, workingDirectory);
        for (int i = 0; i < identities.size(); i++) {
            Finding finding = report.findings().get(i);
            json.writeStartObject();
            json.writeStringField(
                    "description", finding.message() + (finding.help() == null ? "" : ". Help: " + finding.help()));
            json.writeStringField("check_name", finding.rule().id());
            json.writeStringField("fingerprint", identities.get(i).fingerprint());
            json.writeStringField(
                    "severity",
                    switch (finding.level()) {
                        case ERROR -> "critical";
                        case WARNING -> "major";
                        case NOTE -> "info";
                    });
            json.writeObjectFieldStart("location");
            json.writeStringField("path", identities.get(i).path());
            json.writeObjectFieldStart("lines");
            json.writeNumberField("begin", finding.location().line());
            json.writeEndObject();
            json.writeEndObject();
            json.writeEndObject();
        }
        json.writeEndArray();
        Json.finish(json);
    }
}
