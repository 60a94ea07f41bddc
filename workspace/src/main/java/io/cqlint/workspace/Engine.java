package io.cqlint.workspace;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.Scope;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Statement.Opaque;
import io.cqlint.rules.Finding;
import io.cqlint.rules.RuleRunner;
import io.cqlint.rules.SchemaFacts;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A project with its schemas built. The command line and the editor both get their findings here. */
public final class Engine {
    /** DDL that was applied, and the scope of the statements after it. */
    private record Step(StatementFacts facts, Scope after) {}

    private final Project project;
    private final Settings settings;
    private final SchemaHistory history = new SchemaHistory();
    private final IdentityHashMap<Script, List<Step>> steps = new IdentityHashMap<>();

    private Engine(Project project) {
        this.project = project;
        this.settings = project.request().settings();
    }

    /** The first pass: replays all DDL. */
    public static Engine build(Project project) {
        Engine engine = new Engine(project);
        for (Document document : project.documents()) {
            document.scripts().forEach(engine::replay);
        }
        return engine;
    }

    public Project project() {
        return project;
    }

    /** Every schema of the project, as its script or chain leaves it. */
    public List<Schema> schemas() {
        return List.of(history.current());
    }

    private void replay(Script script) {
        List<Step> applied = new ArrayList<>();
        Scope scope = new Scope(script, settings.target(), history.current(), settings.keyspace());
        ScriptParser parser = script.parser();
        for (ParsedStatement parsed = parser.nextDefinition(); parsed != null; parsed = parser.nextDefinition()) {
            if (Analyzer.changesScope(parsed.tree())) {
                StatementFacts facts = Analyzer.apply(parsed, scope);
                scope = Analyzer.after(facts);
                applied.add(new Step(facts, scope));
            }
        }
        steps.put(script, applied);
    }

    /** Gives the facts of each statement of a document, in order. Safe to call from several threads. */
    public void visit(Document document, Consumer<StatementFacts> visitor) {
        for (Script script : document.scripts()) {
            List<Step> applied = steps.getOrDefault(script, List.of());
            boolean defines = applied.stream().anyMatch(step -> step.facts().tree() instanceof Definition);
            Scope scope = defines
                    ? applied.get(0).facts().scope()
                    : new Scope(script, settings.target(), history.current(), settings.keyspace());
            Iterator<Step> remaining = applied.iterator();
            ScriptParser parser = script.parser();
            for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
                if (project.request().cancelled().getAsBoolean()) {
                    throw new CancellationException();
                }
                if (Analyzer.changesScope(parsed.tree())) {
                    Step step = remaining.next();
                    scope = defines
                            ? step.after()
                            : scope.with(scope.schema(), step.after().keyspace());
                    visitor.accept(step.facts());
                } else {
                    visitor.accept(Analyzer.check(parsed, scope));
                }
            }
        }
    }

    /** The second pass: judges the documents to report on. */
    public Report check() {
        List<Finding> findings = new ArrayList<>();
        List<String> problems = new ArrayList<>(project.problems());
        List<Report.Skipped> skipped = new ArrayList<>();
        RuleRunner rules = new RuleRunner(
                settings.rules(),
                (rule, at, cause) -> problems.add("the rule " + rule.id() + " crashed at " + at + ": " + cause));
        Usage usage = new Usage();
        AtomicInteger checked = new AtomicInteger();
        for (Document document : project.reported()) {
            visit(document, facts -> {
                rules.check(facts, findings);
                usage.record(facts);
                if (facts.unknownBecause() != null) {
                    skipped.add(new Report.Skipped(facts.location(), facts.unknownBecause()));
                } else if (!(facts.tree() instanceof Opaque)) {
                    checked.incrementAndGet();
                }
            });
        }
        for (Schema schema : schemas()) {
            rules.check(new SchemaFacts(schema, settings.target(), usage, false), findings);
        }
        findings.sort(Finding.ORDER);
        return new Report(project.root(), findings, project.reported().size(), checked.get(), skipped, problems);
    }
}
