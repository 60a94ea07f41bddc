package io.cqlint.workspace;

import io.cqlint.analysis.target.Target;
import io.cqlint.workspace.baseline.Baseline;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.check.Progress;
import io.cqlint.workspace.config.Overrides;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Revision;
import io.cqlint.workspace.files.UserError;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.project.Projects;
import io.cqlint.workspace.project.Request;
import io.cqlint.workspace.result.Report;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * cqlint's entry point: paths and options in, a finished report out. The command line, the editor and build plugins all
 * come through here. Each method but the last three sets an option and returns this object.
 *
 * <p>Whatever keeps a run from starting, such as a missing path or a mistake in {@code cqlint.toml}, is a {@link UserError}.
 */
public final class Linter {
    private final Path workingDirectory;
    private List<Path> paths = List.of(Path.of("."));
    private List<Path> schemas = List.of();
    private Overrides overrides = Overrides.NONE;
    private FileSnapshot files = FileSnapshot.DISK;
    private BooleanSupplier cancelled = () -> false;
    private LongConsumer beforeReading = bytes -> {};
    private @Nullable Settings settings;
    private @Nullable Baseline baseline;
    private @Nullable Target former;
    private @Nullable Consumer<String> notes;
    private boolean withNested = true;
    private @Nullable String since;

    private Linter(Path workingDirectory) {
        this.workingDirectory = workingDirectory;
    }

    /** @param workingDirectory what other paths are relative to, in the options and in findings */
    public static Linter in(Path workingDirectory) {
        return new Linter(workingDirectory.toAbsolutePath().normalize());
    }

    /** The files and folders to report on; by default, the working directory. The first decides which {@code cqlint.toml} applies. */
    public Linter paths(List<Path> reported) {
        paths = List.copyOf(reported);
        return this;
    }

    /** The files and folders that hold the schema, instead of searching for it. */
    public Linter schemas(List<Path> defining) {
        schemas = List.copyOf(defining);
        return this;
    }

    /** The target, the keyspace and the rules, over what {@code cqlint.toml} says. */
    public Linter overrides(Overrides chosen) {
        overrides = chosen;
        return this;
    }

    /** Text that stands in for a file, which need not exist. */
    public Linter withText(Path file, String text) {
        files = files.with(workingDirectory.resolve(file).normalize(), text);
        return this;
    }

    /** Instead of the baseline that {@code cqlint.toml} names. {@link Baseline#EMPTY} hides nothing. */
    public Linter baseline(Baseline known) {
        baseline = known;
        return this;
    }

    /** Also judges what has changed since the merge base of HEAD and this git revision, which is taken to be deployed. */
    public Linter since(String revision) {
        since = revision;
        return this;
    }

    /** Instead of reading {@code cqlint.toml} for the first path. */
    public Linter settings(Settings given) {
        settings = given;
        return this;
    }

    /** Reports only the statements whose verdict differs between this server and the target. */
    public Linter movingFrom(Target old) {
        former = old;
        return this;
    }

    /** Is given one line for each project whose target was inferred. */
    public Linter noting(Consumer<String> listener) {
        notes = listener;
        return this;
    }

    /** Leaves out the folders within the paths that are projects of their own. */
    public Linter withoutNestedProjects() {
        withNested = false;
        return this;
    }

    /** Polled while working. Once it is true, the run ends with a {@link java.util.concurrent.CancellationException}. */
    public Linter cancelledWhen(BooleanSupplier test) {
        cancelled = test;
        return this;
    }

    /** Is told how many bytes a project's CQL files have, once they are listed. */
    public Linter beforeReading(LongConsumer listener) {
        beforeReading = listener;
        return this;
    }

    /** Reads and checks everything. Suppressions and the baseline have been applied to the report, and secrets taken out. */
    public Report check() {
        return open().check(Progress.NONE);
    }

    /** Reads the files and builds their schemas, for a caller that wants more than one report. */
    public Workspace open() {
        Request request = request();
        List<Engine> engines = new ArrayList<>();
        Map<Path, Revision> bases = new HashMap<>();
        for (Project project : withNested
                ? Projects.load(request, overrides)
                : List.of(Project.load(request).withoutNested())) {
            String name = since;
            Settings own = project.request().settings();
            if (notes != null && own.inference() != null) {
                notes.accept(own.inference());
            }
            Engine engine = Engine.build(former == null ? project : project.with(own.moving(former, own.target())));
            engines.add(
                    name == null
                            ? engine
                            : engine.since(
                                    bases.computeIfAbsent(project.root(), root -> Revision.mergeBase(root, name))));
        }
        return new Workspace(engines, baseline != null ? baseline : Baseline.configuredIn(request));
    }

    /** The options as they stand, with the configuration read. */
    public Request request() {
        Settings chosen = settings != null
                ? settings
                : Settings.load(workingDirectory, paths.get(0), overrides, files, LocalDate.now(ZoneOffset.UTC));
        return new Request(workingDirectory, paths, schemas, chosen, files, cancelled, beforeReading);
    }
}
