package io.cqlint.rules.migration;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.difference.OptionChange;
import io.cqlint.analysis.difference.TableDifference;
import io.cqlint.analysis.difference.TableDifference.Renaming;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.target.TableSettings;
import io.cqlint.analysis.text.Prose;
import io.cqlint.grammar.tree.Change.SetMask;
import io.cqlint.grammar.tree.Definition.Alter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What changes to a table do to the data that it already holds, and to the code that runs on it. */
final class TableRisks {
    private final List<Risk> risks = new ArrayList<>();
    private final TableDifference table;
    private final String name;

    private TableRisks(TableDifference table) {
        this.table = table;
        this.name = Prose.name(table.after().name());
    }

    /** @param migrated statements among which may be those that make the changes */
    static List<Risk> of(TableDifference table, List<StatementFacts> migrated) {
        TableRisks found = new TableRisks(table);
        table.options().forEach(found::addOption);
        if (!table.after().isView()) {
            table.renamings().forEach(renaming -> found.risks.add(ofRenaming("key column", found.name, renaming)));
        }
        table.remasked().forEach(column -> found.addMask(column, migrated));
        table.addedIndexes().forEach(found::addIndex);
        return found.risks;
    }

    static Risk ofRenaming(String noun, String owner, Renaming renaming) {
        return new Risk(
                renaming.to().definedAt(),
                "The " + noun + " " + Prose.name(renaming.from().name()) + " of " + owner + " becomes "
                        + Prose.name(renaming.to().name())
                        + ", and no code works with both names, so old or new instances fail during the rollout",
                "keep the name and map it in the code, or stop every instance for the change");
    }

    static Risk ofNewView(Table view, Table base) {
        return new Risk(
                view.definedAt(),
                "The view " + Prose.name(view.name()) + " is built from all of " + Prose.name(base.name())
                        + ", which loads every node, and until then it lacks rows",
                "create it at a quiet time, and release its queries once `nodetool viewbuildstatus` says that it is built");
    }

    private void addOption(OptionChange option) {
        OptionValue before = option.before();
        Location at = option.after().setAt();
        long was = before == null ? -1 : Objects.requireNonNullElse(before.number(), -1L);
        long now = Objects.requireNonNullElse(option.after().number(), -1L);
        if (option.name().equals(TableSettings.DEFAULT_TTL) && now > 0 && (was == 0 || now < was)) {
            risks.add(
                    new Risk(
                            at,
                            "What is written to " + name + " from now on is deleted after " + Prose.count(now, "second")
                                    + ", where it was kept " + (was == 0 ? "for ever" : "for " + Prose.number(was)),
                            "make sure that no reader needs it longer. Older data keeps its TTL, and undoing the change saves nothing written meanwhile"));
        } else if (option.name().equals(TableSettings.GC_GRACE) && now >= 0 && now < was) {
            risks.add(
                    new Risk(
                            at,
                            "`gc_grace_seconds` of " + name + " falls from " + Prose.number(was) + " to "
                                    + Prose.number(now)
                                    + ", so deleted data comes back from any replica that missed the delete and is not repaired in that time",
                            "run a full repair just before the change, and from then on repair more often than the new period"));
        } else if (option.name().equals("compaction")
                && before != null
                && !OptionChange.className(before).equals(OptionChange.className(option.after()))) {
            risks.add(
                    new Risk(
                            at,
                            "The compaction strategy of " + name + " changes from " + OptionChange.className(before)
                                    + " to " + OptionChange.className(option.after())
                                    + ", and all nodes start to recompact the table at once",
                            "check the free disk space, and switch one node at a time through JMX (`CompactionParametersJson`) before the ALTER"));
        }
    }

    private void addMask(Column column, List<StatementFacts> migrated) {
        if (table.after().attachments().masks().containsKey(column.name())) {
            return;
        }
        Location at = column.definedAt();
        for (StatementFacts facts : migrated) {
            if (facts.tree() instanceof Alter alter
                    && alter.change() instanceof SetMask mask
                    && alter.name().name().text().equals(table.after().name())
                    && mask.column().text().equals(column.name())) {
                at = facts.locate(mask.column().span());
            }
        }
        risks.add(new Risk(
                at,
                Prose.name(column.name()) + " of " + name
                        + " loses its mask, so every role that may read the table sees its values",
                "keep the mask, and grant UNMASK to the roles that need the values"));
    }

    private void addIndex(Index index) {
        Index replaced = table.droppedIndexes().stream()
                .filter(old -> Objects.equals(old.column(), index.column()))
                .findFirst()
                .orElse(null);
        risks.add(
                replaced != null
                        ? new Risk(
                                index.definedAt(),
                                "The index " + Prose.name(replaced.name())
                                        + " is dropped in the same step that creates " + Prose.name(index.name())
                                        + ", so queries that need it fail until the new one is built",
                                "create the new index first, and drop the old one in a later release, once every node has built it")
                        : new Risk(
                                index.definedAt(),
                                "The index " + Prose.name(index.name()) + " is built from all of " + name
                                        + ", which loads every node, and until then queries that need it fail",
                                "create it at a quiet time, and release its queries once every node has built it"));
    }
}
