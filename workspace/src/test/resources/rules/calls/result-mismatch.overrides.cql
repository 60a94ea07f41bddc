-- file: schema.cql
CREATE TABLE lockers (id text PRIMARY KEY, town text, doors int);
-- file: Request.java
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.*;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;

abstract class Request<V> implements Function<AsyncResultSet, V> {
  CqlSession session;

  abstract CompletionStage<AsyncResultSet> send();

  abstract V read(AsyncResultSet rows);

  CompletionStage<V> run() {
    return send().thenApply(this);
  }

  @Override
  public V apply(AsyncResultSet rows) {
    return read(rows);
  }
}
-- file: Towns.java
import com.datastax.oss.driver.api.core.cql.*;
import java.util.concurrent.CompletionStage;

class Towns extends Request<String> {
  @Override
  CompletionStage<AsyncResultSet> send() {
    return session.executeAsync("SELECT id FROM lockers WHERE id = 'a'");
  }

  @Override
  String read(AsyncResultSet rows) {
    return rows.one().getString("town");
//> error[result-mismatch]: add `town` to the SELECT
  }
}

// Each class reads only the result of its own statement.
class Doors extends Request<Integer> {
  @Override
  CompletionStage<AsyncResultSet> send() {
    return session.executeAsync("SELECT doors FROM lockers WHERE id = 'a'");
  }

  @Override
  Integer read(AsyncResultSet rows) {
    return rows.one().getInt("doors");
  }
}

// It replaces the code that would join the two methods.
class Detached extends Request<String> {
  @Override
  CompletionStage<AsyncResultSet> send() {
    return session.executeAsync("SELECT id FROM lockers WHERE id = 'b'");
  }

  @Override
  CompletionStage<String> run() {
    return null;
  }

  @Override
  String read(AsyncResultSet rows) {
    return rows.one().getString("town");
  }
}
-- file: Report.java
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.*;

abstract class Report {
  CqlSession session;

  abstract Row fetch();

  abstract boolean hasTown();

  private Row own() {
    return null;
  }

  String show() {
    own().getString("town");
    if (hasTown()) {
      return fetch().getString("town");
    }
    return "";
  }
}

// A condition guards one read, and the other is of a private method's row.
class ShortReport extends Report {
  @Override
  Row fetch() {
    return session.execute("SELECT id FROM lockers WHERE id = 'c'").one();
  }

  Row own() {
    return session.execute("SELECT id FROM lockers WHERE id = 'd'").one();
  }

  @Override
  boolean hasTown() {
    return false;
  }
}
-- file: Counting.java
import com.datastax.oss.driver.api.core.cql.*;
import java.util.concurrent.CompletionStage;

// Only its heir is used, which reads another column.
class Counting extends Request<String> {
  @Override
  CompletionStage<AsyncResultSet> send() {
    return session.executeAsync("SELECT doors FROM lockers WHERE id = 'f'");
  }

  @Override
  String read(AsyncResultSet rows) {
    return rows.one().getString("town");
  }
}

class DoorCounting extends Counting {
  @Override
  String read(AsyncResultSet rows) {
    return "doors: " + rows.one().getInt("doors");
  }
}
