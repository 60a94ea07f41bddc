package io.cqlint.analysis.ddl;

import io.cqlint.analysis.Scope;
import io.cqlint.analysis.Unknowable;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Columns;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.UserTypeDefinition;
import io.cqlint.grammar.tree.Change.AddColumns;
import io.cqlint.grammar.tree.Change.Rename;
import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.CreateType;
import io.cqlint.grammar.tree.Definition.TypedName;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.TypeSyntax;
import java.util.List;

/** CREATE TYPE and ALTER TYPE. */
final class UserTypeChanges {
    private final Definitions definitions;
    private final Scope scope;

    UserTypeChanges(Definitions definitions) {
        this.definitions = definitions;
        this.scope = definitions.scope;
    }

    void create(CreateType create) {
        String keyspace = scope.keyspaceOf(create.name());
        Name name = create.name().name();
        UserTypeDefinition existing = scope.schema().types().get(keyspace, name.text());
        if (!definitions.isNew(
                ObjectKind.TYPE, name, create.ifNotExists(), existing == null ? null : existing.definedAt())) {
            return;
        }
        Columns fields = Columns.of(List.of());
        for (TypedName field : create.fields()) {
            fields = fields.with(field(field.name(), field.type(), keyspace));
        }
        definitions.history.put(new UserTypeDefinition(
                keyspace, name.text(), fields, scope.locate(create.name().span())));
    }

    void alter(Alter alter) {
        Entry<UserTypeDefinition> entry = scope.schema()
                .types()
                .find(scope.keyspaceOf(alter.name()), alter.name().name().text());
        UserTypeDefinition type = entry == null ? null : entry.value();
        if (type == null) {
            throw new Unknowable("the type is not known");
        }
        Columns fields = type.fields();
        if (alter.change() instanceof AddColumns add) {
            fields = fields.with(
                    field(add.columns().get(0).name(), add.columns().get(0).type(), type.keyspace()));
        } else if (alter.change() instanceof Rename rename) {
            for (int i = 0; i < rename.from().size(); i++) {
                Column field = fields.named(rename.from().get(i).text());
                Name to = rename.to().get(i);
                if (field != null) {
                    fields = fields.replacing(field.name(), field.renamed(to.text(), scope.locate(to.span())));
                }
            }
        }
        definitions.history.put(new UserTypeDefinition(type.keyspace(), type.name(), fields, type.definedAt()));
    }

    private Column field(Name name, TypeSyntax type, String keyspace) {
        return new Column(
                name.text(),
                definitions.resolve(type, keyspace),
                Column.Kind.REGULAR,
                -1,
                false,
                scope.locate(name.span()));
    }
}
