package library;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.ResultSet;

final class Books {
    // A fragment: only the statements made from it are judged.
    private static final String SELECT = "SELECT isbn, title, author FROM " + Tables.BOOKS;

    private final CqlSession session;

    Books(CqlSession session) {
        this.session = session;
    }

    ResultSet byIsbn(String isbn) {
        return session.execute(SELECT + " WHERE isbn = ?", isbn);
    }

    // Wrong: no key or index serves `author`.
    ResultSet byAuthor(String author) {
        return session.execute(SELECT + " WHERE author = ?", author);
    }

    ResultSet catalogue() {
        // cqlint: ignore multi-partition-access -- the nightly export reads every book
        return session.execute(SELECT);
    }
}
