-- file: schema.cql
CREATE TABLE lockers (id text PRIMARY KEY, town text, doors int);
-- file: Store.java
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.*;

class Store {
  Store(CqlSession session) {
    new Finder(session, session.prepare("SELECT town FROM lockers WHERE id = ?"));
    new Runner(session, session.prepare("SELECT doors FROM lockers WHERE id = ?")).doors("a");
    new Runner(session, session.prepare("SELECT town FROM lockers")).town();
    new Locker(session.execute("SELECT id FROM lockers WHERE id = 'a'").one(), false);
    new Locker(session.execute("SELECT id, town, doors FROM lockers WHERE id = 'b'").one(), true);
  }
}

class Finder {
  private final CqlSession session;
  private final PreparedStatement find;

  Finder(CqlSession session, PreparedStatement find) {
    this.session = session;
    this.find = find;
  }

  int doors(String id) {
    return session.execute(find.bind(id)).one().getInt("doors");
//> error[result-mismatch]: add `doors` to the SELECT
  }
}

// Its objects hold different statements, and each has a method that suits it.
class Runner {
  private final CqlSession session;
  private final PreparedStatement statement;

  Runner(CqlSession session, PreparedStatement statement) {
    this.session = session;
    this.statement = statement;
  }

  int doors(String id) {
    return session.execute(statement.bind(id)).one().getInt("doors");
  }

  String town() {
    return session.execute(statement.bind()).one().getString("town");
  }
}

class Locker {
  String town;
  int doors;

  Locker(Row row, boolean full) {
    town = row.getString("town");
//> error[result-mismatch]: add `town` to the SELECT
    if (full) {
      doors = row.getInt("doors");
    }
  }
}
