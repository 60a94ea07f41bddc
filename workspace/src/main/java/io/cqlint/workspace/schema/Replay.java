package io.cqlint.workspace.schema;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.directive.Directives;
import io.cqlint.analysis.mapping.EntityIndex;
import io.cqlint.analysis.schema.Catalog;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.tree.Change.AddColumns;
import io.cqlint.grammar.tree.Change.Rename;
import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.AlterKeyspace;
import io.cqlint.grammar.tree.Definition.ColumnDefinition;
import io.cqlint.grammar.tree.Definition.CreateKeyspace;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.CreateType;
import io.cqlint.grammar.tree.Definition.Drop;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.grammar.tree.Statement.Unread;
import io.cqlint.workspace.project.Request;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies the DDL of one group to a new schema. */
final class Replay {

    /** The statements that the server refuses, or that could not be read in full. */
    final List<StatementFacts> faults = new ArrayList<>();

    private final SchemaHistory history = new SchemaHistory();
    private final List<ObjectName> redefined = new ArrayList<>();
    private final StandIns standIns = new StandIns();
    private final OtherServer otherServer;
    private final Group group;
    private final Request request;
    private final Providers providers;
    private final IdentityHashMap<Script, List<ScriptRun>> runs;
    private final List<String> problems;

    Replay(
            Group group,
            Request request,
            Providers providers,
            IdentityHashMap<Script, List<ScriptRun>> runs,
            List<String> problems) {
        this.otherServer = new OtherServer(request.settings());
        this.group = group;
        this.request = request;
        this.providers = providers;
        this.runs = runs;
        this.problems = problems;
    }

    SchemaHistory run() {
        Unit first = group.units.iterator().next();
        if (first.isCode() || first.kind == Unit.Kind.TEARDOWN || first.startsMidway()) {
            history.open();
        }
        for (Unit unit : group.units) {
            if (unit.pending) {
                history.declareComplete();
            }
            boolean certain =
                    !unit.isCode() && (!unit.historic || (unit.equals(first) && unit.kind != Unit.Kind.TEARDOWN));
            for (Outline outline : unit.outlines) {
                replay(outline, unit, certain, !group.context.contains(unit));
            }
        }
        for (ObjectName name : redefined) {
            Table table = history.current().tables().get(name.keyspace(), name.name());
            if (table != null && group.code) {
                history.drop(ObjectKind.TABLE, name.keyspace(), name.name(), table.definedAt());
                history.markUncertain(ObjectKind.TABLE, name.keyspace(), name.name());
            }
        }
        if (group.fileSet.isDeclared() && !group.code) {
            history.declareComplete();
        }
        return history;
    }

    /**
     * Runs a chain's undo scripts, last first. Once a migration has none, the state that the earlier ones meet is
     * unknown.
     */
    void undo(Unit unit, Chain chain) {
        boolean certain = !unit.historic;
        for (int i = chain.migrations().size() - 1; i >= 0; i--) {
            Chain.Migration migration = chain.migrations().get(i);
            Outline undo = migration.undo;
            if (undo != null) {
                replay(undo, unit, certain, true);
            }
            certain &= !migration.outline.defines || (undo != null && undo.defines);
        }
    }

    private void replay(Outline outline, Unit unit, boolean certain, boolean judged) {
        Scope scope = new Scope(
                outline.script,
                request.settings().target(),
                history.current(),
                unit.fileSet.keyspace(),
                request.settings().former());
        List<StatementFacts> all = new ArrayList<>(outline.steps.size());
        List<StatementFacts> refusedChanges = new ArrayList<>(0);
        boolean createdTable = false;
        for (ParsedStatement step : outline.steps) {
            request.stopIfCancelled();
            StatementFacts facts;
            StatementFacts reported;
            try {
                standIns.makeWayFor(step, scope);
                scope = scope.with(history.current(), scope.keyspace());
                facts = !certain
                        ? applyCautiously(step, scope, unit)
                        : dropsNeighboursKeyspace(step, unit) && !createdTable
                                ? Analyzer.check(step, scope)
                                : apply(step, scope, unit);
                standIns.addFor(facts);
                reported = otherServer.reviewDdl(facts, outline.document.path());
            } catch (RuntimeException | StackOverflowError e) {
                problems.add("internal error at " + scope.locate(step.span()) + ": " + e);
                history.open();
                facts = new StatementFacts(scope, step, List.of(), "cqlint failed on it", List.of(), Directives.NONE);
                reported = facts;
            }
            createdTable |= step.tree() instanceof CreateTable;
            all.add(reported);
            if (facts.verdict() == Verdict.REFUSED
                    || (!unit.isCode() && (step.tree() instanceof Unread || step.incomplete()))) {
                faults.add(facts);
            }
            boolean redefines = step.tree() instanceof CreateTable && Verdicts.firstDefinition(facts) != null;
            if (facts.verdict() == Verdict.REFUSED && (redefines || step.tree() instanceof Alter)) {
                refusedChanges.add(facts);
            }
            // cqlsh goes on after a refused ALTER, so the rest of a script really lacks its columns. A migration tool
            // stops, so the rest of a migration runs only once the ALTER works.
            if (unit.kind == Unit.Kind.CHAIN) {
                doubtColumnsOf(refusedChanges);
            }
            scope = Analyzer.after(facts);
        }
        doubtColumnsOf(refusedChanges);
        if (judged) {
            List<ScriptRun> earlier = runs.get(outline.script);
            if (earlier == null) {
                earlier = new ArrayList<>(1);
                runs.put(outline.script, earlier);
            }
            earlier.add(new ScriptRun(unit, all, scope, certain));
        }
    }

    /**
     * Whether a DROP KEYSPACE would remove what other files created. A file that starts with one cannot be meant to run
     * after them, so the statement is checked and not applied.
     */
    private boolean dropsNeighboursKeyspace(ParsedStatement step, Unit unit) {
        return step.tree() instanceof Drop drop
                && drop.kind() == ObjectKind.KEYSPACE
                && unit.kind == Unit.Kind.SCRIPT
                && !unit.pending
                && !unit.equals(group.units.iterator().next());
    }

    private StatementFacts apply(ParsedStatement step, Scope scope, Unit unit) {
        StatementFacts facts = Analyzer.apply(step, scope);
        if (unit.pending || !Verdicts.dependsOnSchema(facts)) {
            return facts;
        }
        Location original = Verdicts.firstDefinition(facts);
        if (original != null && !unit.holds(original.file()) && group.units.size() > 1) {
            return Withdrawal.DEFINED_TWICE.applyTo(facts);
        }
        if (group.partial && Verdicts.find(facts, RefusalKind.UNKNOWN_TABLE) != null) {
            return Withdrawal.TABLE_FROM_UNREAD_MAPPER.applyTo(facts);
        }
        if (clearsTheWay(step, scope, unit)) {
            return Withdrawal.CLEARS_THE_WAY.applyTo(facts);
        }
        return needsOutsider(step, scope, unit) ? Withdrawal.NEEDS_OUTSIDER.applyTo(facts) : facts;
    }

    /**
     * Whether a script drops what it has yet to create, as one does that resets a database. A migration runs only once,
     * and after a DROP KEYSPACE nothing is left of an earlier run.
     */
    private static boolean clearsTheWay(ParsedStatement step, Scope scope, Unit unit) {
        if (!(step.tree() instanceof Drop drop)
                || drop.kind() == ObjectKind.KEYSPACE
                || unit.kind != Unit.Kind.SCRIPT
                || unit.footprint.dropsKeyspace) {
            return false;
        }
        ObjectName dropped = ObjectName.of(drop.kind(), drop.name(), scope.keyspace());
        return neverHad(scope.schema(), dropped)
                && unit.footprint.created.find(dropped).stream()
                        .anyMatch(creation -> creation.statement().span().start()
                                > step.span().start());
    }

    /**
     * For DDL that meets an unknown state, in code or in an old upgrade. What it adds is applied, and a refusal that
     * depends on that state is withdrawn.
     */
    private StatementFacts applyCautiously(ParsedStatement step, Scope scope, Unit unit) {
        Statement tree = step.tree();
        boolean adds = !(tree instanceof Drop || tree instanceof AlterKeyspace || tree instanceof Alter)
                || (tree instanceof Alter alter && alter.change() instanceof AddColumns);
        if (!adds && !changesOwnTable(tree, scope, unit)) {
            doubtNewNames(tree, scope);
            return Withdrawal.STATE_UNKNOWN.applyTo(Analyzer.check(step, scope));
        }
        if (unit.isCode() && tree instanceof CreateTable) {
            noteIfRedefined(step, scope, unit);
        }
        StatementFacts facts = Analyzer.apply(step, scope);
        Location original = Verdicts.firstDefinition(facts);
        boolean ownFault = tree instanceof CreateTable
                || tree instanceof CreateType
                || tree instanceof CreateKeyspace
                || (unit.isCode() && !(tree instanceof Alter));
        boolean excused = !ownFault
                || (original != null && !facts.location().contains(original))
                || Verdicts.find(facts, RefusalKind.UNKNOWN_TABLE) != null
                || needsOutsider(step, scope, unit)
                || (!unit.isCode() && Verdicts.find(facts, RefusalKind.UNKNOWN_OBJECT) != null);
        if (!Verdicts.dependsOnSchema(facts)) {
            return facts;
        }
        if (excused) {
            return Withdrawal.STATE_UNKNOWN.applyTo(facts);
        }
        return scope.script().generated() instanceof EntityIndex index && index.onlyDescribes()
                ? Withdrawal.INDEX_NOT_CREATED.applyTo(facts)
                : facts;
    }

    private static boolean changesOwnTable(Statement tree, Scope scope, Unit unit) {
        Table table = unit.isCode() ? null : subject(tree, scope);
        return table != null && unit.holds(table.definedAt().file());
    }

    /**
     * Stops judging the columns that refused ALTERs and second CREATEs name, so that each fault gets one finding and not one more for
     * every use. Empties the list.
     */
    private void doubtColumnsOf(List<StatementFacts> refusedChanges) {
        for (StatementFacts facts : refusedChanges) {
            doubtNewNames(facts.tree(), Analyzer.after(facts));
        }
        refusedChanges.clear();
    }

    /** A statement that may or may not have run leaves the columns that it names possible. */
    private void doubtNewNames(Statement tree, Scope scope) {
        Table table = subject(tree, scope);
        Set<String> names = new HashSet<>();
        if (tree instanceof Alter alter && alter.change() instanceof Rename rename) {
            rename.to().forEach(name -> names.add(name.text()));
        } else if (tree instanceof Alter alter && alter.change() instanceof AddColumns add) {
            add.columns().forEach(column -> names.add(column.name().text()));
        } else if (tree instanceof CreateTable second) {
            table = scope.schema()
                    .tables()
                    .get(scope.keyspaceOf(second.name()), second.name().name().text());
            for (ColumnDefinition column : second.columns()) {
                if (table != null && table.column(column.name().text()) == null) {
                    names.add(column.name().text());
                }
            }
        }
        if (table != null && !names.isEmpty()) {
            history.put(table.withDoubts(table.doubts().and(names)));
        }
    }

    /**
     * Code that creates a table in two ways chooses between them when it runs, so the table is later marked as
     * uncertain.
     */
    private void noteIfRedefined(ParsedStatement step, Scope scope, Unit unit) {
        ObjectName name = Objects.requireNonNull(ObjectName.createdBy(step.tree(), scope.keyspace()));
        Table table = scope.schema().tables().get(name.keyspace(), name.name());
        String wording = Footprint.wording(step, scope.script());
        if (table != null) {
            for (Footprint.Creation first : unit.footprint.created.find(name)) {
                if (!first.wording().equals(wording)) {
                    redefined.add(name);
                }
            }
        }
    }

    private static @Nullable Table subject(Statement tree, Scope scope) {
        List<ObjectName> needs = ObjectName.neededBy(tree, scope.keyspace());
        Entry<Table> entry = needs.isEmpty() || needs.get(0).kind() != ObjectKind.TABLE
                ? null
                : scope.schema()
                        .tables()
                        .find(needs.get(0).keyspace(), needs.get(0).name());
        return entry == null ? null : entry.value();
    }

    /** Whether the statement relies on an object that this schema never had, and that another unit creates. */
    private boolean needsOutsider(ParsedStatement step, Scope scope, Unit unit) {
        for (ObjectName need : ObjectName.neededBy(step.tree(), scope.keyspace())) {

            boolean createdLater =
                    unit.kind == Unit.Kind.CHAIN && unit.footprint.created.has(need) && !(step.tree() instanceof Drop);
            if (neverHad(scope.schema(), need) && !createdLater && providers.existsOutside(unit, need)) {
                return true;
            }
        }
        return false;
    }

    private static boolean neverHad(Schema schema, ObjectName object) {
        Catalog<?> catalog = switch (object.kind()) {
            case TYPE -> schema.types();
            case INDEX -> schema.indexedTables();
            case FUNCTION -> schema.functions();
            default -> schema.tables();
        };
        return catalog.find(object.keyspace(), object.name()) == null;
    }
}
