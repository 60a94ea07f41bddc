package io.cqlint.rules.call;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.call.DriverCall;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.analysis.usage.WrittenColumns;
import io.cqlint.grammar.tree.Query;
import io.cqlint.rules.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

final class UnsafeRetry extends CallRule {
    UnsafeRetry() {
        super(
                "unsafe-retry",
                Level.WARNING,
                "A write that is not idempotent is marked as if it were.",
                """
                A driver retries an idempotent statement after a timeout, and may send it to several nodes at once. The first attempt
                may have been applied. A counter then counts twice, a list gets its elements twice, and a conditional write
                reports failure although it took effect.
                """,
                example(".Idempotent(true)"),
                example(""));
    }

    private static String example(String mark) {
        return goExample("return session.Query(\"UPDATE lockers SET notes = notes + ['seen'] WHERE id = ?\", id)" + mark
                + ".Exec()");
    }

    @Override
    List<Fault> faults(StatementFacts facts) {
        List<Fault> faults = new ArrayList<>();
        for (DriverCall mark : DriverCall.of(facts, DriverCall.MarkedIdempotent.class)) {
            facts.accesses().stream()
                    .map(access -> harm(access, facts))
                    .filter(Objects::nonNull)
                    .limit(1)
                    .forEach(harm -> faults.add(new Fault(
                            mark.at(),
                            "This write is marked idempotent, and a retry " + harm.text(),
                            "leave it unmarked, and handle a timeout in the application",
                            new Label(harm.location(), "this must not run twice"))));
        }
        return faults;
    }

    private static @Nullable Label harm(TableAccess access, StatementFacts facts) {
        if (access.query() instanceof Query.Write write && write.condition() != null) {
            return new Label(
                    facts.locate(write.condition().span()),
                    "may find its condition false because the first attempt was applied");
        }
        for (Query.Assignment assignment :
                access.query() instanceof Query.Update update ? update.assignments() : List.<Query.Assignment>of()) {
            String name = WrittenColumns.columnOf(assignment.target());
            Column column = name == null ? null : access.table().column(name);
            boolean adds =
                    assignment.operation() == Query.Operation.ADD || assignment.operation() == Query.Operation.PREPEND;
            if (column != null
                    && (column.type() == NativeType.COUNTER || (adds && column.type() instanceof CqlType.ListOf))) {
                return new Label(facts.locate(assignment.span()), "may change " + Prose.name(column.name()) + " twice");
            }
        }
        return null;
    }
}
