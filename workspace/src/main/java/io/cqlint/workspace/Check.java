package io.cqlint.workspace;

import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.grammar.tree.Span;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.schema.Parts;
import io.cqlint.workspace.schema.Schemas;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** The second pass: judges some documents of a project on all cores, and gathers the findings in a fixed order. */
final class Check {
    private final Project project;
    private final Request request;
    private final Schemas schemas;
    private final Progress progress;
    private final Set<SourceFile> reported = new HashSet<>();
    /** Rules on tables have something to report only where tables are defined, and they need every query of the project. */
    private boolean judgesSchemas;

    private final boolean coversProject;

    Check(Project project, Schemas schemas, List<Document> documents, Progress progress) {
        this.project = project;
        this.request = project.request();
        this.schemas = schemas;
        this.progress = progress;
        boolean defines = false;
        for (Document document : documents) {
            reported.add(document.file());
            defines |= schemas.defines(document);
        }
        this.judgesSchemas = defines;
        this.coversProject = reported.size() == project.documents().size();
    }

    Check withoutSchemaRules() {
        judgesSchemas = false;
        return this;
    }

    Report run() {
        return run(new Usage());
    }

    /** Fills {@code usage} from every query of the project, whatever is reported. */
    Report runRecording(Usage usage) {
        judgesSchemas = true;
        return run(usage);
    }

    private Report run(Usage usage) {
        List<Finding> findings = new ArrayList<>();
        List<Report.Skipped> skipped = new ArrayList<>();
        Set<String> problems = new LinkedHashSet<>(project.problems());
        problems.addAll(schemas.problems());
        Suppressions suppressions = new Suppressions(request);
        int checked = 0;
        for (PartCheck part : checkParts()) {
            findings.addAll(part.findings);
            skipped.addAll(part.skipped);
            problems.addAll(part.problems);
            suppressions.addAll(part.directives);
            usage.addAll(part.usage);
            checked += part.checked;
        }
        for (Document document : project.documents()) {
            usage.addUnchecked(document.skipped().size());
            if (reported.contains(document.file())) {
                skipped.addAll(document.skipped());
            }
        }
        List<Finding> projectWide = new ArrayList<>();
        ProjectRules rules = new ProjectRules(schemas, request.settings(), problems);
        rules.checkChains(projectWide);
        if (judgesSchemas) {
            rules.checkSchemas(usage, projectWide);
        }
        for (Finding finding : projectWide) {
            if (reported.contains(finding.location().file())) {
                findings.add(finding);
            }
        }
        Path configured = request.settings().configuration().folder();
        findings = suppressions.apply(
                findings,
                reported,
                coversProject
                        && configured != null
                        && request.schemaPaths().isEmpty()
                        && project.selection().contains(configured));
        findings.sort(Finding.ORDER);
        return new Report(
                project.root(), withoutRepeats(findings), reported.size(), checked, skipped, new ArrayList<>(problems));
    }

    private List<PartCheck> checkParts() {
        List<PartCheck> parts = new ArrayList<>();
        long size = 0;
        for (Document document : project.documents()) {
            boolean wanted = reported.contains(document.file());
            for (Script script : wanted || judgesSchemas ? document.scripts() : List.<Script>of()) {
                size += script.text().length();
                for (Span span : Parts.of(script.text())) {
                    parts.add(new PartCheck(document, script, span, wanted));
                }
            }
        }
        long total = size;
        AtomicLong done = new AtomicLong();
        Workers.map(parts, size > Workers.WORTH_THREADS, part -> {
            part.run(schemas, request, judgesSchemas);
            progress.advanced(done.addAndGet(part.span.end() - part.span.start()), total);
            return part;
        });
        return mendCuts(parts);
    }

    /** After a cut that fell inside a statement, the rest of that script is checked again in one piece. */
    private List<PartCheck> mendCuts(List<PartCheck> parts) {
        List<PartCheck> sound = new ArrayList<>(parts.size());
        boolean redone = false;
        for (PartCheck part : parts) {
            redone &= part.span.start() > 0;
            if (!redone) {
                redone = !part.whole;
                Span rest = new Span(part.span.start(), part.script.text().length());
                sound.add(
                        part.whole
                                ? part
                                : new PartCheck(part.document, part.script, rest, part.reported)
                                        .run(schemas, request, judgesSchemas));
            }
        }
        return sound;
    }

    /** A file may be in several schemas, and a constant in several statements. */
    private static List<Finding> withoutRepeats(List<Finding> sorted) {
        List<Finding> distinct = new ArrayList<>(sorted.size());
        Set<String> messages = new HashSet<>();
        for (int i = 0; i < sorted.size(); i++) {
            Finding finding = sorted.get(i);
            if (i == 0 || Finding.ORDER.compare(sorted.get(i - 1), finding) != 0) {
                messages.clear();
            }
            if (messages.add(finding.message())) {
                distinct.add(finding);
            }
        }
        return distinct;
    }
}
