package io.cqlint.workspace;

import io.cqlint.analysis.target.Target;
import io.cqlint.workspace.baseline.Baseline;
import io.cqlint.workspace.baseline.ProjectReach;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.check.Progress;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.project.Request;
import io.cqlint.workspace.result.Report;
import io.cqlint.workspace.upgrade.Upgrade;
import java.util.ArrayList;
import java.util.List;

/**
 * What a {@link Linter} has read, ready to be checked. Immutable.
 *
 * @param engines one for each project, the outermost first
 */
public record Workspace(List<Engine> engines, Baseline baseline) {

    public Report check(Progress progress) {
        List<Report> reports = new ArrayList<>();
        for (Engine engine : engines) {
            Report report = engine.check(progress);
            Target former = engine.project().request().settings().former();
            reports.add(former == null ? report : Upgrade.narrow(report, engine, former));
        }
        return withoutKnown(Report.merge(reports));
    }

    /** Applies the baseline to a report that one of the engines made. */
    public Report withoutKnown(Report report) {
        return baseline.size() == 0
                ? report
                : baseline.subtractFrom(report, request().workingDirectory(), new ProjectReach(projects()));
    }

    /** A baseline of a report's findings, with those entries of an older one that this workspace cannot judge. */
    public Baseline baselineOf(Report report, Baseline older) {
        return older.updatedBy(report, request().workingDirectory(), new ProjectReach(projects()));
    }

    /** The same baseline, over other states of the projects. */
    public Workspace with(List<Engine> changed) {
        return new Workspace(changed, baseline);
    }

    /** That of the outermost project. */
    public Request request() {
        return engines.get(0).project().request();
    }

    public List<Project> projects() {
        List<Project> projects = new ArrayList<>();
        for (Engine engine : engines) {
            projects.add(engine.project());
        }
        return projects;
    }
}
