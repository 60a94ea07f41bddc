package library;

import static com.datastax.oss.driver.api.querybuilder.QueryBuilder.bindMarker;
import static com.datastax.oss.driver.api.querybuilder.QueryBuilder.insertInto;
import static com.datastax.oss.driver.api.querybuilder.QueryBuilder.selectFrom;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.metadata.schema.ClusteringOrder;

final class Loans {
    final PreparedStatement lend;
    final PreparedStatement soonestDue;

    Loans(CqlSession session) {
        lend = session.prepare(insertInto(Tables.LOANS)
                .value("member_id", bindMarker())
                .value("loan_id", bindMarker())
                .value("isbn", bindMarker())
                .value("due", bindMarker())
                .build());
        // Wrong: rows are stored in the order of `loan_id`.
        soonestDue = session.prepare(selectFrom(Tables.LOANS)
                .columns("isbn", "due")
                .whereColumn("member_id").isEqualTo(bindMarker())
                .orderBy("due", ClusteringOrder.ASC)
                .build());
    }
}
