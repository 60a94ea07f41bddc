package io.cqlint.workspace.check;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.difference.Versions;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.workspace.change.Base;
import io.cqlint.workspace.files.Revision;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.result.Report;
import io.cqlint.workspace.schema.ProjectSchema;
import io.cqlint.workspace.schema.Resolver;
import io.cqlint.workspace.schema.Schemas;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A project with its schemas built. The command line and the editor both get their findings here. Immutable. */
public final class Engine {
    private final Project project;
    private final Schemas schemas;

    private final @Nullable Base base;

    private Engine(Project project, Schemas schemas, @Nullable Base base) {
        this.base = base;
        this.project = project;
        this.schemas = schemas;
    }

    /** The first pass: works out which files make which schemas, and replays their DDL. */
    public static Engine build(Project project) {
        return new Engine(project, Schemas.build(project, null), null);
    }

    /**
     * The engine for a project that {@link Project#withText} made from this one's. Only changed documents are parsed, and
     * nothing is replayed unless one of them has DDL.
     */
    public Engine update(Project changed) {
        return new Engine(changed, Schemas.build(changed, schemas), base);
    }

    /** An engine whose checks also judge what has changed since a revision. */
    public Engine since(Revision revision) {
        return new Engine(project, schemas, Base.at(revision, project, schemas));
    }

    /** Each schema beside its earlier self. None without {@link #since}. */
    public List<Versions<ProjectSchema>> schemasSinceBase() {
        return base == null ? List.of() : base.pairWith(project, schemas);
    }

    public Project project() {
        return project;
    }

    /** Every schema of the project, as its script or chain leaves it. */
    public List<Schema> schemas() {
        List<Schema> all = new ArrayList<>();
        for (ProjectSchema schema : schemas.all()) {
            all.add(schema.schema());
        }
        return all;
    }

    /** The same schemas, with their names and files. */
    public List<ProjectSchema> namedSchemas() {
        return schemas.all();
    }

    /** Whether the file is a migration or undoes one. A tool that has run it keeps its checksum, so it must not change. */
    public boolean isMigration(Document document) {
        return schemas.isMigration(document);
    }

    /** Whether the file has DDL. */
    public boolean defines(Document document) {
        return schemas.defines(document);
    }

    /** Whether the file drops or resets a schema, and so is checked and not applied. */
    public boolean isTeardown(Document document) {
        return schemas.isTeardown(document);
    }

    /** Gives the facts of each statement of a document, in order. Safe to call from several threads. */
    public void visit(Document document, Consumer<StatementFacts> visitor) {
        for (Script script : document.scripts()) {
            Resolver resolver = resolver(document, script);
            ScriptParser parser = script.parser();
            for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
                project.request().stopIfCancelled();
                visitor.accept(resolver.resolve(parsed));
            }
        }
    }

    /** The schema and keyspace that serve an offset of a script's text, even between statements or in a broken one. */
    public Scope scopeAt(Document document, Script script, int offset) {
        Resolver resolver = resolver(document, script);
        ScriptParser parser = script.parser();
        ParsedStatement parsed = parser.next();
        while (parsed != null && parsed.span().end() < offset) {
            parsed = parser.next();
        }
        boolean inside = parsed != null
                && parsed.span().start() <= offset
                && (offset < parsed.span().end() || !script.text().startsWith(";", offset - 1));
        if (parsed == null || !inside) {
            return resolver.scopeAt(offset, List.of());
        }
        StatementFacts facts = resolver.resolve(parsed);
        if (!facts.accesses().isEmpty() || parsed.tree() instanceof Definition) {
            return facts.scope();
        }
        String text = parsed.span().of(script.text()).toLowerCase(Locale.ROOT);
        return resolver.scopeAt(parsed.span().start(), List.of(text.split("\\W+", -1)));
    }

    /** The second pass: judges the documents to report on. */
    public Report check() {
        return check(Progress.NONE);
    }

    public Report check(Progress progress) {
        return new Check(project, schemas, project.reported(), progress)
                .since(base)
                .run();
    }

    /** Also tells {@code usage} how the whole project uses its tables, as the rules saw it. */
    public Report check(Usage usage) {
        return new Check(project, schemas, project.reported(), Progress.NONE)
                .since(base)
                .run(usage);
    }

    /** Judges only these documents, with the same findings that they get in a check of the whole project. */
    public Report check(List<Document> documents) {
        return new Check(project, schemas, documents, Progress.NONE).run();
    }

    /** Judges a document without the rules on finished schemas, which would have to read every query of the project. */
    public Report checkStatements(Document document) {
        return new Check(project, schemas, List.of(document), Progress.NONE)
                .withoutSchemaRules()
                .run();
    }

    private Resolver resolver(Document document, Script script) {
        return new Resolver(schemas, document, script, project.request().settings());
    }
}
