package io.cqlint.analysis.ddl;

import io.cqlint.analysis.ddl.option.IndexOptions;
import io.cqlint.analysis.ddl.option.WithClause;
import io.cqlint.analysis.schema.Doubts;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.ObjectNames;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.grammar.tree.Definition.CreateIndex;
import io.cqlint.grammar.tree.Definition.IndexTarget;
import io.cqlint.grammar.tree.Definition.IndexedPart;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** CREATE INDEX. */
final class IndexCreation {
    private final Definitions definitions;
    private final Scope scope;

    IndexCreation(Definitions definitions) {
        this.definitions = definitions;
        this.scope = definitions.scope;
    }

    void create(CreateIndex create) {
        scope.require(Feature.INDEXES, create.table().span());
        definitions.keyspaceToChange(create.table());
        WithClause with = definitions.options(create.options());
        Index.Kind kind = new IndexClass(definitions, create).kind();
        try {
            IndexOptions.check(with, kind);
        } catch (Refused e) {
            definitions.refuse(e);
        }
        Table table = scope.table(create.table());
        Name written = create.name();
        boolean isNew = written == null
                || written.isHole()
                || definitions.isNew(ObjectKind.INDEX, written, create.ifNotExists(), definedAt(table, written.text()));
        if (!isNew && scope.target().has(Feature.SKIPS_EXISTING_DEFINITION)) {
            return;
        }
        IndexTarget target =
                create.targets().isEmpty() ? null : create.targets().get(0);
        OptionValue options = OptionValue.of(create.options(), scope.script()).get("options");
        Index index = new Index(
                written != null ? written.text() : freeName(table, create.targets()),
                kind,
                target == null ? null : scope.column(table, target.column()).name(),
                target == null ? IndexedPart.DEFAULT : target.part(),
                options == null ? Map.of() : options.entries(),
                kind != Index.Kind.LEGACY && create.className() instanceof Literal named ? named.text() : "",
                scope.locate(definitions.parsed.span()));
        try {
            IndexTargets targets = new IndexTargets(scope, create, table, kind);
            if (kind == Index.Kind.CUSTOM && scope.target().has(Feature.SEARCH_STORE)) {
                targets.checkForSearchStore(index.className(), with);
            } else {
                targets.check();
            }
            isNew = isNew && (target == null || with.hasHole() || isDistinct(index, table, create, target));
            if (isNew) {
                targets.checkForClass(with);
            }
        } catch (Refused e) {
            definitions.refuse(e);
        }
        if (isNew) {
            record(index, table, written);
        }
    }

    private void record(Index index, Table table, @Nullable Name written) {
        if (written != null) {
            ObjectNames.checkFileName(ObjectKind.INDEX, written, scope.target());
        }
        if (written != null && written.isHole()) {
            definitions.history.doubtIndexes("");
        }
        if (written == null
                && index.kind() == Index.Kind.CUSTOM
                && scope.target().has(Feature.SEARCH_STORE)) {
            definitions.history.doubtIndexes(table.name() + "_");
        }
        List<Index> indexes = new ArrayList<>(table.indexes());
        indexes.add(index);
        Table indexed = table.withIndexes(indexes);
        definitions.history.put(definitions.parsed.incomplete() ? indexed.withDoubts(Doubts.ANYTHING) : indexed);
        definitions.history.putIndex(table, index.name());
    }

    /** Refuses an index that repeats another. Returns false if IF NOT EXISTS excuses that. */
    private boolean isDistinct(Index index, Table table, CreateIndex create, IndexTarget target) {
        for (Index other : table.indexes()) {
            boolean sameTarget = index.kind() != Index.Kind.CUSTOM
                    && other.kind() == index.kind()
                    && target.column().text().equals(other.column())
                    && part(other) == part(index);
            boolean same = sameTarget
                    && other.className().equals(index.className())
                    && other.options().equals(index.options());
            if (same && create.ifNotExists() && scope.target().has(Feature.CORNER_CASES)) {
                return false;
            }
            if (same || (sameTarget && index.kind() == Index.Kind.SAI)) {
                throw definitions.conflict(new Refusal(
                                RefusalKind.INDEX,
                                target.span(),
                                Prose.name(other.name()) + " already indexes "
                                        + Prose.name(target.column().text())
                                        + (same ? " in the same way" : ", and SAI allows one such index"),
                                "remove this one, or drop the first")
                        .labelled(other.definedAt(), "the first index")
                        // One of the two may be local to a partition, which the schema does not record.
                        .cornerCaseIf(true));
            }
        }
        return true;
    }

    private static IndexedPart part(Index index) {
        return index.part() == IndexedPart.DEFAULT ? IndexedPart.VALUES : index.part();
    }

    /** Index names are shared by all tables of a keyspace. */
    private @Nullable Location definedAt(Table table, String name) {
        String ownerName = scope.schema().indexedTables().get(table.keyspace(), name);
        Table owner = ownerName == null ? null : scope.schema().tables().get(table.keyspace(), ownerName);
        if (owner != null) {
            for (Index index : owner.indexes()) {
                if (index.name().equals(name)) {
                    return index.definedAt();
                }
            }
        }
        return null;
    }

    /** The name that the server makes up. */
    private String freeName(Table table, List<IndexTarget> targets) {
        StringBuilder stem = new StringBuilder();
        for (char c : (table.name()
                        + (targets.size() == 1 ? "_" + targets.get(0).column().text() : "") + "_idx")
                .toCharArray()) {
            if (ObjectNames.isWordCharacter(c)) {
                stem.append(c);
            }
        }
        String name = stem.toString();
        for (int i = 1; definedAt(table, name) != null; i++) {
            name = stem + "_" + i;
        }
        return name;
    }
}
