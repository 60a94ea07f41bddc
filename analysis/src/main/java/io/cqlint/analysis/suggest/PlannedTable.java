package io.cqlint.analysis.suggest;

import io.cqlint.analysis.query.AccessPath;
import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.TableSizing;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Expression;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A new table, and the queries that it is to serve. */
final class PlannedTable {
    /** @param design the key that the query would have by itself, which says how it is rewritten */
    record Member(WantedQuery query, KeyDesign design) {}

    final List<Member> members = new ArrayList<>();
    private KeyDesign key;

    /** @throws NoDesign if the query is not possible under its own key */
    PlannedTable(WantedQuery query, KeyDesign design) throws NoDesign {
        members.add(new Member(query, design));
        key = design;
        boolean selectsToken = query.select().selectors().stream()
                .anyMatch(selector -> selector.value() instanceof Expression.Call call && call.is("token"));
        if (selectsToken || !serves(design, members)) {
            throw new NoDesign(
                    "its restrictions need `" + design.primaryKey()
                            + "`, under which what it selects or groups by is not available",
                    "Read plain columns from such a table, and work the rest out in the application");
        }
    }

    KeyDesign key() {
        return key;
    }

    WantedQuery first() {
        return members.get(0).query();
    }

    /** Takes on another table's query if one key serves them all. */
    boolean absorb(PlannedTable other) {
        WantedQuery query = other.first();
        boolean sameRows = query.base().definedAt().equals(first().base().definedAt())
                && query.select().distinct() == first().select().distinct()
                && other.key.elementNames().equals(key.elementNames());
        List<Member> all = new ArrayList<>(members);
        all.addAll(other.members);
        for (KeyDesign candidate :
                List.of(key, other.key, other.key.partitionedLike(key), key.partitionedLike(other.key))) {
            if (sameRows && serves(candidate, all)) {
                key = candidate;
                members.addAll(other.members);
                return true;
            }
        }
        return false;
    }

    /** Adds a bucket to the partition key, unless that would leave a query unserved. */
    boolean splitBy(Column bucket) {
        KeyDesign split = key.withBucket(bucket);
        boolean possible = serves(split, members);
        key = possible ? split : key;
        return possible;
    }

    Table table(String name) {
        return table(name, key, members);
    }

    Table tableWith(String name, Column bucket) {
        return table(name, key.withBucket(bucket), members);
    }

    String rewrite(Member member, Table table) {
        return rewrite(member, key, table);
    }

    private static boolean serves(KeyDesign key, List<Member> members) {
        Table table = table("trial", key, members);
        for (Member member : members) {
            AccessPlan plan = member.query().trial(rewrite(member, key, table), table);
            boolean mayList = member.design().listed() && plan != null && plan.path() == AccessPath.LISTED_PARTITIONS;
            // PER PARTITION LIMIT would count in other partitions than the query's own.
            boolean samePartition = member.query().select().perPartitionLimit() == null
                    || key.partition().size() == member.design().partition().size();
            if (plan == null || !samePartition || !(mayList || plan.path() == AccessPath.ONE_PARTITION)) {
                return false;
            }
        }
        return true;
    }

    private static Table table(String name, KeyDesign key, List<Member> members) {
        Set<String> needed = new HashSet<>();
        TableSizing stated = TableSizing.NONE;
        for (Member member : members) {
            QueryText.columnsSelected(member.query().select(), member.query().base())
                    .forEach(column -> needed.add(column.name()));
            stated = stated.overriddenBy(member.query().stated());
        }
        WantedQuery first = members.get(0).query();
        return NewTable.of(name, key, first.base(), needed, first.scope().schema())
                .withSizing(stated);
    }

    private static String rewrite(Member member, KeyDesign key, Table table) {
        Column bucket = key.bucket();
        return member.query()
                .text()
                .on(
                        member.query().nameOf(table),
                        member.design(),
                        bucket == null ? List.of() : List.of(Cql.quote(bucket.name()) + " = ?"));
    }
}
