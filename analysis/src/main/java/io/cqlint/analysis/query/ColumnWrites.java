package io.cqlint.analysis.query;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.analysis.value.JsonValues;
import io.cqlint.analysis.value.KnownValues;
import io.cqlint.analysis.value.Slot;
import io.cqlint.analysis.value.Values;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.analysis.verdict.Unknowable;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Expression.ElementAccess;
import io.cqlint.grammar.tree.Expression.FieldAccess;
import io.cqlint.grammar.tree.Expression.Hole;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Expression.Marker;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Query.Assignment;
import io.cqlint.grammar.tree.Query.Delete;
import io.cqlint.grammar.tree.Query.Insert;
import io.cqlint.grammar.tree.Query.Operation;
import io.cqlint.grammar.tree.Query.Update;
import io.cqlint.grammar.tree.Query.Write;
import io.cqlint.grammar.tree.Relation;
import io.cqlint.grammar.tree.Relation.Operator;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks what a write does to each column, and notes which kinds of column it touches. */
final class ColumnWrites {
    private final Table table;
    private final Scope scope;
    private final Values values;
    private final boolean conditional;

    /** Where the write first changes a regular column, and where a static one. Each is null if it changes none. */
    @Nullable
    Span regular;

    @Nullable
    Span statics;

    /** An INSERT's key values, as equalities. */
    final List<Relation> key = new ArrayList<>(0);

    ColumnWrites(Write write, Table table, Scope scope, Values values, boolean incomplete) {
        this.table = table;
        this.scope = scope;
        this.values = values;
        this.conditional = write.condition() != null || incomplete;
        if (write instanceof Insert insert) {
            insert(insert, incomplete);
        } else if (write instanceof Update update) {
            update(update.assignments());
        } else {
            for (Expression target : ((Delete) write).targets()) {
                delete(target);
            }
        }
    }

    private void insert(Insert insert, boolean incomplete) {
        if (table.isCounter()) {
            throw new Refused(
                    RefusalKind.COUNTER_WRITE,
                    insert.table().span(),
                    "counters can only be added to, so their table takes no INSERT",
                    "write `UPDATE ... SET counter = counter + 1`");
        }
        if (insert.json() != null) {
            insertJson(insert.json());
            return;
        }
        List<Name> names = insert.columns();
        List<Expression> given = insert.values();
        if (incomplete) {
            return;
        }
        checkValueCount(insert);
        if (names.size() != given.size()) {
            throw new Unknowable("its values are not known");
        }
        Set<String> seen = new HashSet<>(2 * names.size());
        for (int i = 0; i < names.size(); i++) {
            Name name = names.get(i);
            if (!seen.add(name.text())) {
                throw new Refused(
                        RefusalKind.ASSIGNMENT, name.span(), Prose.name(name.text()) + " is named twice", "remove one");
            }
            Column column = scope.column(table, name);
            if (column.isKey()) {
                key.add(new Relation(new ColumnRef(name), Operator.EQ, given.get(i), name.span()));
            } else {
                note(column, name.span());
                values.check(given.get(i), Slot.of(column));
            }
        }
    }

    /** Needs no table. One hole may stand for several names or values, so lists with one are not counted. */
    static void checkValueCount(Insert insert) {
        List<Name> names = insert.columns();
        List<Expression> given = insert.values();
        if (names.size() == given.size()
                || names.stream().anyMatch(Name::isHole)
                || given.stream().anyMatch(Hole.class::isInstance)) {
            return;
        }
        Span extra = names.size() > given.size()
                ? names.get(given.size()).span()
                : given.get(names.size()).span();
        throw new Refused(
                RefusalKind.ASSIGNMENT,
                extra,
                "it names " + Prose.count(names.size(), "column") + " and gives " + Prose.count(given.size(), "value"),
                "give one value for each column");
    }

    /** JSON sets every column, to null if it leaves one out, so it always needs the whole key. */
    private void insertJson(Expression json) {
        regular = json.span();
        for (Column column : json instanceof Literal literal
                ? JsonValues.checkRow(literal, table, scope)
                : table.key().columns()) {
            if (column.isKey()) {
                key.add(new Relation(
                        new ColumnRef(new Name(column.name(), Name.Form.QUOTED, json.span())),
                        Operator.EQ,
                        new Marker(null, json.span()),
                        json.span()));
            }
        }
    }

    private void update(List<Assignment> assignments) {
        // For each column or field changed so far, whether it was replaced whole. If so, no other change to it is
        // allowed.
        Map<String, Boolean> touched = new HashMap<>();
        for (Assignment assignment : assignments) {
            Expression target = assignment.target();
            if (target instanceof Hole) {
                continue;
            }
            Column column = changed(
                    target, "choose the row by it in WHERE; to change a key, insert a new row and delete the old one");
            boolean whole = target instanceof ColumnRef && assignment.operation() == Operation.SET;
            Boolean earlier = touched.put(column.name(), whole);
            if ((earlier != null && (earlier || whole))
                    || (target instanceof FieldAccess field
                            && touched.put(column.name() + "." + field.field().text(), true) != null)) {
                throw new Refused(
                        RefusalKind.ASSIGNMENT,
                        assignment.span(),
                        Prose.name(column.name()) + " is set twice",
                        "keep one");
            }
            Slot slot = target instanceof ColumnRef ? operand(assignment, column) : part(target, column, false);
            values.check(assignment.value(), slot);
        }
    }

    /** Checks the operation in {@code column = ...}, and gives the slot that its value must fit. */
    private Slot operand(Assignment assignment, Column column) {
        Slot slot = Slot.of(column);
        CqlType type = column.type();
        Operation operation = assignment.operation();
        String name = Cql.quote(column.name());
        if (type == NativeType.COUNTER) {
            if (operation == Operation.ADD || operation == Operation.SUBTRACT) {
                checkStep(assignment);
                return slot;
            }
            throw new Refused(
                    RefusalKind.COUNTER_WRITE,
                    assignment.span(),
                    "the counter `" + name + "` can only be added to or subtracted from",
                    "write `" + name + " = " + name + " + 1`");
        }
        if (operation == Operation.SET || type instanceof CqlType.Unknown) {
            return slot;
        }
        if (type.isCollection()
                && type.isMultiCell()
                && (operation != Operation.PREPEND || type instanceof CqlType.ListOf)) {
            return operation == Operation.SUBTRACT && type instanceof CqlType.MapOf map
                    ? slot.part(new CqlType.SetOf(map.key(), true), "what is removed from ")
                    : slot;
        }
        if ((operation == Operation.ADD
                        || (operation == Operation.SUBTRACT && scope.target().has(Feature.CONDITIONAL_SUBTRACTION)))
                && conditional
                && type instanceof NativeType simple
                && (simple.isNumber() || simple.isText())) {
            scope.require(Feature.CONDITIONAL_ADDITION, assignment.span());
            return slot;
        }
        String fault = operation == Operation.PREPEND
                ? "only a list that is not frozen can be prepended to"
                : type.isCollection()
                        ? "a frozen collection can only be replaced whole"
                        : "only a counter or a collection can be added to or subtracted from";
        throw slot.refusal(
                        RefusalKind.ASSIGNMENT,
                        assignment.span(),
                        fault,
                        type.isCollection() && type.isMultiCell()
                                ? "write `" + name + " = " + name + " + ...`"
                                : "read the value, change it in the application and write it back")
                .raise();
    }

    /** Checks the amount by which a counter changes. */
    private void checkStep(Assignment counting) {
        Expression step = KnownValues.bare(counting.value(), NativeType.COUNTER);
        boolean overflows = counting.operation() == Operation.SUBTRACT
                && step instanceof Literal literal
                && WholeNumbers.isWithin(literal, Long.MIN_VALUE, Long.MIN_VALUE);
        if (overflows || KnownValues.isNull(step, NativeType.COUNTER)) {
            values.refuseLate(new Refusal(
                    RefusalKind.COUNTER_WRITE,
                    step.span(),
                    overflows ? "subtracting this overflows 64 bits" : "a counter cannot change by null",
                    "give a smaller number, or leave the counter out"));
        }
    }

    private void delete(Expression target) {
        if (target instanceof Hole) {
            return;
        }
        Column column = changed(target, "to delete whole rows, name no column");
        if (!(target instanceof ColumnRef)) {
            part(target, column, true);
        }
    }

    /** Checks a change to one element or field, and gives the slot that its value must fit. */
    private Slot part(Expression target, Column column, boolean deleting) {
        Slot slot = Slot.of(column);
        CqlType type = column.type();
        if (type instanceof CqlType.Unknown) {
            return slot;
        }
        boolean hasSuchParts = target instanceof FieldAccess
                ? type instanceof CqlType.UserType
                : type.isCollection() && (deleting || !(type instanceof CqlType.SetOf));
        if (!hasSuchParts || !type.isMultiCell()) {
            String fault = hasSuchParts
                    ? "a frozen value can only be changed whole"
                    : target instanceof FieldAccess
                            ? "only a user type has fields"
                            : "it has no elements to pick by key or index";
            throw slot.refusal(
                            RefusalKind.ASSIGNMENT,
                            target.span(),
                            fault,
                            type instanceof CqlType.SetOf && type.isMultiCell()
                                    ? "add and remove elements with + and -"
                                    : "change the whole column")
                    .raise();
        }
        if (target instanceof FieldAccess field) {
            return values.field(slot, (CqlType.UserType) type, field.field());
        }
        Expression index = ((ElementAccess) target).key();
        values.check(index, slot.key());
        if (KnownValues.isNull(index, slot.key().type())) {
            values.refuseLate(new Refusal(
                    RefusalKind.ASSIGNMENT, index.span(), "null picks no element", "give the element's key or index"));
        }
        return slot.element();
    }

    private Column changed(Expression target, String keyHelp) {
        Name name = ColumnNames.of(target);
        Column column = scope.column(table, name);
        if (column.isKey()) {
            throw new Refusal(
                            RefusalKind.ASSIGNMENT,
                            name.span(),
                            Prose.name(column.name()) + " is in the primary key, which names the row and cannot change",
                            keyHelp)
                    .labelled(table.key().definedAt(), "the primary key")
                    .raise();
        }
        note(column, target.span());
        return column;
    }

    private void note(Column column, Span span) {
        if (column.isStatic() && statics == null) {
            statics = span;
        }
        if (!column.isStatic() && regular == null) {
            regular = span;
        }
    }
}
