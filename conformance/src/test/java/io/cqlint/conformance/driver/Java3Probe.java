package io.cqlint.conformance.driver;

import com.datastax.driver.core.BoundStatement;
import com.datastax.driver.core.PreparedStatement;
import com.datastax.driver.core.Row;
import com.datastax.driver.core.Session;
import com.datastax.driver.core.exceptions.CoordinatorException;

final class Java3Probe extends JavaProbe {
    private final Session session;

    Java3Probe(Recording recording, Session session) {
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
