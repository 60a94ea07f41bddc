package io.cqlint.analysis.ddl;

import io.cqlint.analysis.Scope;
import io.cqlint.analysis.Unknowable;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.UserTypeDefinition;
import io.cqlint.analysis.source.Location;
import io.cqlint.grammar.tree.Definition.Drop;
import io.cqlint.grammar.tree.ObjectKind;
import java.util.ArrayList;
import java.util.List;

/** DROP of every kind of object. */
final class Drops {
    private final Scope scope;
    private final SchemaHistory history;

    Drops(Definitions definitions) {
        this.scope = definitions.scope;
        this.history = definitions.history;
    }

    void drop(Drop drop) {
        Location at = scope.locate(drop.name().span());
        String name = drop.name().name().text();
        switch (drop.kind()) {
            case KEYSPACE -> dropKeyspace(Schema.keyOf(drop.name().name()), at);
            case TABLE, VIEW -> {
                Table table = drop.ifExists() ? scope.findTable(drop.name()) : scope.table(drop.name());
                if (table != null) {
                    dropTable(table, at);
                }
            }
            case INDEX -> dropIndex(scope.keyspaceOf(drop.name()), name, at);
            default -> history.drop(drop.kind(), scope.keyspaceOf(drop.name()), name, at);
        }
    }

    private void dropKeyspace(String keyspace, Location at) {
        for (Table table : scope.schema().tables().all()) {
            if (table.keyspace().equals(keyspace)) {
                dropTable(table, at);
            }
        }
        for (UserTypeDefinition type : scope.schema().types().all()) {
            if (type.keyspace().equals(keyspace)) {
                history.drop(ObjectKind.TYPE, keyspace, type.name(), at);
            }
        }
        history.drop(ObjectKind.KEYSPACE, Schema.UNNAMED, keyspace, at);
    }

    private void dropTable(Table table, Location at) {
        for (Index index : table.indexes()) {
            history.drop(ObjectKind.INDEX, table.keyspace(), index.name(), at);
        }
        history.drop(ObjectKind.TABLE, table.keyspace(), table.name(), at);
    }

    private void dropIndex(String keyspace, String name, Location at) {
        Entry<String> entry = scope.schema().indexedTables().find(keyspace, name);
        Table table = entry == null || entry.value() == null
                ? null
                : scope.schema().tables().get(entry.keyspace(), entry.value());
        if (table == null) {
            throw new Unknowable("the index is not known");
        }
        List<Index> kept = new ArrayList<>(table.indexes());
        kept.removeIf(index -> index.name().equals(name));
        history.put(table.withIndexes(kept));
        history.drop(ObjectKind.INDEX, table.keyspace(), name, at);
    }
}
