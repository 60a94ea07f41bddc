package io.cqlint.workspace.schema;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.Mapper;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.source.Generated;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.CreateFunction;
import io.cqlint.grammar.tree.Definition.CreateIndex;
import io.cqlint.grammar.tree.Definition.CreateKeyspace;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.CreateType;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.workspace.config.Configuration;
import io.cqlint.workspace.files.FileKind;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.UserError;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.project.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Sorts a project's scripts into file sets and units. */
final class Units {
    private static final Set<String> TEARDOWN_WORDS =
            Set.of("drop", "reset", "teardown", "cleanup", "clean", "destroy", "uninstall");

    final List<Unit> all = new ArrayList<>();
    /** The declared ones. */
    final List<FileSet> fileSets = new ArrayList<>();

    final FileSet inferred;
    /** Those that are about to run on a cluster. They are not among {@link #all}. */
    final List<Unit> pending;

    private final Project project;
    private @Nullable Entities entities;

    /** The folders whose code creates indexes on tables that cannot be told. */
    private final Set<Path> blindIndexers = new HashSet<>();

    private final IdentityHashMap<Script, Outline> outlines;

    Units(Project project, IdentityHashMap<Script, Outline> outlines) {
        this.project = project;
        this.outlines = outlines;
        Request request = project.request();
        String keyspace = request.settings().keyspace();
        this.inferred = new FileSet(null, keyspace, null);
        Set<Path> claimed = new HashSet<>();
        if (!request.schemaPaths().isEmpty()) {
            declare(new FileSet("--schema", keyspace, null), given(request), claimed);
        } else {
            for (Configuration.NamedSchema named :
                    request.settings().configuration().schemas()) {
                declare(
                        new FileSet(
                                named.name(), Objects.requireNonNullElse(named.keyspace(), keyspace), named.queries()),
                        matching(named),
                        claimed);
            }
        }
        List<Document> rest = new ArrayList<>();
        for (Document document : project.documents()) {
            if (!claimed.contains(document.path())) {
                rest.add(document);
            }
        }
        add(inferred, rest);
        for (Outline outline : outlines.values()) {
            if (indexesUnknownTable(outline)) {
                blindIndexers.add(Folders.parent(outline.document.path()));
            }
        }
        this.pending = request.settings().live() ? PendingMigrations.takeFrom(all) : List.of();
    }

    boolean isTest(Document document) {
        return FileKind.isTest(pathOf(document));
    }

    /** Relative to the project. */
    String pathOf(Document document) {
        return Folders.relative(project.root(), document.path());
    }

    /** Whether only an entity defines a table, and its mapper passes a test. */
    boolean isDefinedByMapper(Location tableDefinition, Predicate<Mapper> test) {
        Mapper mapper = entities == null ? null : entities.mapperDefining(tableDefinition);
        return mapper != null && test.test(mapper);
    }

    /** Whether the code of a file's module creates an index on a table whose name only a run would tell. */
    boolean indexesUnknownTable(Document user) {
        return blindIndexers.stream().anyMatch(folder -> !SourceModules.differ(folder, Folders.parent(user.path())));
    }

    private static boolean indexesUnknownTable(Outline outline) {
        return outline.script.host() != null
                && outline.steps.stream()
                        .anyMatch(step -> step.tree() instanceof CreateIndex index
                                && index.table().name().isHole());
    }

    Set<String> indexedOnlyByMapper(Document user, ObjectName table, List<Index> written) {
        return entities == null ? Set.of() : entities.indexedBesideDdl(user, table, written);
    }

    List<Entity> createdBesideDdl(Document user, ObjectName table) {
        return entities == null ? List.of() : entities.createdBesideDdl(user, table);
    }

    boolean isMappedFor(Document user, ObjectName table) {
        return entities != null && entities.isMappedFor(user, table);
    }

    /** Whether a script's DDL is replayed. An entity's is not if the project has written DDL for its table. */
    private boolean applies(Script script) {
        Generated origin = script.generated();
        if (origin == null) {
            return true;
        }
        if (entities == null) {
            entities = new Entities(outlines.values());
        }
        return entities.applies(origin);
    }

    private List<Document> given(Request request) {
        List<Document> documents = new ArrayList<>();
        for (Path path : request.schemaPaths()) {
            Path absolute = request.absolute(path);
            int before = documents.size();
            for (Document document : project.documents()) {
                if (document.path().startsWith(absolute)) {
                    documents.add(document);
                }
            }
            if (documents.size() == before && project.problems().isEmpty() && isWorkTree()) {
                throw new UserError("--schema " + path + " holds no CQL file");
            }
        }
        return documents;
    }

    private List<Document> matching(Configuration.NamedSchema named) {
        Map<Integer, List<Document>> byPattern = new TreeMap<>();
        for (Document document : project.documents()) {
            int position = named.paths().position(document.path());
            if (position >= 0) {
                byPattern.computeIfAbsent(position, key -> new ArrayList<>()).add(document);
            }
        }
        if (byPattern.isEmpty() && isWorkTree()) {
            throw new UserError(named.at() + ": the paths of the schema `" + named.name() + "` match no file with CQL");
        }
        List<Document> documents = new ArrayList<>();
        byPattern.values().forEach(documents::addAll);
        return documents;
    }

    /**
     * Whether the files are a cluster's dump. That is named after an address, which must not be taken for a migration's
     * version.
     */
    private boolean isCluster(FileSet fileSet) {
        return project.request().settings().live() && fileSet.isDeclared();
    }

    /**
     * Paths that match nothing are a mistake only in the work tree: an earlier revision need not have what today's
     * settings name.
     */
    private boolean isWorkTree() {
        return project.request().files().revision() == null;
    }

    private void declare(FileSet fileSet, List<Document> documents, Set<Path> claimed) {
        fileSets.add(fileSet);
        Set<Path> seen = new HashSet<>();
        documents.removeIf(document -> !seen.add(document.path()));
        claimed.addAll(seen);
        add(fileSet, documents);
    }

    private void add(FileSet fileSet, List<Document> documents) {
        List<Outline> cql = new ArrayList<>();
        List<Unit> code = new ArrayList<>();
        for (Document document : documents) {
            List<Outline> own = new ArrayList<>();
            for (Script script : document.scripts()) {
                Outline outline = Objects.requireNonNull(outlines.get(script));
                if (!document.isSourceCode() || (outline.defines && applies(script))) {
                    own.add(outline);
                }
            }
            if (!document.isSourceCode()) {
                cql.addAll(own);
            } else if (!own.isEmpty()) {
                own.sort(Comparator.comparingInt(Units::phase));
                code.add(unit(Unit.Kind.CODE, fileSet, own));
            }
        }
        ChainFinder finder = new ChainFinder(isCluster(fileSet) ? List.of() : cql, project);
        List<Unit> loose = new ArrayList<>();
        for (Chain chain : finder.chains) {
            List<Outline> forward = new ArrayList<>();
            for (Chain.Migration migration : chain.migrations()) {
                forward.add(migration.outline);
            }
            all.add(new Unit(
                    Unit.Kind.CHAIN,
                    fileSet,
                    chain.folder(),
                    !fileSet.isDeclared() && isTest(forward.get(0).document),
                    forward,
                    chain));
        }
        for (Outline outline : cql) {
            if (outline.defines && !finder.chained.contains(outline)) {
                Unit unit = unit(Unit.Kind.SCRIPT, fileSet, List.of(outline));
                boolean undo = finder.undos.contains(outline);
                unit = undo || tearsDown(unit) ? unit(Unit.Kind.TEARDOWN, fileSet, unit.outlines) : unit;
                unit.historic = undo;
                loose.add(unit);
            }
        }
        if (!fileSet.isDeclared() && loose.size() > 1) {
            loose.sort((a, b) -> NaturalOrder.compare(sortKey(a), sortKey(b)));
        }
        all.addAll(loose);
        all.addAll(code);
    }

    private Unit unit(Unit.Kind kind, FileSet fileSet, List<Outline> own) {
        Document document = own.get(0).document;
        return new Unit(
                kind, fileSet, Folders.parent(document.path()), !fileSet.isDeclared() && isTest(document), own, null);
    }

    /** Without the extension, {@code schema} comes before {@code schema-indexes}. */
    private static String sortKey(Unit unit) {
        return unit.folder + "/"
                + MigrationName.stem(unit.outlines.get(0).document.path());
    }

    /** It only drops, or its name says that it undoes and it creates no table. */
    private static boolean tearsDown(Unit unit) {
        Footprint footprint = unit.footprint;
        if (!footprint.builds) {
            return true;
        }
        if (!footprint.destroys || footprint.createsTable) {
            return false;
        }
        String stem = MigrationName.stem(unit.outlines.get(0).document.path()).toLowerCase(Locale.ROOT);
        for (String word : stem.replace('-', '_').replace('.', '_').split("_", -1)) {
            if (MigrationName.isUndoWord(word)
                    || (TEARDOWN_WORDS.contains(word) && (!word.equals("drop") || !footprint.dropped.isEmpty()))) {
                return true;
            }
        }
        return false;
    }

    /** The order of statements in code says little, so definitions go first. */
    private static int phase(Outline outline) {
        Statement tree = outline.steps.get(0).tree();
        if (tree instanceof CreateKeyspace) {
            return 0;
        }
        if (tree instanceof CreateType) {
            return 1;
        }
        if (tree instanceof CreateTable || tree instanceof CreateFunction) {
            return 2;
        }
        return tree instanceof Alter ? 3 : 4;
    }
}
