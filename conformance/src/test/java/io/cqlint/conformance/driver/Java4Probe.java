package io.cqlint.conformance.driver;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.BoundStatement;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.servererrors.CoordinatorException;

final class Java4Probe extends JavaProbe {
    private final CqlSession session;

    Java4Probe(Recording recording, CqlSession session) {
        super(recording, Row.class, BoundStatement.class);
        this.session = session;
    }

    @Override
    Object prepare(String cql) {
        return session.prepare(cql);
    }

    @Override
    Object bind(Object prepared, Object... values) {
        return ((PreparedStatement) prepared).bind(values);
    }

    @Override
    void execute(Object bound) {
        session.execute((BoundStatement) bound);
    }

    @Override
    void executeSimple(String cql, Object... values) {
        session.execute(cql, values);
    }

    @Override
    Object firstRow(String cql) {
        return session.execute(cql).one();
    }

    @Override
    boolean isFromServer(Throwable failure) {
        return failure instanceof CoordinatorException;
    }
}
