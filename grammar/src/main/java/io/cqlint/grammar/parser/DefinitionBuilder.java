package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.K_DEFAULT;
import static io.cqlint.grammar.parser.CqlLexer.K_IDENTITY;
import static io.cqlint.grammar.parser.CqlLexer.K_KEYSPACE;
import static io.cqlint.grammar.parser.CqlLexer.K_ROLE;
import static io.cqlint.grammar.parser.CqlLexer.K_TRIGGER;
import static io.cqlint.grammar.parser.CqlLexer.K_USER;

import io.cqlint.grammar.parser.CqlParser.AlterContext;
import io.cqlint.grammar.parser.CqlParser.AlterTableContext;
import io.cqlint.grammar.parser.CqlParser.AlterTypeContext;
import io.cqlint.grammar.parser.CqlParser.ColumnDefinitionContext;
import io.cqlint.grammar.parser.CqlParser.CreateAggregateContext;
import io.cqlint.grammar.parser.CqlParser.CreateContext;
import io.cqlint.grammar.parser.CqlParser.CreateFunctionContext;
import io.cqlint.grammar.parser.CqlParser.CreateIndexContext;
import io.cqlint.grammar.parser.CqlParser.CreateTableContext;
import io.cqlint.grammar.parser.CqlParser.CreateViewContext;
import io.cqlint.grammar.parser.CqlParser.DropContext;
import io.cqlint.grammar.parser.CqlParser.FunctionNameContext;
import io.cqlint.grammar.parser.CqlParser.IndexTargetContext;
import io.cqlint.grammar.parser.CqlParser.MaskContext;
import io.cqlint.grammar.parser.CqlParser.PrimaryKeyContext;
import io.cqlint.grammar.parser.CqlParser.RenamesContext;
import io.cqlint.grammar.parser.CqlParser.TableElementContext;
import io.cqlint.grammar.parser.CqlParser.TypeContext;
import io.cqlint.grammar.parser.CqlParser.TypedNameContext;
import io.cqlint.grammar.tree.Change;
import io.cqlint.grammar.tree.Change.AddColumns;
import io.cqlint.grammar.tree.Change.DropColumns;
import io.cqlint.grammar.tree.Change.DropCompactStorage;
import io.cqlint.grammar.tree.Change.Rename;
import io.cqlint.grammar.tree.Change.Retype;
import io.cqlint.grammar.tree.Change.SetMask;
import io.cqlint.grammar.tree.Change.SetOptions;
import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.AlterKeyspace;
import io.cqlint.grammar.tree.Definition.ColumnDefinition;
import io.cqlint.grammar.tree.Definition.CreateAggregate;
import io.cqlint.grammar.tree.Definition.CreateFunction;
import io.cqlint.grammar.tree.Definition.CreateIndex;
import io.cqlint.grammar.tree.Definition.CreateKeyspace;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.CreateTrigger;
import io.cqlint.grammar.tree.Definition.CreateType;
import io.cqlint.grammar.tree.Definition.CreateView;
import io.cqlint.grammar.tree.Definition.Drop;
import io.cqlint.grammar.tree.Definition.DropTrigger;
import io.cqlint.grammar.tree.Definition.IndexTarget;
import io.cqlint.grammar.tree.Definition.IndexedPart;
import io.cqlint.grammar.tree.Definition.Mask;
import io.cqlint.grammar.tree.Definition.PrimaryKey;
import io.cqlint.grammar.tree.Definition.TypedName;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.Call;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Expression.Hole;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.grammar.tree.TypeSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Builds CREATE, ALTER and DROP. */
final class DefinitionBuilder {
    private final Nodes nodes;
    private final OptionBuilder options;

    DefinitionBuilder(Nodes nodes) {
        this.nodes = nodes;
        this.options = new OptionBuilder(nodes);
    }

    Statement create(CreateContext node) {
        if (node.table != null) {
            return table(node.table);
        }
        if (node.keyspace != null) {
            return new CreateKeyspace(
                    nodes.name(node.keyspace.keyspace),
                    node.keyspace.guard != null,
                    options.options(node.keyspace.with));
        }
        if (node.userType != null) {
            return new CreateType(
                    nodes.name(node.userType.userType), node.userType.guard != null, typedNames(node.userType.fields));
        }
        if (node.index != null) {
            return index(node.index);
        }
        if (node.view != null) {
            return view(node.view);
        }
        if (node.trigger != null) {
            return new CreateTrigger(
                    nodes.name(node.trigger.trigger), node.trigger.guard != null, nodes.name(node.trigger.table));
        }
        if (node.role != null) {
            return new RoleBuilder(nodes).role(node.role.start, node.role.role);
        }
        return node.function != null
                ? function(node.function, node.replace != null)
                : aggregate(node.aggregate, node.replace != null);
    }

    private CreateTable table(CreateTableContext node) {
        List<ColumnDefinition> columns = new ArrayList<>();
        List<PrimaryKey> keys = new ArrayList<>();
        for (TableElementContext element : node.elements) {
            if (element.key != null) {
                keys.add(key(element.key));
                continue;
            }
            ColumnDefinition column = column(element.column);
            columns.add(column);
            if (element.inlineKey != null) {
                keys.add(new PrimaryKey(List.of(column.name()), List.of(), Nodes.span(element)));
            }
        }
        return new CreateTable(nodes.name(node.table), node.guard != null, columns, keys, options.layout(node.with));
    }

    private PrimaryKey key(PrimaryKeyContext node) {
        return new PrimaryKey(nodes.names(node.partition), nodes.names(node.clustering), Nodes.span(node));
    }

    private ColumnDefinition column(ColumnDefinitionContext node) {
        return new ColumnDefinition(
                nodes.name(node.column),
                type(node.columnType),
                node.isStatic != null,
                mask(node.masked),
                Nodes.span(node));
    }

    private @Nullable Mask mask(@Nullable MaskContext node) {
        if (node == null) {
            return null;
        }
        Span span = Nodes.span(node);
        nodes.note(Construct.COLUMN_MASK, span);
        ExpressionBuilder expressions = new ExpressionBuilder(nodes);
        Expression function = expressions.reference(node.function);
        if (function instanceof Call call) {
            expressions.requireValue(call);
            return new Mask(call, span);
        }
        if (function instanceof Hole || (function instanceof ColumnRef && node.stop.getType() == K_DEFAULT)) {
            return new Mask(null, span);
        }
        throw new SyntaxException(
                function.span(), "a mask is DEFAULT or a function call", "write it like `mask_inner(1, 1)`");
    }

    private CreateView view(CreateViewContext node) {
        QueryBuilder queries = new QueryBuilder(nodes);
        return new CreateView(
                nodes.name(node.view),
                node.guard != null,
                queries.selectors(node.selection),
                nodes.name(node.base),
                queries.where(node.where),
                key(node.key),
                options.layout(node.with));
    }

    private CreateIndex index(CreateIndexContext node) {
        if (node.local != null) {
            nodes.note(Construct.LOCAL_INDEX, Nodes.span(node.local));
        }
        List<IndexTarget> targets = new ArrayList<>();
        for (IndexTargetContext target : node.targets) {
            IndexedPart part = target.indexed == null
                    ? IndexedPart.DEFAULT
                    : IndexedPart.valueOf(target.indexed.getText().toUpperCase(Locale.ROOT));
            targets.add(new IndexTarget(nodes.name(target.column), part, Nodes.span(target)));
        }
        return new CreateIndex(
                node.index == null ? null : nodes.name(node.index),
                node.guard != null,
                node.custom != null,
                nodes.name(node.table),
                targets,
                node.className == null ? null : nodes.constant(node.className),
                options.options(node.with));
    }

    private CreateFunction function(CreateFunctionContext node, boolean orReplace) {
        return new CreateFunction(
                name(node.function),
                orReplace,
                node.guard != null,
                typedNames(node.parameters),
                node.called != null,
                type(node.result),
                nodes.name(node.language));
    }

    private CreateAggregate aggregate(CreateAggregateContext node, boolean orReplace) {
        if (node.reduce != null) {
            nodes.note(Construct.REDUCE_FUNCTION, Nodes.span(node.reduce));
        }
        return new CreateAggregate(
                name(node.function),
                orReplace,
                node.guard != null,
                TypeBuilder.types(node.parameters.types, nodes),
                nodes.name(node.stateFunction),
                type(node.stateType),
                node.finalFunction == null ? null : nodes.name(node.finalFunction),
                node.initial == null ? null : new ExpressionBuilder(nodes).value(node.initial));
    }

    Statement alter(AlterContext node) {
        boolean ifExists = alterGuard(node.guard);
        if (node.role != null) {
            return new RoleBuilder(nodes).role(node.start, node.role);
        }
        if (node.keyspace != null) {
            return new AlterKeyspace(nodes.name(node.keyspace), ifExists, options.options(node.with));
        }
        QualifiedName name = nodes.name(node.object);
        if (node.tableChange != null) {
            return new Alter(ObjectKind.TABLE, name, ifExists, tableChange(node.tableChange));
        }
        if (node.typeChange != null) {
            return new Alter(ObjectKind.TYPE, name, ifExists, typeChange(node.typeChange));
        }
        return new Alter(ObjectKind.VIEW, name, ifExists, new SetOptions(options.options(node.with)));
    }

    private Change tableChange(AlterTableContext node) {
        if (!node.added.isEmpty()) {
            List<ColumnDefinition> columns = new ArrayList<>();
            for (ColumnDefinitionContext added : node.added) {
                columns.add(column(added));
            }
            return new AddColumns(columns, alterGuard(node.absent));
        }
        if (!node.removed.isEmpty()) {
            return new DropColumns(
                    nodes.names(node.removed),
                    alterGuard(node.present),
                    node.timestamp == null ? null : (Literal) nodes.constant(node.timestamp));
        }
        if (node.compact != null) {
            return new DropCompactStorage(Nodes.span(node));
        }
        if (node.newType != null) {
            return new Retype(nodes.name(node.column), type(node.newType));
        }
        if (node.column != null) {
            nodes.note(Construct.COLUMN_MASK, Nodes.span(node));
            return new SetMask(nodes.name(node.column), mask(node.masked), node.present != null);
        }
        return node.renamed != null ? rename(node.renamed) : new SetOptions(options.options(node.with));
    }

    private Change typeChange(AlterTypeContext node) {
        if (node.added != null) {
            ColumnDefinition field = new ColumnDefinition(
                    nodes.name(node.added.field), type(node.added.fieldType), false, null, Nodes.span(node.added));
            return new AddColumns(List.of(field), alterGuard(node.absent));
        }
        return node.renamed != null ? rename(node.renamed) : new Retype(nodes.name(node.field), type(node.newType));
    }

    private Change rename(RenamesContext node) {
        return new Rename(nodes.names(node.from), nodes.names(node.to), alterGuard(node.present));
    }

    private boolean alterGuard(@Nullable ParserRuleContext guard) {
        if (guard != null) {
            nodes.note(Construct.ALTER_GUARD, Nodes.span(guard));
        }
        return guard != null;
    }

    Statement drop(DropContext node) {
        boolean ifExists = node.guard != null;
        return switch (node.start.getType()) {
            case K_KEYSPACE ->
                new Drop(ObjectKind.KEYSPACE, new QualifiedName(null, nodes.name(node.simple)), ifExists, null);
            case K_TRIGGER -> new DropTrigger(nodes.name(node.simple), ifExists, nodes.name(node.object));
            case K_ROLE, K_USER, K_IDENTITY -> new RoleBuilder(nodes).drop(node.start, node.role);
            default ->
                new Drop(
                        Objects.requireNonNull(StatementHeads.objectKind(node.start.getType())),
                        node.function != null ? name(node.function) : nodes.name(node.object),
                        ifExists,
                        node.parameters == null ? null : TypeBuilder.types(node.parameters.types, nodes));
        };
    }

    private List<TypedName> typedNames(List<TypedNameContext> list) {
        List<TypedName> names = new ArrayList<>();
        for (TypedNameContext node : list) {
            names.add(new TypedName(nodes.name(node.field), type(node.fieldType)));
        }
        return names;
    }

    private QualifiedName name(FunctionNameContext node) {
        return new QualifiedName(
                node.keyspace == null ? null : nodes.name(node.keyspace), nodes.functionName(node.stop));
    }

    private TypeSyntax type(TypeContext node) {
        return TypeBuilder.type(node, nodes);
    }
}
