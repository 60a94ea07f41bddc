package io.cqlint.workspace.check;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.coverage.Coverage;
import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.analysis.work.Workers;
import io.cqlint.grammar.tree.Span;
import io.cqlint.rules.Finding;
import io.cqlint.rules.RuleRunner;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.workspace.change.Base;
import io.cqlint.workspace.change.ChangeSurvey;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.project.Request;
import io.cqlint.workspace.result.Report;
import io.cqlint.workspace.schema.Schemas;
import io.cqlint.workspace.schema.ScriptCuts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The second pass: judges some documents of a project on all cores, and gathers the findings in a fixed order. */
final class Check {
    /** The work left for each core, in lanes of the next size. Lanes shrink, so that the cores finish together. */
    private static final int LANES_AHEAD = 2;
    /** The last lanes are this many times smaller than the first. Each lane learns anew how every table is used. */
    private static final int SMALLEST_SHARE = 12;

    private static final int FINDINGS_WORTH_THREADS = 500;

    private final Project project;
    private final Request request;
    private final Schemas schemas;
    private final Progress progress;
    private final Set<SourceFile> reported = new HashSet<>();
    /** Rules on tables need every query of the project, and report in query files too. */
    private boolean judgesSchemas = true;

    private final boolean coversProject;
    private @Nullable Base base;

    Check(Project project, Schemas schemas, List<Document> documents, Progress progress) {
        this.project = project;
        this.request = project.request();
        this.schemas = schemas;
        this.progress = progress;
        for (Document document : documents) {
            reported.add(document.file());
        }

        this.coversProject = reported.size() == project.documents().size();
    }

    Check since(@Nullable Base earlier) {
        base = earlier;
        return this;
    }

    Check withoutSchemaRules() {
        judgesSchemas = false;
        return this;
    }

    Report run() {
        return run(new Usage());
    }

    /** Fills {@code usage} from every query of the project, whatever is reported. */
    Report run(Usage usage) {
        List<Finding> findings = new ArrayList<>();
        List<Gap> gaps = new ArrayList<>();
        Set<String> problems = new LinkedHashSet<>(project.problems());
        problems.addAll(schemas.problems());
        RuleRunner runner = new RuleRunner(RuleCatalog.all(), request.settings().rules(), problems::add);
        Suppressions suppressions = new Suppressions(request, runner);
        List<StatementFacts> migrated = new ArrayList<>();
        int checkedQueries = 0;
        int checkedOthers = 0;
        for (Lane lane : runLanes()) {
            findings.addAll(lane.findings);
            gaps.addAll(lane.gaps);
            problems.addAll(lane.problems);
            suppressions.addAll(lane.directives);
            usage.addAll(lane.usage);
            migrated.addAll(lane.migrated);
            checkedQueries += lane.checkedQueries;
            checkedOthers += lane.checkedOthers;
        }
        for (Document document : project.documents()) {
            for (Gap gap : document.skipped()) {
                // A definition in code may be an entity, whose queries then go unseen too.
                usage.addUnchecked(gap.isQuery() || document.usesCassandra() ? 1 : 0);
            }
            if (reported.contains(document.file())) {
                gaps.addAll(document.skipped());
            }
        }
        usage.addUnchecked(project.leftOut().gaps().size());
        for (Gap gap : project.leftOut().gaps()) {
            if (judgesSchemas
                    && project.selection()
                            .contains(request.absolute(
                                    Path.of(gap.location().file().path())))) {
                gaps.add(gap);
            }
        }
        if (project.documents().stream().anyMatch(Document::holdsCode)) {
            usage.addApplication(project.sources()::mentions);
        }
        List<Finding> projectWide = new ArrayList<>();
        ProjectRules rules = new ProjectRules(schemas, request.settings(), runner);
        rules.checkChains(projectWide);
        if (judgesSchemas) {
            rules.checkSchemas(usage, projectWide);
        }
        List<Document> documents = new ArrayList<>(project.documents());
        Set<SourceFile> shown = new HashSet<>(reported);
        if (base != null) {
            runner.check(new ChangeSurvey(project, schemas, migrated).since(base), projectWide);
            base.project().problems().forEach(problem -> problems.add("in the base revision: " + problem));
            documents.addAll(base.project().documents());
            // What has been deleted is reported where the base revision has it.
            for (Document document : base.project().documents()) {
                if (project.selection().contains(document.path())) {
                    shown.add(document.file());
                }
            }
        } else if (judgesSchemas && !migrated.isEmpty()) {
            runner.check(new ChangeSurvey(project, schemas, migrated).inHistory(), projectWide);
        }
        for (Finding finding : projectWide) {
            if (shown.contains(finding.location().file())) {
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
        findings = findings.isEmpty() ? findings : new AdviceInContext(project, schemas).apply(findings);
        Redaction redaction = new Redaction(documents);
        findings = Workers.map(findings, findings.size() > FINDINGS_WORTH_THREADS, redaction::of);
        gaps.replaceAll(redaction::of);
        return new Report(
                project.root(),
                withoutRepeats(findings),
                reported.size(),
                new Coverage(checkedQueries, checkedOthers, gaps),
                new ArrayList<>(problems));
    }

    /** A cut that falls inside a statement spoils its lane, so the work is then done again with that script in one piece. */
    private List<Lane> runLanes() {
        Set<Script> uncut = Collections.newSetFromMap(new IdentityHashMap<>());
        while (true) {
            List<Lane> lanes = runLanes(parts(uncut));
            int before = uncut.size();
            for (Lane lane : lanes) {
                uncut.addAll(lane.badlyCut);
            }
            if (uncut.size() == before) {
                return lanes;
            }
        }
    }

    private List<Lane.Part> parts(Set<Script> uncut) {
        List<Lane.Part> parts = new ArrayList<>();
        for (Document document : project.documents()) {
            boolean wanted = reported.contains(document.file());
            if (wanted || judgesSchemas) {
                for (Script script : document.scripts()) {
                    for (Span span : uncut.contains(script)
                            ? List.of(new Span(0, script.text().length()))
                            : ScriptCuts.of(script.text())) {
                        parts.add(new Lane.Part(document, script, span, wanted));
                    }
                }
            }
        }
        return parts;
    }

    private List<Lane> runLanes(List<Lane.Part> parts) {
        long size = 0;
        for (Lane.Part part : parts) {
            size += part.length();
        }
        long total = size;
        int shares = LANES_AHEAD * Runtime.getRuntime().availableProcessors();
        List<Lane> lanes = new ArrayList<>();
        long left = total;
        long room = 0;
        for (Lane.Part part : parts) {
            if (room <= 0) {
                lanes.add(new Lane(schemas, request, judgesSchemas));
                room = Math.max(Workers.WORTH_THREADS, Math.max(left, total / SMALLEST_SHARE) / shares);
            }
            lanes.get(lanes.size() - 1).parts.add(part);
            room -= part.length();
            left -= part.length();
        }
        AtomicLong done = new AtomicLong();
        return Workers.map(lanes, true, lane -> lane.run(length -> progress.advanced(done.addAndGet(length), total)));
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
