package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.LBRACKET;
import static io.cqlint.grammar.parser.CqlLexer.LPAREN;

import io.cqlint.grammar.parser.CqlParser.CollectionContext;
import io.cqlint.grammar.parser.CqlParser.EntryContext;
import io.cqlint.grammar.parser.CqlParser.ExpressionContext;
import io.cqlint.grammar.parser.CqlParser.IntegerContext;
import io.cqlint.grammar.parser.CqlParser.MarkerContext;
import io.cqlint.grammar.parser.CqlParser.NegationContext;
import io.cqlint.grammar.parser.CqlParser.OperandContext;
import io.cqlint.grammar.parser.CqlParser.OperationContext;
import io.cqlint.grammar.parser.CqlParser.ParenthesizedContext;
import io.cqlint.grammar.parser.CqlParser.PartContext;
import io.cqlint.grammar.parser.CqlParser.ReferenceContext;
import io.cqlint.grammar.parser.CqlParser.SelectorContext;
import io.cqlint.grammar.parser.CqlParser.SuffixContext;
import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.Arithmetic;
import io.cqlint.grammar.tree.Expression.Call;
import io.cqlint.grammar.tree.Expression.Cast;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Expression.CountRows;
import io.cqlint.grammar.tree.Expression.ElementAccess;
import io.cqlint.grammar.tree.Expression.FieldAccess;
import io.cqlint.grammar.tree.Expression.Hole;
import io.cqlint.grammar.tree.Expression.ListLiteral;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Expression.LiteralKind;
import io.cqlint.grammar.tree.Expression.MapLiteral;
import io.cqlint.grammar.tree.Expression.Marker;
import io.cqlint.grammar.tree.Expression.Negation;
import io.cqlint.grammar.tree.Expression.SetLiteral;
import io.cqlint.grammar.tree.Expression.SliceAccess;
import io.cqlint.grammar.tree.Expression.Tuple;
import io.cqlint.grammar.tree.Expression.TypeHint;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds expressions: applies precedence, and tells calls, casts and collections apart. */
final class ExpressionBuilder {
    private final Nodes nodes;
    private int depth;

    ExpressionBuilder(Nodes nodes) {
        this.nodes = nodes;
    }

    /** An expression that stands for a value, and so reads no column. */
    Expression value(ExpressionContext node) {
        return requireValue(expression(node));
    }

    List<Expression> values(List<ExpressionContext> list) {
        List<Expression> values = new ArrayList<>(list.size());
        for (ExpressionContext node : list) {
            values.add(value(node));
        }
        return values;
    }

    Expression requireValue(Expression expression) {
        if (expression instanceof Literal || expression instanceof Marker) {
            return expression;
        }
        if (expression instanceof ColumnRef column) {
            throw new SyntaxException(Habits.nameAsValue(column.name(), nodes.text));
        }
        if (expression instanceof FieldAccess
                || expression instanceof ElementAccess
                || expression instanceof SliceAccess
                || expression instanceof CountRows) {
            throw new SyntaxException(
                    expression.span(),
                    "a value is needed here, and this reads a column",
                    "use a literal or a bind marker");
        }
        if (expression instanceof Negation negation && negation.value() instanceof Negation) {
            throw new SyntaxException(expression.span(), "a value takes only one minus sign", "remove the pair");
        }
        if (expression instanceof Cast) {
            nodes.note(Construct.CAST_OF_VALUE, expression.span());
        }
        if (expression instanceof MapLiteral map && map.namesFields()) {
            for (Expression key : map.keys()) {
                if (!(key instanceof ColumnRef || key instanceof Hole)) {
                    throw new SyntaxException(
                            key.span(),
                            "these braces mix field names with map keys",
                            "quote every key of a map, and no field of a user type");
                }
            }
        }
        for (Expression child : expression.children()) {
            requireValue(child);
        }
        return expression;
    }

    Expression expression(ExpressionContext node) {
        if (node.rest.isEmpty()) {
            return signed(node.sign, node.first);
        }
        return chain(node, 0, node.rest.size());
    }

    /** Operands {@code first} to {@code last} of an expression, counted from 0, with products bound before sums. */
    Expression chain(ExpressionContext node, int first, int last) {
        descend(last - first, Nodes.span(node));
        Expression sum = null;
        char pending = '+';
        Expression product = first == 0
                ? signed(node.sign, node.first)
                : signed(node.rest.get(first - 1).sign, node.rest.get(first - 1).value);
        for (OperationContext operation : node.rest.subList(first, last)) {
            char operator = nodes.text.charAt(operation.op.getStartIndex());
            checkMinus(operation.op);
            Expression operand = signed(operation.sign, operation.value);
            if (operator == '+' || operator == '-') {
                sum = sum == null ? product : arithmetic(pending, sum, product);
                pending = operator;
                product = operand;
            } else {
                product = arithmetic(operator, product, operand);
            }
        }
        depth -= last - first;
        return sum == null ? product : arithmetic(pending, sum, product);
    }

    private Expression arithmetic(char operator, Expression left, Expression right) {
        Span span = left.span().through(right.span());
        nodes.note(Construct.ARITHMETIC, span);
        return new Arithmetic(operator, left, right, span);
    }

    /** Chains are flat in the grammar but deep in the tree, which later code walks by recursion. */
    private void descend(int levels, Span at) {
        depth += levels;
        if (depth > Limits.MAX_NESTING) {
            throw new SyntaxException(Limits.tooDeep(at));
        }
    }

    private Expression signed(@Nullable NegationContext sign, OperandContext node) {
        Expression operand = operand(node);
        if (sign == null) {
            return operand;
        }
        Span span = Nodes.span(sign.start, node.stop);
        if (sign.start.equals(sign.stop)
                && (node.start.getType() == CqlLexer.K_NAN || node.start.getType() == CqlLexer.K_INFINITY)) {
            // Every release reads this, with or without arithmetic.
            return new Literal(LiteralKind.FLOAT, "-" + operand.span().of(nodes.text), span);
        }
        nodes.note(Construct.ARITHMETIC, span);
        checkMinus(sign.stop);
        Negation negation = new Negation(operand, span);
        return sign.start.equals(sign.stop) ? negation : new Negation(negation, span);
    }

    /** The server's lexer takes these for the start of -NaN, -Infinity or a duration, and does not turn back. */
    void checkMinus(Token operator) {
        int next = operator.getStopIndex() + 1;
        if (operator.getType() == CqlLexer.MINUS && "nNiIP".indexOf(nodes.text.charAt(next)) >= 0) {
            throw new SyntaxException(
                    new Span(next - 1, next + 1),
                    "the server cannot read a minus sign directly before `" + nodes.text.charAt(next) + "`",
                    "put a space after the minus sign");
        }
    }

    Expression operand(OperandContext node) {
        if (node.constant != null) {
            return nodes.constant(node.constant);
        }
        if (node.named != null) {
            return reference(node.named);
        }
        if (node.markerName != null) {
            return new Marker(nodes.name(node.markerName), Nodes.span(node));
        }
        return node.bracketed != null ? parenthesized(node.bracketed) : collection(node.collected);
    }

    Expression marker(MarkerContext node) {
        return node.markerName == null
                ? nodes.constant(node.start)
                : new Marker(nodes.name(node.markerName), Nodes.span(node));
    }

    @Nullable
    Expression integer(@Nullable IntegerContext node) {
        if (node == null) {
            return null;
        }
        return node.bound == null ? nodes.constant(node.start) : marker(node.bound);
    }

    Expression reference(ReferenceContext node) {
        List<SuffixContext> suffixes = node.suffixes;
        if (opens(suffixes, 0, LPAREN)) {
            return withSuffixes(
                    call(new QualifiedName(null, nodes.functionName(node.start)), suffixes.get(0)), suffixes, 1);
        }
        Name name = nodes.name(node.start);
        if (opens(suffixes, 0, CqlLexer.DOT) && opens(suffixes, 1, LPAREN)) {
            return withSuffixes(
                    call(new QualifiedName(name, nodes.name(suffixes.get(0).stop)), suffixes.get(1)), suffixes, 2);
        }
        if (node.word == null) {
            throw new SyntaxException(Habits.reservedWord(name.span(), nodes.text));
        }
        return withSuffixes(name.isHole() ? new Hole(false, name.span()) : new ColumnRef(name), suffixes, 0);
    }

    private static boolean opens(List<SuffixContext> suffixes, int index, int tokenType) {
        return index < suffixes.size() && suffixes.get(index).start.getType() == tokenType;
    }

    private Expression call(QualifiedName function, SuffixContext node) {
        Span span = function.span().through(Nodes.span(node));
        List<Expression> arguments = new ArrayList<>(node.arguments.size());
        Call call = new Call(function, arguments, span);
        if (node.star != null) {
            if (call.is("count")) {
                return new CountRows(span);
            }
            throw new SyntaxException(Nodes.span(node.star), "only `count` takes `*`", "name a column");
        }
        for (SelectorContext argument : node.arguments) {
            Expression value = expression(argument.value);
            if (argument.alias != null) {
                if (call.is("cast") && node.arguments.size() == 1) {
                    return new Cast(value, nodes.name(argument.alias), span);
                }
                throw new SyntaxException(
                        Nodes.span(argument.alias),
                        "an argument cannot have an alias",
                        "put AS after the closing bracket");
            }
            arguments.add(value);
        }
        return function.name().isHole() ? new Hole(false, span) : call;
    }

    private Expression withSuffixes(Expression target, List<SuffixContext> suffixes, int first) {
        if (first == suffixes.size()) {
            return target;
        }
        List<PartContext> parts = new ArrayList<>();
        for (SuffixContext suffix : suffixes.subList(first, suffixes.size())) {
            if (suffix.accessed == null) {
                throw new SyntaxException(Nodes.span(suffix), "only a function takes arguments", null);
            }
            parts.add(suffix.accessed);
        }
        return withParts(target, parts);
    }

    private Expression withParts(Expression target, List<PartContext> parts) {
        descend(parts.size(), target.span());
        Expression result = target;
        for (PartContext part : parts) {
            result = access(result, part);
        }
        depth -= parts.size();
        return target instanceof Hole ? new Hole(false, result.span()) : result;
    }

    private Expression access(Expression target, PartContext node) {
        Span span = target.span().through(Nodes.span(node));
        if (node.field != null) {
            return new FieldAccess(target, nodes.name(node.field), span);
        }
        if (node.from == null && node.to == null) {
            throw new SyntaxException(Nodes.span(node), "this cannot follow the expression before it", null);
        }
        if (node.range == null) {
            return new ElementAccess(target, value(node.from), span);
        }
        return new SliceAccess(
                target, node.from == null ? null : value(node.from), node.to == null ? null : value(node.to), span);
    }

    private Expression parenthesized(ParenthesizedContext node) {
        if (node.hint != null) {
            return new TypeHint(TypeBuilder.type(node.hint, nodes), operand(node.hinted), Nodes.span(node));
        }
        return withParts(new Tuple(expressions(node.items), Nodes.span(node.start, node.close)), node.parts);
    }

    private Expression collection(CollectionContext node) {
        Span span = Nodes.span(node.start, node.close);
        Token open = node.start;
        return withParts(
                open.getType() == LBRACKET
                        ? new ListLiteral(expressions(node.items), span)
                        : braces(node.entries, span),
                node.parts);
    }

    private Expression braces(List<EntryContext> entries, Span span) {
        List<Expression> keys = new ArrayList<>(entries.size());
        List<Expression> values = new ArrayList<>();
        for (EntryContext entry : entries) {
            Expression key = expression(entry.key);
            if (entry.value != null) {
                values.add(expression(entry.value));
            } else if (key instanceof Hole hole && !hole.inString()) {
                return new Hole(false, span);
            }
            keys.add(key);
        }
        if (values.isEmpty()) {
            return new SetLiteral(keys, span);
        }
        if (values.size() != keys.size()) {
            throw new SyntaxException(
                    span,
                    "these braces mix map entries with set elements",
                    "give every entry a key and a value, as in `{'a': 1, 'b': 2}`");
        }
        return new MapLiteral(keys, values, span);
    }

    List<Expression> expressions(List<ExpressionContext> list) {
        List<Expression> expressions = new ArrayList<>(list.size());
        for (ExpressionContext node : list) {
            expressions.add(expression(node));
        }
        return expressions;
    }
}
