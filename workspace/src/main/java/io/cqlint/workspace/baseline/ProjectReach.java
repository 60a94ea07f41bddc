package io.cqlint.workspace.baseline;

import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.workspace.files.GitIndex;
import io.cqlint.workspace.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a check of some projects could have found, for comparing with a baseline. */
public final class ProjectReach implements Baseline.Reach {
    private final List<Project> projects;
    private final GitIndex index;

    public ProjectReach(List<Project> projects) {
        this.projects = projects;
        this.index = new GitIndex(projects.get(0).root());
    }

    @Override
    public boolean judged(Path file, String rule) {
        for (Project project : projects) {
            boolean ran =
                    project.request().settings().rules().enabled().contains(rule) || RuleCatalog.byId(rule) == null;
            if (ran
                    && project.selection().contains(file)
                    && Files.exists(file)
                    && !project.leftOut().covers(file)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean isGone(Path file) {
        return !projects.get(0).request().files().isFile(file) && !index.leavesOut(file);
    }
}
