package io.cqlint.analysis.query;

import io.cqlint.analysis.schema.Table;
import io.cqlint.grammar.tree.Query.TableQuery;
import org.jspecify.annotations.Nullable;

/**
 * One SELECT or write, and the table that it resolves to.
 *
 * @param restrictions null if they are refused; for an INSERT, its key values as equalities
 * @param plan null if the statement is refused before it has one, or is incomplete
 */
public record TableAccess(
        TableQuery query,
        Table table,
        @Nullable Restrictions restrictions,
        @Nullable AccessPlan plan) {}
