package io.cqlint.analysis.usage;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Query.Condition;
import io.cqlint.grammar.tree.Query.Write;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** How a project's statements use its tables. Each thread fills its own, and they are merged in the project's order. */
public final class Usage {
    /** By the place of the CREATE, which every version of a table shares. */
    private final Map<Location, TableUsage> tables = new HashMap<>();

    private int uncheckedQueries;
    private Predicate<String> isNamedInCode = name -> true;

    public void record(StatementFacts facts) {
        Condition condition = null;
        for (TableAccess access : facts.accesses()) {
            if (condition == null && access.query() instanceof Write write) {
                condition = write.condition();
            }
        }
        for (TableAccess access : facts.accesses()) {
            slot(access.table().definedAt()).record(access, condition, facts);
        }
        if (facts.verdict() == Verdict.UNKNOWN && !Analyzer.changesScope(facts.tree())) {
            uncheckedQueries++;
        }
    }

    /** Whether recording one more statement like this recorded one would add nothing. */
    public boolean ignoresRepeatsOf(TableAccess access) {
        return !(access.query() instanceof Query.Select)
                || of(access.table()).queue().headReads().isEmpty();
    }

    /** Counts queries that never reach analysis, such as those of an object mapper. */
    public void addUnchecked(int queries) {
        uncheckedQueries += queries;
    }

    /** Says that the project has an application, and which words its code has. */
    public void addApplication(Predicate<String> hasWord) {
        isNamedInCode = hasWord;
    }

    public void addAll(Usage later) {
        for (Map.Entry<Location, TableUsage> entry : later.tables.entrySet()) {
            slot(entry.getKey()).addAll(entry.getValue());
        }
        uncheckedQueries += later.uncheckedQueries;
    }

    public TableUsage of(Table table) {
        TableUsage usage = tables.get(table.definedAt());
        return usage != null ? usage : new TableUsage();
    }

    /** Whether every query was checked, so that one that is absent here does not exist. */
    public boolean isComplete() {
        return uncheckedQueries == 0;
    }

    /** Whether what no query here uses is unused: there are queries, and all were checked. */
    public boolean showsWhatIsUnused() {
        return isComplete() && !tables.isEmpty();
    }

    /** Whether a statement names the table or one of its views. */
    public boolean uses(Table table, Schema schema) {
        boolean used = tables.containsKey(table.definedAt());
        for (Table view : schema.viewsOf(table)) {
            used |= tables.containsKey(view.definedAt());
        }
        return used;
    }

    /** Whether the application uses other tables, and not even its unchecked code has this one's name. */
    public boolean isLeftAlone(Table table, Schema schema) {
        return !tables.isEmpty()
                && !of(table).goesBeyondSeeds()
                && schema.viewsOf(table).stream().noneMatch(view -> of(view).goesBeyondSeeds())
                && !isNamedInCode.test(table.name());
    }

    private TableUsage slot(Location table) {
        return tables.computeIfAbsent(table, key -> new TableUsage());
    }
}
