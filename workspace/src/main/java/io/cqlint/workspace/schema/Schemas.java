package io.cqlint.workspace.schema;

import io.cqlint.analysis.difference.SchemaDifference;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.work.Workers;
import io.cqlint.grammar.tree.Span;
import io.cqlint.rules.MigrationTool;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.project.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The outcome of the first pass: a project's schemas, and what each script met while they were built. Immutable. */
public final class Schemas {

    final IdentityHashMap<Script, Outline> outlines;
    final IdentityHashMap<Script, List<ScriptRun>> runs;
    final Units units;
    final Providers providers;
    final Routes routes;
    final UnreadMappers unreadMappers;
    final ManualSteps manualSteps;

    // They keep what they read, since each statement in source code has a review of its own.
    final SampleReadme readmes = new SampleReadme();
    final UnreadNeighbours neighbours = new UnreadNeighbours();

    private final List<ProjectSchema> all;
    private final List<String> problems;
    /** A live cluster's schema after the pending migrations. */
    private @Nullable Schema cluster;

    private Schemas(Project project, IdentityHashMap<Script, Outline> outlines, List<String> problems) {
        this.outlines = outlines;
        this.problems = problems;
        this.runs = new IdentityHashMap<>();
        this.units = new Units(project, outlines);
        this.providers = new Providers(units.all);
        this.unreadMappers = new UnreadMappers(project.sources());
        this.manualSteps = new ManualSteps(project, units, providers);
        this.all = replay(Grouping.of(units.all, providers), project.request());
        if (project.request().settings().live()) {
            cluster = replayOnCluster(project.request());
        }
        if (all.size() > 1) {
            Snapshots.pair(all);
        }
        this.routes = new Routes(all, units);
    }

    private Schemas(Schemas unchanged, Project project, IdentityHashMap<Script, Outline> outlines) {
        this.outlines = outlines;
        this.problems = unchanged.problems;
        this.runs = unchanged.runs;
        this.units = unchanged.units;
        this.providers = unchanged.providers;
        this.all = unchanged.all;
        this.routes = unchanged.routes;
        this.unreadMappers = new UnreadMappers(project.sources());
        this.manualSteps = unchanged.manualSteps;
        this.cluster = unchanged.cluster;
    }

    /** @param previous of an earlier state of the same project; what has not changed since is not parsed or replayed again */
    public static Schemas build(Project project, @Nullable Schemas previous) {
        IdentityHashMap<Script, Outline> outlines = new IdentityHashMap<>();
        List<Outline> unread = new ArrayList<>();
        long size = 0;
        for (Document document : project.documents()) {
            for (Script script : document.scripts()) {
                Outline known = previous == null ? null : previous.outlines.get(script);
                if (known != null) {
                    outlines.put(script, known);
                } else {
                    unread.add(Outline.empty(document, script));
                    size += script.text().length();
                }
            }
        }
        List<String> problems = Collections.synchronizedList(new ArrayList<>());
        boolean reusable = previous != null;
        for (Outline outline :
                Workers.map(unread, size > Workers.WORTH_THREADS, empty -> read(empty, project.request(), problems))) {
            outlines.put(outline.script, outline);
            reusable = reusable && !outline.defines && !ChainFinder.mayBeMigration(outline.document);
        }
        return previous != null && reusable && outlines.keySet().containsAll(previous.runs.keySet())
                ? new Schemas(previous, project, outlines)
                : new Schemas(project, outlines, problems);
    }

    public List<ProjectSchema> all() {
        return all;
    }

    public List<Chain> chains() {
        List<Chain> chains = new ArrayList<>();
        for (List<Unit> some : List.of(units.all, units.pending)) {
            for (Unit unit : some) {
                if (unit.chain != null) {
                    chains.add(unit.chain);
                }
            }
        }
        return chains;
    }

    /** Those of the chains that are about to run on a live cluster. */
    public List<Chain> pendingChains() {
        return units.pending.isEmpty()
                ? List.of()
                : units.pending.stream()
                        .flatMap(unit -> Stream.ofNullable(unit.chain))
                        .toList();
    }

    /** From a live cluster's schema, after the pending migrations, to each schema that the project's CQL files define. */
    public List<SchemaDifference> fromCluster(Target target) {
        List<SchemaDifference> differences = new ArrayList<>();
        for (ProjectSchema schema : all) {
            if (cluster != null
                    && !schema.group.fileSet.isDeclared()
                    && !schema.isFromCode()
                    && !schema.isVariant()
                    && !schema.isForTests()
                    && !schema.mirrorsChain()) {
                differences.add(new SchemaDifference(cluster, schema.schema(), target));
            }
        }
        return differences;
    }

    /** Statements that cqlint failed on, one line each. */
    public List<String> problems() {
        return problems;
    }

    public boolean defines(Document document) {
        for (Script script : document.scripts()) {
            Outline outline = outlines.get(script);
            if (outline != null && outline.defines) {
                return true;
            }
        }
        return false;
    }

    /** Whether the file is a migration, or undoes one. */
    public boolean isMigration(Document document) {
        return runsOf(document).stream().anyMatch(run -> run.unit().chain != null);
    }

    /** Whether the file's queries are sent by the deployed application, and not by a test, a set-up script or an upgrade. */
    public boolean runsWithApplication(Document document) {
        return !units.isTest(document)
                && (document.isSourceCode() ? !isUpgrade(document) : !defines(document) && !isMigration(document));
    }

    /** Whether the file changes the schema and its name says that it does so once, or it runs between migrations. */
    boolean isUpgrade(Document document) {
        String name = Folders.lowerCaseName(document.path());
        return ((name.contains("upgrad") || name.contains("migrat")) && defines(document))
                || ToolSigns.isMigrationCallback(document);
    }

    /** Whether the text of any script with DDL contains the word. */
    boolean mentions(String word) {
        return outlines.values().stream()
                .anyMatch(outline -> outline.defines
                        && outline.script.text().toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT)));
    }

    /** Null unless the script is a step of a chain, and not the undoing of one. */
    public @Nullable MigrationTool toolThatRuns(Document document, Script script) {
        for (ScriptRun run : runsOf(script)) {
            Chain chain = run.unit().chain;
            if (chain != null
                    && run.unit().holds(document.file())
                    && script.locate(new Span(0, 0)).start() == 0) {
                return chain.tool();
            }
        }
        return null;
    }

    /** Whether the file drops or resets a schema, and so was checked and not applied. */
    public boolean isTeardown(Document document) {
        return runsOf(document).stream()
                .anyMatch(run ->
                        run.unit().kind == Unit.Kind.TEARDOWN || !run.unit().holds(document.file()));
    }

    /**
     * Whether a mapper, the code or a guide leaves it open which key and indexes a table has when a file's queries meet it.
     *
     * @param qualifiedName as {@link Table#qualifiedName} gives it
     */
    public boolean mayBeServedOtherwise(Document user, String qualifiedName) {
        int dot = qualifiedName.indexOf('.');
        String keyspace = dot < 0 ? Schema.UNNAMED : qualifiedName.substring(0, dot);
        MapperReview mappers = new MapperReview(units, user);
        return all.stream()
                .map(schema -> schema.schema().tables().find(keyspace, qualifiedName.substring(dot + 1)))
                .flatMap(entry -> Stream.ofNullable(entry == null ? null : entry.value()))
                .anyMatch(table -> mappers.leavesAccessOpen(table)
                        || !manualSteps
                                .indexedColumns(table, Folders.parent(user.path()))
                                .isEmpty());
    }

    private List<ScriptRun> runsOf(Document document) {
        return document.isSourceCode() ? List.of() : runsOf(document.scripts().get(0));
    }

    Outline outline(Script script) {
        Outline outline = outlines.get(script);
        if (outline == null) {
            throw new IllegalArgumentException(script.file() + " is not part of this engine's project");
        }
        return outline;
    }

    /** The replays that decide a script's verdicts: those that met a known state, if there are any. */
    List<ScriptRun> runsOf(Script script) {
        List<ScriptRun> found = runs.getOrDefault(script, List.of());
        List<ScriptRun> certain = new ArrayList<>(found.size());
        for (ScriptRun run : found) {
            if (run.certain()) {
                certain.add(run);
            }
        }
        return certain.isEmpty() ? found : certain;
    }

    private static Outline read(Outline empty, Request request, List<String> problems) {
        try {
            return Outline.read(empty.document, empty.script, request);
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError e) {
            problems.add("internal error in " + empty.document.file() + ": " + e);
            return empty;
        }
    }

    private List<ProjectSchema> replay(List<Group> groups, Request request) {
        Set<Group> extended = extendedByCode(groups);
        Set<Unit> undone = new HashSet<>();
        List<ProjectSchema> schemas = new ArrayList<>();
        for (Group group : groups) {
            group.partial = !group.fileSet.isDeclared() && unreadMappers.mayCreateTables(group.folder);
            Replay replay = new Replay(group, request, providers, runs, problems);
            SchemaHistory history = replay.run();
            if (extended.contains(group)) {
                history.open();
            }
            if (group.serves) {
                schemas.add(new ProjectSchema(group, history.current(), replay.faults, request));
            }
            for (Unit unit : group.units) {
                if (unit.chain != null && unit.chain.hasUndo() && !group.context.contains(unit) && undone.add(unit)) {
                    Replay trial = new Replay(group.upTo(unit), request, providers, runs, new ArrayList<>());
                    trial.run();
                    trial.undo(unit, unit.chain);
                }
            }
        }
        return schemas;
    }

    private Schema replayOnCluster(Request request) {
        List<Unit> dump =
                units.all.stream().filter(unit -> unit.fileSet.isDeclared()).toList();
        if (dump.isEmpty()) {
            return Schema.EMPTY;
        }
        Group group = new Group(dump.get(0));
        dump.forEach(group::addContext);
        units.pending.forEach(group::add);
        return new Replay(group, request, providers, runs, problems).run().current();
    }

    /** Code that creates tables may create others in ways that cqlint cannot see, so the schemas nearest to it are not closed. */
    private Set<Group> extendedByCode(List<Group> groups) {
        Set<Path> folders = new HashSet<>();
        for (Unit unit : units.all) {
            if (unit.isCode() && !unit.test && !unit.isEntities() && unit.footprint.mayCreateTable) {
                folders.add(unit.folder);
            }
        }
        Set<Group> extended = new HashSet<>();
        for (Path folder : folders) {
            List<Group> candidates = new ArrayList<>(groups);
            candidates.removeIf(group -> group.code || group.test || !group.serves || group.fileSet.isDeclared());
            extended.addAll(Nearness.best(candidates, group -> Nearness.of(folder, group.folder)));
        }
        return extended;
    }
}
