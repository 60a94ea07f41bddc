package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.K_CONTAINS;
import static io.cqlint.grammar.parser.CqlLexer.K_IN;
import static io.cqlint.grammar.parser.CqlLexer.K_LIKE;

import io.cqlint.grammar.parser.CqlParser.IfClauseContext;
import io.cqlint.grammar.parser.CqlParser.NameContext;
import io.cqlint.grammar.parser.CqlParser.PredicateContext;
import io.cqlint.grammar.parser.CqlParser.RelationContext;
import io.cqlint.grammar.parser.CqlParser.WhereClauseContext;
import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.Call;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Expression.ElementAccess;
import io.cqlint.grammar.tree.Expression.FieldAccess;
import io.cqlint.grammar.tree.Expression.Hole;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Expression.LiteralKind;
import io.cqlint.grammar.tree.Expression.Marker;
import io.cqlint.grammar.tree.Expression.Tuple;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Query.Condition;
import io.cqlint.grammar.tree.Relation;
import io.cqlint.grammar.tree.Relation.Operator;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the relations of WHERE and IF, each of which allows different subjects and operators. */
final class RelationBuilder {
    private final Nodes nodes;
    private final ExpressionBuilder expressions;

    RelationBuilder(Nodes nodes, ExpressionBuilder expressions) {
        this.nodes = nodes;
        this.expressions = expressions;
    }

    List<Relation> where(@Nullable WhereClauseContext node) {
        if (node == null) {
            return List.of();
        }
        List<Relation> relations = new ArrayList<>(node.relations.size());
        for (RelationContext item : node.relations) {
            Relation relation = relation(item);
            checkRestriction(relation);
            relations.add(relation);
        }
        return relations;
    }

    @Nullable
    Condition condition(@Nullable IfClauseContext node) {
        if (node == null) {
            return null;
        }
        List<Relation> relations = new ArrayList<>(node.relations.size());
        for (RelationContext item : node.relations) {
            Relation relation = relation(item);
            checkCondition(relation, item);
            relations.add(relation);
        }
        return new Condition(relations, Nodes.span(node));
    }

    private Relation relation(RelationContext node) {
        if (node.inner != null && node.more.isEmpty() && node.test == null) {
            return relation(node.inner);
        }
        Span span = Nodes.span(node);
        Expression subject = node.inner == null ? expressions.reference(node.subject) : columns(node);
        if (subject instanceof Hole) {
            nodes.markIncomplete();
            return new Relation(subject, Operator.UNKNOWN, subject, span);
        }
        PredicateContext test = node.test;
        if (test == null && node.start.getType() == CqlLexer.K_EXISTS) {
            throw new SyntaxException(
                    span,
                    "IF EXISTS stands alone, and cannot be joined with other tests",
                    "remove EXISTS: a test of a column for a value fails where there is no row");
        }
        if (test == null) {
            return indexExpression(subject);
        }
        Construct unread = unreadTest(subject, test);
        if (unread != null) {
            nodes.note(unread, span);
            nodes.markIncomplete();
            return new Relation(new Hole(false, span), Operator.UNKNOWN, new Hole(false, span), span);
        }
        Operator operator = operator(test);
        if (operator == Operator.NOT_IN) {
            nodes.note(Construct.NOT_IN, Nodes.span(test.not, test.op));
        }
        return new Relation(subject, operator, value(test), span);
    }

    /** The tests of other servers that look like a call. */
    private static @Nullable Construct unreadTest(Expression subject, PredicateContext test) {
        if (subject instanceof Call call) {
            return switch (call.function().name().text()) {
                case "geo_distance" -> Construct.GEO_DISTANCE;
                case "bm25" -> Construct.SCORING_FUNCTION;
                default -> null;
            };
        }
        return subject instanceof Tuple
                        && test.value != null
                        && test.value.start.getText().equals("scylla_clustering_bound")
                ? Construct.CLUSTERING_BOUND
                : null;
    }

    private Expression value(PredicateContext test) {
        if (test.value != null) {
            return expressions.value(test.value);
        }
        if (test.bound != null) {
            return expressions.marker(test.bound);
        }
        if (test.open != null) {
            return new Tuple(expressions.values(test.items), Nodes.span(test.open, test.stop));
        }
        return nodes.constant(test.stop);
    }

    private Expression columns(RelationContext node) {
        Span span = Nodes.span(node.start, node.close);
        RelationContext first = node.inner;
        if (first.subject == null
                || first.test != null
                || first.subject.word == null
                || !first.subject.suffixes.isEmpty()) {
            throw new SyntaxException(
                    span, "only column names can be compared as a tuple", "write it like `(year, month) > (2020, 6)`");
        }
        List<NameContext> names = new ArrayList<>(node.more);
        names.add(0, first.subject.word);
        List<Expression> columns = new ArrayList<>();
        for (Name name : nodes.names(names)) {
            if (name.isHole()) {
                return new Hole(false, span);
            }
            columns.add(new ColumnRef(name));
        }
        return new Tuple(columns, span);
    }

    private static Relation indexExpression(Expression subject) {
        if (subject instanceof Call call
                && call.is("expr")
                && call.arguments().size() == 2
                && call.arguments().get(0) instanceof ColumnRef index) {
            Literal name = new Literal(LiteralKind.STRING, index.name().text(), index.span());
            return new Relation(
                    name, Operator.INDEX_EXPRESSION, call.arguments().get(1), call.span());
        }
        throw new SyntaxException(
                subject.span(), "this is not compared with anything", "add an operator and a value, as in `= true`");
    }

    private static Operator operator(PredicateContext test) {
        return switch (test.op.getType()) {
            case CqlLexer.EQ -> Operator.EQ;
            case CqlLexer.NE -> Operator.NE;
            case CqlLexer.LT -> Operator.LT;
            case CqlLexer.LE -> Operator.LE;
            case CqlLexer.GT -> Operator.GT;
            case CqlLexer.GE -> Operator.GE;
            case K_LIKE -> Operator.LIKE;
            case K_CONTAINS -> test.key == null ? Operator.CONTAINS : Operator.CONTAINS_KEY;
            case K_IN -> test.not == null ? Operator.IN : Operator.NOT_IN;
            default -> Operator.IS_NOT_NULL;
        };
    }

    private static void checkRestriction(Relation relation) {
        Expression subject = relation.subject();
        Operator operator = relation.operator();
        if (subject instanceof ColumnRef || operator == Operator.UNKNOWN || operator == Operator.INDEX_EXPRESSION) {
            return;
        }
        if (subject instanceof Tuple && isIn(operator)) {
            boolean markers = false;
            boolean tuples = false;
            for (Expression value : relation.value().children()) {
                requireTuple(value);
                markers |= value instanceof Marker;
                tuples |= value instanceof Tuple;
            }
            if (markers && tuples) {
                throw new SyntaxException(
                        relation.value().span(),
                        "this list mixes tuples with markers for whole tuples",
                        "write each as `(?, ?)`, or each as `?`");
            }
            return;
        }
        if (subject instanceof Tuple) {
            requireTuple(relation.value());
        } else if (!isToken(subject)
                && !(subject instanceof ElementAccess element && element.target() instanceof ColumnRef)) {
            throw new SyntaxException(
                    subject.span(),
                    "WHERE can test a column, but not a function or a field of one",
                    "store the value to search by in a column of its own");
        }
        if (!isComparison(operator)) {
            throw unsupported(relation, "here");
        }
    }

    private void checkCondition(Relation relation, RelationContext node) {
        Expression subject = relation.subject();
        Operator operator = relation.operator();
        if (operator == Operator.UNKNOWN) {
            return;
        }
        if (node.inner != null || !isColumnOrPart(subject)) {
            throw new SyntaxException(
                    Nodes.span(node), "IF can test only a column, an element or a field, without brackets", null);
        }
        if (subject instanceof ColumnRef && (operator == Operator.CONTAINS || operator == Operator.CONTAINS_KEY)) {
            nodes.note(Construct.CONTAINS_CONDITION, relation.span());
        } else if (operator == Operator.LIKE) {
            nodes.note(Construct.LIKE_CONDITION, relation.span());
        } else if (!isComparison(operator) && !isIn(operator)) {
            throw unsupported(relation, "after IF");
        }
    }

    /** {@code c}, {@code c[key]} or {@code c.field}. */
    static boolean isColumnOrPart(Expression expression) {
        return expression instanceof ColumnRef
                || ((expression instanceof ElementAccess || expression instanceof FieldAccess)
                        && expression.children().get(0) instanceof ColumnRef);
    }

    private static boolean isToken(Expression subject) {
        if (!(subject instanceof Call call)
                || !call.is("token")
                || call.arguments().isEmpty()) {
            return false;
        }
        for (Expression argument : call.arguments()) {
            if (!(argument instanceof ColumnRef)) {
                return false;
            }
        }
        return true;
    }

    private static void requireTuple(Expression value) {
        if (!(value instanceof Tuple || value instanceof Marker || value instanceof Hole)) {
            throw new SyntaxException(
                    value.span(),
                    "columns in brackets are compared with values in brackets",
                    "write it like `(year, month) > (2020, 6)`");
        }
    }

    private static boolean isIn(Operator operator) {
        return operator == Operator.IN || operator == Operator.NOT_IN;
    }

    private static boolean isComparison(Operator operator) {
        return operator == Operator.EQ || operator == Operator.NE || operator.isRange();
    }

    private static SyntaxException unsupported(Relation relation, String where) {
        return new SyntaxException(
                relation.span(),
                relation.operator().cql() + " cannot be used " + where,
                "compare with =, <, <=, > or >=");
    }
}
