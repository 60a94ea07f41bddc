package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.K_DESC;
import static io.cqlint.grammar.parser.CqlLexer.QUOTED_NAME;
import static io.cqlint.grammar.parser.CqlLexer.WORD;

import io.cqlint.grammar.parser.CqlParser.ClusteringOrderContext;
import io.cqlint.grammar.parser.CqlParser.OperandContext;
import io.cqlint.grammar.parser.CqlParser.PropertiesContext;
import io.cqlint.grammar.parser.CqlParser.PropertyContext;
import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Definition.Layout;
import io.cqlint.grammar.tree.Definition.Option;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Expression.Hole;
import io.cqlint.grammar.tree.Expression.ListLiteral;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Expression.LiteralKind;
import io.cqlint.grammar.tree.Expression.MapLiteral;
import io.cqlint.grammar.tree.Expression.SetLiteral;
import io.cqlint.grammar.tree.Query.Ordering;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds WITH clauses. */
final class OptionBuilder {
    /** Unreserved keywords of the server that this grammar reads as plain words. */
    private static final Set<String> SERVER_KEYWORDS = Set.of(
            ("aggregates ascii bigint blob boolean cast cluster count date decimal double duration float frozen inet int internals"
                            + " map maxwritetime nologin only smallint text time timeuuid tinyint tuple types uuid varchar varint vector writetime")
                    .split(" "));

    private final Nodes nodes;

    OptionBuilder(Nodes nodes) {
        this.nodes = nodes;
    }

    /** The clause of a statement that cannot set the storage layout. */
    List<Option> options(@Nullable PropertiesContext node) {
        Layout layout = layout(node);
        Span misplaced = layout.orderClause() != null ? layout.orderClause() : layout.compactStorage();
        if (misplaced != null) {
            throw new SyntaxException(
                    misplaced,
                    "this can be set only when a table or view is created",
                    "create a new table with the layout you need, and copy the rows");
        }
        return layout.options();
    }

    Layout layout(@Nullable PropertiesContext node) {
        List<Option> options = new ArrayList<>();
        List<Ordering> order = new ArrayList<>();
        Span orderClause = null;
        Span compact = null;
        if (node != null) {
            for (PropertyContext item : node.items) {
                if (item.key != null) {
                    options.add(new Option(nodes.name(item.key), value(item.value)));
                } else if (item.compact != null) {
                    compact = Nodes.span(item);
                } else {
                    orderClause = Nodes.span(item);
                    for (ClusteringOrderContext column : item.orders) {
                        order.add(new Ordering(
                                nodes.name(column.column),
                                column.direction.getType() == K_DESC,
                                null,
                                Nodes.span(column)));
                    }
                }
            }
        }
        return new Layout(options, order, orderClause, compact);
    }

    private Expression value(OperandContext node) {
        Expression value = new ExpressionBuilder(nodes).operand(node);
        // The server takes some unreserved keywords as bare values: `speculative_retry = ALL`.
        if (value instanceof ColumnRef word
                && node.start.getType() != QUOTED_NAME
                && (node.start.getType() != WORD
                        || SERVER_KEYWORDS.contains(word.name().text()))) {
            return new Literal(LiteralKind.STRING, word.name().text(), word.span());
        }
        if (value instanceof MapLiteral map) {
            map.keys().forEach(this::requireConstant);
            map.values().forEach(this::checkEntry);
        } else if (!(value instanceof SetLiteral set && set.children().isEmpty())) {
            requireConstant(value);
        }
        return value;
    }

    private void checkEntry(Expression value) {
        if (value instanceof MapLiteral || value instanceof SetLiteral) {
            nodes.note(Construct.NESTED_OPTION, value.span());
        } else if (value instanceof ListLiteral) {
            nodes.note(Construct.LIST_IN_OPTION, value.span());
        } else {
            requireConstant(value);
        }
    }

    private void requireConstant(Expression value) {
        if (value instanceof ColumnRef word) {
            throw new SyntaxException(Habits.nameAsValue(word.name(), nodes.text));
        }
        if (!(value instanceof Hole || (value instanceof Literal literal && literal.kind() != LiteralKind.NULL))) {
            throw new SyntaxException(
                    value.span(), "an option takes a string, a number, a boolean or a map of them", null);
        }
    }
}
