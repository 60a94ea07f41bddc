package io.cqlint.cli;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.text.Prose;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Request;
import io.cqlint.workspace.schema.ProjectSchema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What {@code --verbose} prints: the schemas, the order of their files, and what went unchecked. */
final class Inferences {
    private Inferences() {}

    static List<String> of(Engine engine) {
        Request request = engine.project().request();
        Path configured = request.settings().configuration().folder();
        List<String> lines = new ArrayList<>();
        lines.add("project "
                + (configured == null
                        ? engine.project().root() + ", with no configuration"
                        : configured + ", configured")
                + "; target " + request.settings().target().id());
        Set<Path> applied = new HashSet<>();
        for (ProjectSchema schema : engine.namedSchemas()) {
            lines.add("schema " + of(schema));
            int position = 0;
            for (Document document : schema.documents()) {
                applied.add(document.path());
                lines.add("  " + ++position + ". " + document.file().path());
            }
        }
        for (Document document : engine.project().documents()) {
            if (!applied.contains(document.path()) && (engine.isTeardown(document) || engine.isMigration(document))) {
                lines.add("checked, not applied: " + document.file().path());
            }
        }
        engine.project().leftOut().files(request.files()).forEach((file, reason) -> {
            if (engine.project().selection().contains(file)) {
                lines.add("passed over: " + request.nameOf(file) + ": " + reason);
            }
        });
        return lines;
    }

    static String of(ProjectSchema schema) {
        ProjectSchema snapshot = schema.snapshot();
        return schema.name() + ": "
                + Prose.count(schema.schema().tables().all().size(), "table")
                + (schema.hasChain() ? ", from migrations" : schema.isFromCode() ? ", from code" : "")
                + (snapshot == null ? "" : ", compared with " + snapshot.name());
    }

    static String of(Gap gap) {
        return switch (gap.extent()) {
                    case PART -> "partly checked: " + gap.location();
                    case STATEMENT -> "not checked: " + gap.location();
                    case FILE -> "passed over: " + gap.location().file();
                }
                + ": " + gap.reason();
    }
}
