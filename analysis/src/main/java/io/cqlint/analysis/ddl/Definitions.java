package io.cqlint.analysis.ddl;

import io.cqlint.analysis.Prose;
import io.cqlint.analysis.Refusal;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Refused;
import io.cqlint.analysis.Scope;
import io.cqlint.analysis.Unknowable;
import io.cqlint.analysis.directive.Directives;
import io.cqlint.analysis.schema.Doubts;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.AlterKeyspace;
import io.cqlint.grammar.tree.Definition.CreateAggregate;
import io.cqlint.grammar.tree.Definition.CreateFunction;
import io.cqlint.grammar.tree.Definition.CreateIndex;
import io.cqlint.grammar.tree.Definition.CreateKeyspace;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.CreateType;
import io.cqlint.grammar.tree.Definition.CreateView;
import io.cqlint.grammar.tree.Definition.Drop;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.grammar.tree.Statement.Unread;
import io.cqlint.grammar.tree.TypeSyntax;
import org.jspecify.annotations.Nullable;

/** Judges one DDL statement and, unless the server refuses it, records its effect. Holds what every kind of DDL needs. */
public final class Definitions {
    final Scope scope;
    final ParsedStatement parsed;
    final Directives directives;
    final SchemaHistory history;

    public Definitions(Scope scope, ParsedStatement parsed, Directives directives) {
        this.scope = scope;
        this.parsed = parsed;
        this.directives = directives;
        this.history = scope.schema().history();
    }

    public void apply() {
        Statement tree = parsed.tree();
        if (tree instanceof Unread unread) {
            recordUnread(unread);
            return;
        }
        try {
            scope.requireSyntax(parsed);
            dispatch(tree);
        } catch (Refused | Unknowable e) {
            recordFailedCreate(tree);
            throw e;
        }
    }

    private void dispatch(Statement tree) {
        if (tree instanceof CreateTable table) {
            new TableCreation(this).create(table);
        } else if (tree instanceof CreateView view) {
            new ViewCreation(this).create(view);
        } else if (tree instanceof CreateIndex index) {
            new IndexCreation(this).create(index);
        } else if (tree instanceof CreateType type) {
            new UserTypeChanges(this).create(type);
        } else if (tree instanceof Alter alter && alter.kind() == ObjectKind.TYPE) {
            new UserTypeChanges(this).alter(alter);
        } else if (tree instanceof Alter alter) {
            new TableAlteration(this).alter(alter);
        } else if (tree instanceof CreateKeyspace keyspace) {
            new KeyspaceChanges(this).create(keyspace);
        } else if (tree instanceof AlterKeyspace keyspace) {
            new KeyspaceChanges(this).alter(keyspace);
        } else if (tree instanceof CreateFunction function) {
            new FunctionCreation(this).create(function);
        } else if (tree instanceof CreateAggregate aggregate) {
            new FunctionCreation(this).create(aggregate);
        } else if (tree instanceof Drop drop) {
            new Drops(this).drop(drop);
        }
    }

    /**
     * Refuses a second definition of a name.
     *
     * @param existing where the first is, if there is one
     * @return whether to go on and create the object
     */
    boolean isNew(ObjectKind kind, Name name, boolean ifNotExists, @Nullable Location existing) {
        if (name.isHole() && kind != ObjectKind.KEYSPACE) {
            throw new Unknowable("the " + kind.noun() + "'s name is not known");
        }
        if (existing != null && !ifNotExists) {
            throw new Refusal(
                            RefusalKind.DUPLICATE_DEFINITION,
                            name.span(),
                            "the " + kind.noun() + " " + Prose.name(name.text()) + " already exists",
                            "choose another name, or change the first with ALTER")
                    .labelled(existing, "first defined here")
                    .raise();
        }
        return existing == null;
    }

    CqlType resolve(TypeSyntax type, String keyspace) {
        return new TypeResolver(scope, keyspace).resolve(type);
    }

    Location locate(Span span) {
        return scope.locate(span);
    }

    private void recordFailedCreate(Statement tree) {
        if (tree instanceof CreateTable table) {
            markUncertain(ObjectKind.TABLE, table.name());
        } else if (tree instanceof CreateView view) {
            markUncertain(ObjectKind.VIEW, view.name());
        } else if (tree instanceof CreateType type) {
            markUncertain(ObjectKind.TYPE, type.name());
        } else if (tree instanceof CreateFunction function) {
            markUncertain(ObjectKind.FUNCTION, function.name());
        } else if (tree instanceof CreateAggregate aggregate) {
            markUncertain(ObjectKind.AGGREGATE, aggregate.name());
        }
    }

    private void markUncertain(ObjectKind kind, QualifiedName name) {
        if (name.name().isHole()) {
            history.open();
        } else {
            history.markUncertain(kind, scope.keyspaceOf(name), name.name().text());
        }
    }

    /** A syntax error is refused, so only the names in it are in doubt. With holes it may have run and done anything. */
    private void recordUnread(Unread unread) {
        boolean refused = !parsed.errors().isEmpty()
                && !parsed.errors().get(parsed.errors().size() - 1).pastLimit();
        QualifiedName name = unread.object();
        ObjectKind kind = unread.kind();
        if (name == null || kind == null) {
            if (refused) {
                history.doubt(unread.words());
            } else {
                history.open();
            }
        } else if (kind != ObjectKind.KEYSPACE && kind != ObjectKind.TRIGGER) {
            Entry<Table> entry = kind == ObjectKind.TABLE
                    ? scope.schema()
                            .tables()
                            .find(scope.keyspaceOf(name), name.name().text())
                    : null;
            Table table = entry == null ? null : entry.value();
            if (table == null) {
                markUncertain(kind, name);
            } else {
                history.put(table.withDoubts(refused ? table.doubts().and(unread.words()) : Doubts.ANYTHING));
            }
        }
    }
}
