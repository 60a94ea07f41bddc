package io.cqlint.analysis.ddl;

import io.cqlint.analysis.query.Restriction;
import io.cqlint.analysis.query.RestrictionReader;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Definition.CreateView;
import io.cqlint.grammar.tree.Definition.PrimaryKey;
import io.cqlint.grammar.tree.Expression.Call;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Relation;
import io.cqlint.grammar.tree.Relation.Operator;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The primary key and WHERE clause of a view, which must give each row of the base table at most one row. */
record ViewKey(Scope scope, CreateView create, Table base, Table.Key key) {
    static List<Name> names(PrimaryKey key) {
        List<Name> names = new ArrayList<>(key.partition());
        names.addAll(key.clustering());
        return names;
    }

    void check(boolean incomplete) {
        boolean loose = scope.target().has(Feature.LOOSE_VIEW_KEYS);
        checkColumns();
        if (loose && key.clustering().isEmpty() && scope.target().has(Feature.CORNER_CASES)) {
            throw refuse(
                    create.key().span(),
                    "before Cassandra 4.0, a view needs a clustering column",
                    "move a column out of the partition key");
        }
        Set<String> restricted = restrictedColumns();
        for (Name name : names(create.key())) {
            boolean implied = loose
                    && base.partitionKey().size() == 1
                    && base.partitionKey().get(0).name().equals(name.text());
            if (!incomplete && !implied && !restricted.contains(name.text())) {
                throw refuse(
                        name.span(),
                        "WHERE does not rule out a missing " + Prose.name(name.text()) + ", which is in the view's key",
                        "add `" + Cql.quote(name.text()) + " IS NOT NULL`");
            }
        }
    }

    private void checkColumns() {
        List<Column> missing = base.key().columns();
        Name extra = null;
        for (Name name : names(create.key())) {
            if (missing.remove(base.column(name.text()))) {
                continue;
            }
            if (extra != null) {
                throw refuse(
                        name.span(),
                        "a view's key can add one column to its base table's, and this adds " + Prose.name(extra.text())
                                + " and " + Prose.name(name.text()),
                        "keep a second table from the application");
            }
            extra = name;
        }
        if (!missing.isEmpty()) {
            throw refuse(
                    create.key().span(),
                    "the view's key lacks " + Column.list(missing) + " of its base table's key",
                    "put every key column of the base table into the view's key");
        }
    }

    private Set<String> restrictedColumns() {
        Set<String> restricted = new HashSet<>();
        List<Relation> filters = new ArrayList<>();
        for (Relation relation : create.where()) {
            if (relation.operator() == Operator.IS_NOT_NULL && relation.subject() instanceof ColumnRef column) {
                restricted.add(scope.column(base, column.name()).name());
            } else if (relation.subject() instanceof Call
                    || relation.operator() == Operator.INDEX_EXPRESSION
                    || relation.operator() == Operator.LIKE) {
                throw refuse(
                                relation.span(),
                                "a view cannot be restricted by token, LIKE or an index expression",
                                "restrict the columns themselves")
                        .cornerCaseIf(relation.operator() == Operator.LIKE);
            } else {
                filters.add(relation);
            }
        }
        for (Restriction restriction :
                RestrictionReader.read(filters, base, scope).all()) {
            if (!restriction.column().isKey()) {
                throw refuse(
                                restriction.span(),
                                Prose.name(restriction.column().name())
                                        + " is not in the base table's key, so a view can only ask that it IS NOT NULL",
                                "filter when reading the view")
                        .cornerCaseIf(key.columns().stream()
                                .anyMatch(column -> column.name()
                                        .equals(restriction.column().name())));
            }
            for (Column column : restriction.columns()) {
                restricted.add(column.name());
            }
        }
        return restricted;
    }

    private Refused refuse(Span span, String reason, String help) {
        return new Refusal(RefusalKind.VIEW, span, reason, help)
                .labelled(base.key().definedAt(), "the base table's key")
                .raise();
    }
}
