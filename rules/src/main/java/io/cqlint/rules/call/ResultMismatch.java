package io.cqlint.rules.call;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.call.Acceptance;
import io.cqlint.analysis.call.Acceptance.Refuser;
import io.cqlint.analysis.call.Acceptance.Slip;
import io.cqlint.analysis.call.Driver;
import io.cqlint.analysis.call.DriverCall;
import io.cqlint.analysis.call.DriverCall.Reading;
import io.cqlint.analysis.call.DriverCall.RowScan;
import io.cqlint.analysis.call.HostType;
import io.cqlint.analysis.call.ResultColumn;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.grammar.tree.Query;
import io.cqlint.rules.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

final class ResultMismatch extends CallRule {
    ResultMismatch() {
        super(
                "result-mismatch",
                Level.ERROR,
                "The code reads a column that the result lacks, or reads it as the wrong type.",
                """
                A row holds only what was selected, and a getter must fit the column's type: `getInt` does not read a `bigint`. A
                `Scan`, or a tuple that a row is unpacked into, needs one place for each column. gocql's `ScanCAS` needs one for each
                column of the condition, or of the whole table after IF NOT EXISTS, and fails only when the write is not applied.

                The Node.js driver and gocql's `MapScan` raise no error for a missing column, and give `undefined` or `nil`.
                """,
                example("opened"),
                example("town"));
    }

    private static String example(String column) {
        return javaExample(
                "import com.datastax.oss.driver.api.core.CqlSession;",
                "print(CqlSession session, String id)",
                "var row = session.execute(\"SELECT " + column
                        + " FROM lockers WHERE id = ?\", id).one();\nSystem.out.println(row.getString(\"town\"));\n");
    }

    @Override
    List<Fault> faults(StatementFacts facts) {
        return mismatches(facts);
    }

    static List<Fault> mismatches(StatementFacts facts) {
        List<Fault> faults = new ArrayList<>();
        Table table = facts.accesses().size() == 1 ? facts.accesses().get(0).table() : null;
        boolean selects = facts.tree() instanceof Query.Select;
        List<ResultColumn> columns = null;
        if (facts.tree() instanceof Query.Select select) {
            columns = ResultColumn.of(select, table, facts.scope());
        } else if (facts.tree() instanceof Query.Write write
                && table != null
                && !facts.parsed().incomplete()
                && facts.scope().target().has(Feature.CORNER_CASES)) {
            columns = ResultColumn.ofFailedCondition(write, table);
        }
        if (columns != null) {
            Comparison comparison = new Comparison(facts, table, columns, faults);
            DriverCall.of(facts, Reading.class).stream()
                    .filter(reading -> selects)
                    .forEach(comparison::check);
            DriverCall.of(facts, RowScan.class).stream()
                    .filter(scan -> scan.ofCondition() != selects)
                    .forEach(comparison::check);
        }
        return faults;
    }

    private record Comparison(
            StatementFacts facts, @Nullable Table table, List<ResultColumn> columns, List<Fault> faults) {
        void check(Reading reading) {
            Driver driver = reading.driver();
            String name = reading.key().name();
            if (name != null) {
                columns.stream()
                        .filter(column -> reading.key().names(column.name(), driver))
                        .findFirst()
                        .ifPresentOrElse(
                                column -> checkType(reading.at(), driver, reading.type(), column),
                                () -> checkMissing(reading, name));
            } else if (reading.key().position() < columns.size()) {
                checkType(
                        reading.at(),
                        driver,
                        reading.type(),
                        columns.get(reading.key().position()));
            } else if (driver.acceptance().onReading(Slip.MISSING_POSITION) != Refuser.NOBODY) {
                report(
                        reading.at(),
                        driver,
                        "positions count from 0, and the result has " + Prose.count(columns.size(), "column"),
                        null);
            }
        }

        private void checkMissing(Reading reading, String name) {
            Column meant = table == null
                    ? null
                    : table.columns().stream()
                            .filter(column -> column.name().equalsIgnoreCase(name))
                            .findFirst()
                            .orElse(null);
            boolean allNamed = columns.stream().allMatch(column -> column.name() != null);
            if (meant == null && (reading.property() || !allNamed)) {
                return;
            }
            List<String> names = columns.stream()
                    .map(ResultColumn::name)
                    .filter(Objects::nonNull)
                    .toList();
            String reason = "the result has no column `" + name + "`";
            String help = meant != null && !names.contains(meant.name())
                    ? "add " + Prose.name(meant.name()) + " to the SELECT"
                    : Prose.didYouMean(name, names);
            if (reading.driver().acceptance().onReading(Slip.MISSING_COLUMN) == Refuser.NOBODY) {
                faults.add(new Fault(
                        reading.at(),
                        "This read never finds a value: " + reason,
                        help,
                        statement(facts, "the statement")));
            } else {
                report(reading.at(), reading.driver(), reason, help);
            }
        }

        void check(RowScan scan) {
            if (scan.driver().spreadsTuples()
                    && columns.stream()
                            .anyMatch(column -> column.type() instanceof CqlType.TupleOf
                                    || column.type() instanceof CqlType.Unknown)) {
                return;
            }
            if (scan.targets().size() == columns.size()) {
                for (int i = 0; i < columns.size(); i++) {
                    checkType(
                            scan.targets().get(i).at(),
                            scan.driver(),
                            scan.targets().get(i).type(),
                            columns.get(i));
                }
            } else if (scan.driver().acceptance().onReading(Slip.OTHER_COUNT) != Refuser.NOBODY) {
                String returned =
                        scan.ofCondition() ? ", and a write that is not applied returns " : ", and the result has ";
                report(
                        scan.at(),
                        scan.driver(),
                        "it takes " + Prose.count(scan.targets().size(), "column") + returned + columns.size(),
                        "the columns are "
                                + Prose.list(columns.stream()
                                        .map(Comparison::describe)
                                        .toList()) + (scan.ofCondition() ? "; `MapScanCAS` takes any number" : ""));
            }
        }

        private void checkType(Location at, Driver driver, @Nullable HostType type, ResultColumn column) {
            Acceptance.Clash clash = type == null ? null : driver.acceptance().onReading(type, column.type());
            if (type != null && clash != null) {
                List<String> fitting = driver.acceptance().readable(clash.given(), clash.wanted());
                report(
                        at,
                        driver,
                        describe(column) + " is `" + column.type() + "`, and cannot be read with `" + type.shown()
                                + "`",
                        fitting.isEmpty() ? null : "use " + TypeWording.alternatives(fitting));
            }
        }

        private static String describe(ResultColumn column) {
            return column.name() == null ? "a computed column" : Prose.name(column.name());
        }

        private void report(Location at, Driver driver, String reason, @Nullable String help) {
            faults.add(new Fault(
                    at,
                    rejects(Refuser.DRIVER, driver, facts) + " this read: " + reason,
                    help,
                    statement(facts, "the statement")));
        }
    }
}
