package io.cqlint.analysis.ddl;

import io.cqlint.analysis.Scope;
import io.cqlint.analysis.schema.Keyspace;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.grammar.tree.Definition.AlterKeyspace;
import io.cqlint.grammar.tree.Definition.CreateKeyspace;
import io.cqlint.grammar.tree.ObjectKind;
import java.util.LinkedHashMap;
import java.util.Map;

/** CREATE KEYSPACE and ALTER KEYSPACE. */
final class KeyspaceChanges {
    private final Definitions definitions;
    private final Scope scope;

    KeyspaceChanges(Definitions definitions) {
        this.definitions = definitions;
        this.scope = definitions.scope;
    }

    void create(CreateKeyspace create) {
        String name = Schema.keyOf(create.name());
        Keyspace existing = scope.schema().keyspaces().get(Schema.UNNAMED, name);
        if (definitions.isNew(
                ObjectKind.KEYSPACE,
                create.name(),
                create.ifNotExists(),
                existing == null ? null : existing.definedAt())) {
            definitions.history.put(new Keyspace(
                    name,
                    OptionValue.of(create.options(), scope.script()),
                    scope.locate(create.name().span())));
        }
    }

    void alter(AlterKeyspace alter) {
        String name = Schema.keyOf(alter.name());
        Keyspace existing = scope.schema().keyspaces().get(Schema.UNNAMED, name);
        Map<String, OptionValue> options = new LinkedHashMap<>(existing == null ? Map.of() : existing.options());
        options.putAll(OptionValue.of(alter.options(), scope.script()));
        definitions.history.put(new Keyspace(
                name, options, existing == null ? scope.locate(alter.name().span()) : existing.definedAt()));
    }
}
