package io.cqlint.maven;

import io.cqlint.analysis.text.Prose;
import io.cqlint.report.Detail;
import io.cqlint.report.Printable;
import io.cqlint.report.SarifReport;
import io.cqlint.report.ShownFinding;
import io.cqlint.report.TextReport;
import io.cqlint.rules.Level;
import io.cqlint.workspace.Linter;
import io.cqlint.workspace.Workspace;
import io.cqlint.workspace.check.Progress;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.UserError;
import io.cqlint.workspace.result.Report;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystemSession;
import org.jspecify.annotations.Nullable;

/**
 * Checks the Cassandra schemas and queries of the whole build, as its cqlint.toml says. It runs once, in the first module
 * that reaches it, because one module's queries often use another's schema.
 */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields
public final class CheckMojo extends AbstractMojo {
    private static final String NEVER = "never";

    /** The folder to check. */
    @Parameter(property = "cqlint.directory", defaultValue = "${session.executionRootDirectory}")
    File directory;

    /** The lowest level that fails the build: error, warning, note or never. */
    @Parameter(property = "cqlint.failOn", defaultValue = "warning")
    String failOn;

    /** The lowest level that the log shows: error, warning or note. */
    @Parameter(property = "cqlint.minLevel", defaultValue = "note")
    String minLevel;

    /** Whether the log shows all of a rule's findings, and not just the first few. */
    @Parameter(property = "cqlint.showAll", defaultValue = "false")
    boolean showAll;

    /** Where to write the findings as SARIF. */
    @Parameter(property = "cqlint.sarifFile", defaultValue = "${project.build.directory}/cqlint.sarif")
    File sarifFile;

    /** A git revision, such as origin/main. What has changed since the merge base with it is judged too. */
    @Parameter(property = "cqlint.since")
    @Nullable
    String since;

    /** Whether to skip the check. */
    @Parameter(property = "cqlint.skip", defaultValue = "false")
    boolean skip;

    @Parameter(defaultValue = "${repositorySystemSession}", readonly = true, required = true)
    RepositorySystemSession session;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        Path folder = directory.toPath().toAbsolutePath().normalize();
        if (skip) {
            getLog().info("Skipped");
        } else if (!session.getData().set(CheckMojo.class.getName() + folder, null, true)) {
            getLog().info("Already checked in this build");
        } else {
            try {
                check(folder);
            } catch (UserError e) {
                throw new MojoExecutionException(Printable.line(e.line()), e);
            }
        }
    }

    private void check(Path folder) throws MojoExecutionException, MojoFailureException {
        Level failing = failOn.equals(NEVER) ? null : level("failOn", failOn, "error, warning, note or never");
        Detail detail = new Detail(level("minLevel", minLevel, "error, warning or note"), showAll);
        Linter linter = Linter.in(folder).noting(note -> getLog().info(Printable.line(note)));
        Workspace workspace = (since == null ? linter : linter.since(since)).open();
        Report report = workspace.check(Progress.NONE);
        writeSarif(report, folder);
        log(report, detail);

        if (!report.problems().isEmpty()) {
            throw new MojoExecutionException(
                    "The check is incomplete: " + Printable.line(String.join("; ", report.problems())));
        }
        if (failing != null && report.reaches(failing)) {
            long count = report.findings().stream()
                    .filter(finding -> finding.level().isAtLeast(failing))
                    .count();
            throw new MojoFailureException("cqlint has " + Prose.count(count, "finding") + " at level " + failing.id()
                    + " or above; see the log, or " + sarifFile);
        }
        long required = workspace.request().settings().configuration().requiredCoverage();
        if (report.coverage().percent() < required) {
            throw new MojoFailureException(TextReport.shortfall(report.coverage(), required));
        }
    }

    private static Level level(String parameter, String id, String choices) {
        Level level = Level.byId(id);
        if (level == null) {
            throw new UserError(parameter + " cannot be `" + id + "`: choose " + choices);
        }
        return level;
    }

    private void writeSarif(Report report, Path folder) {
        Path file = sarifFile.toPath().toAbsolutePath();
        try {
            Files.createDirectories(Folders.parent(file));
        } catch (IOException e) {
            throw UserError.of("write", file, e);
        }
        AtomicFile.write(file, new SarifReport(report, folder, getLog()::warn));
    }

    private void log(Report report, Detail detail) {
        List<ShownFinding> shown = ShownFinding.of(report.findings(), detail);
        for (ShownFinding each : shown) {
            StringBuilder text = new StringBuilder();
            each.draw(text, false);
            Consumer<String> log = switch (each.finding().level()) {
                case ERROR -> getLog()::error;
                case WARNING -> getLog()::warn;
                case NOTE -> getLog()::info;
            };
            text.toString().lines().forEach(log);
        }
        if (shown.stream().anyMatch(each -> !each.folded().isEmpty())) {
            getLog().info("-Dcqlint.showAll shows every finding.");
        }
        getLog().info(TextReport.summary(report));
    }
}
