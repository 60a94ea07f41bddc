package io.cqlint.workspace.schema;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.grammar.tree.Change.AddColumns;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.ColumnDefinition;
import io.cqlint.grammar.tree.Definition.CreateAggregate;
import io.cqlint.grammar.tree.Definition.CreateFunction;
import io.cqlint.grammar.tree.Definition.CreateIndex;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.CreateTrigger;
import io.cqlint.grammar.tree.Definition.CreateType;
import io.cqlint.grammar.tree.Definition.CreateView;
import io.cqlint.grammar.tree.Definition.Drop;
import io.cqlint.grammar.tree.Definition.TypedName;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.grammar.tree.Statement.Unread;
import io.cqlint.grammar.tree.TypeSyntax;
import io.cqlint.grammar.tree.TypeSyntax.GenericType;
import io.cqlint.grammar.tree.TypeSyntax.NamedType;
import io.cqlint.grammar.tree.TypeSyntax.VectorSyntax;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object that DDL creates or relies on. Views are filed as tables, and aggregates as functions. */
record ObjectName(ObjectKind kind, String keyspace, String name) {
    static ObjectName of(ObjectKind kind, QualifiedName written, String keyspaceInUse) {
        Name keyspace = written.keyspace();
        return new ObjectName(
                kind == ObjectKind.VIEW ? ObjectKind.TABLE : kind == ObjectKind.AGGREGATE ? ObjectKind.FUNCTION : kind,
                keyspace == null ? keyspaceInUse : Schema.keyOf(keyspace),
                written.name().text());
    }

    static ObjectName of(Table table) {
        return new ObjectName(ObjectKind.TABLE, table.keyspace(), table.name());
    }

    /** What the statement creates, even if it cannot be read. */
    static @Nullable ObjectName createdBy(Statement tree, String keyspace) {
        if (tree instanceof CreateTable table) {
            return of(ObjectKind.TABLE, table.name(), keyspace);
        }
        if (tree instanceof Definition.CopyTable copy) {
            return of(ObjectKind.TABLE, copy.name(), keyspace);
        }
        if (tree instanceof CreateView view) {
            return of(ObjectKind.TABLE, view.name(), keyspace);
        }
        if (tree instanceof CreateType type) {
            return of(ObjectKind.TYPE, type.name(), keyspace);
        }
        if (tree instanceof CreateFunction function) {
            return of(ObjectKind.FUNCTION, function.name(), keyspace);
        }
        if (tree instanceof CreateAggregate aggregate) {
            return of(ObjectKind.FUNCTION, aggregate.name(), keyspace);
        }
        if (tree instanceof CreateIndex index && index.name() != null) {
            return of(ObjectKind.INDEX, new QualifiedName(index.table().keyspace(), index.name()), keyspace);
        }
        return tree instanceof Unread unread && creates(unread) ? objectOf(unread, keyspace) : null;
    }

    /** What must exist before the statement runs. If it alters, drops or builds on an object, that object is first. */
    static List<ObjectName> neededBy(Statement tree, String keyspace) {
        List<ObjectName> needs = new ArrayList<>(0);
        if (tree instanceof CreateTable table) {
            addColumnTypes(table.columns(), of(ObjectKind.TABLE, table.name(), keyspace).keyspace, needs);
        } else if (tree instanceof CreateType type) {
            addFieldTypes(type.fields(), of(ObjectKind.TYPE, type.name(), keyspace).keyspace, needs);
        } else if (tree instanceof CreateFunction function) {
            addFieldTypes(function.parameters(), keyspace, needs);
            addTypes(function.result(), keyspace, needs);
        } else if (tree instanceof CreateAggregate aggregate) {
            needs.add(of(
                    ObjectKind.FUNCTION,
                    new QualifiedName(aggregate.name().keyspace(), aggregate.stateFunction()),
                    keyspace));
        } else if (tree instanceof Definition.CopyTable copy) {
            needs.add(of(ObjectKind.TABLE, copy.source(), keyspace));
        } else if (tree instanceof CreateView view) {
            needs.add(of(ObjectKind.TABLE, view.base(), keyspace));
        } else if (tree instanceof CreateIndex index) {
            needs.add(of(ObjectKind.TABLE, index.table(), keyspace));
        } else if (tree instanceof CreateTrigger trigger) {
            needs.add(of(ObjectKind.TABLE, trigger.table(), keyspace));
        } else if (tree instanceof Alter alter) {
            needs.add(of(alter.kind(), alter.name(), keyspace));
            if (alter.change() instanceof AddColumns add) {
                addColumnTypes(add.columns(), needs.get(0).keyspace, needs);
            }
        } else if (tree instanceof Drop drop && drop.kind() != ObjectKind.KEYSPACE) {
            needs.add(of(drop.kind(), drop.name(), keyspace));
        } else if (tree instanceof Unread unread && !creates(unread)) {
            ObjectName changed = objectOf(unread, keyspace);
            if (changed != null) {
                needs.add(changed);
            }
        }
        return needs;
    }

    /** A keyspace that is not named may be any other. */
    boolean mayBe(ObjectName other) {
        return kind == other.kind
                && name.equals(other.name)
                && (keyspace.equals(other.keyspace) || !Schema.isNamed(keyspace) || !Schema.isNamed(other.keyspace));
    }

    private static boolean creates(Unread unread) {
        return unread.words().contains("create") && !unread.words().contains("index");
    }

    private static @Nullable ObjectName objectOf(Unread unread, String keyspace) {
        return unread.kind() == null || unread.kind() == ObjectKind.KEYSPACE || unread.object() == null
                ? null
                : of(unread.kind(), unread.object(), keyspace);
    }

    private static void addColumnTypes(List<ColumnDefinition> columns, String keyspace, List<ObjectName> needs) {
        for (ColumnDefinition column : columns) {
            addTypes(column.type(), keyspace, needs);
        }
    }

    private static void addFieldTypes(List<TypedName> fields, String keyspace, List<ObjectName> needs) {
        for (TypedName field : fields) {
            addTypes(field.type(), keyspace, needs);
        }
    }

    private static void addTypes(TypeSyntax type, String keyspace, List<ObjectName> needs) {
        if (type instanceof NamedType named
                && NativeType.named(named.name().name().text()) == null) {
            needs.add(of(ObjectKind.TYPE, named.name(), keyspace));
        } else if (type instanceof GenericType generic) {
            for (TypeSyntax argument : generic.arguments()) {
                addTypes(argument, keyspace, needs);
            }
        } else if (type instanceof VectorSyntax vector) {
            addTypes(vector.element(), keyspace, needs);
        }
    }
}
