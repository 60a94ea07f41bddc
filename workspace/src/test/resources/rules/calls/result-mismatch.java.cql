-- file: schema.cql
CREATE TABLE parcels (depot text, id uuid, grams bigint, doors int, carrier text, scanned timestamp, notes list<text>, PRIMARY KEY (depot, id));
CREATE TABLE hits (k text PRIMARY KEY, n counter);
CREATE TABLE lockers (id text PRIMARY KEY, town text);
-- file: Parcels.java
import com.datastax.driver.core.*;
import java.util.*;

class Parcels {
  Session session;

  void read(String depot) {
    ResultSet rows = session.execute("SELECT id, grams AS weight, notes, writetime(carrier) FROM parcels WHERE depot = ?", depot);
    for (Row row : rows) {
      row.getUUID("ID");
      row.getLong("weight");
      row.getLong("grams");
//> error[result-mismatch]: the result has no column `grams`
      row.getInt(1);
//> error[result-mismatch]: use `getLong`
      row.getList("notes", Long.class);
//> error[result-mismatch]: `notes` is `list<text>`
      row.getLong("writetime(carrier)");
      row.getLong(4);
//> error[result-mismatch]: the result has 4 columns
    }
    rows = session.execute("SELECT * FROM parcels WHERE depot = ?", depot);
    Row row = rows.one();
    row.getLong("grams");
    row.getString(0);
    row.getString(2);
//> note[select-star-by-position]
  }

  Object mapped(String depot) {
    session.execute("SELECT id FROM lockers WHERE id = ?", depot).all().stream().map(this::locker);
    return locker(session.execute("SELECT id, town FROM lockers WHERE id = ?", depot).one());
  }

  String locker(Row row) {
    if (row == null) {
      return null;
    }
    return row.getString("town");
//> error[result-mismatch]: add `town` to the SELECT
  }

  void guarded(String depot) {
    describe(session.execute("SELECT id FROM parcels WHERE depot = ?", depot).one(), false);
    Row row = session.execute("SELECT doors FROM parcels WHERE depot = ?", depot).one();
    if (row.getColumnDefinitions().contains("carrier")) {
      row.getString("carrier");
    }
  }

  String describe(Row row, boolean full) {
    if (!full) {
      return "";
    }
    return row.getString("carrier");
  }

  void each(List<String> ids, String town) {
    for (String id : ids) {
      session.execute(session.prepare("DELETE FROM lockers WHERE id = ?").bind(id));
//> note[repeated-prepare]
    }
    PreparedStatement once = session.prepare("UPDATE lockers SET town = ? WHERE id = ?");
    for (String id : ids) {
      BoundStatement bound = new BoundStatement(once);
      session.execute(bound.bind(town, id));
    }
    session.execute(session.prepare("DELETE FROM hits WHERE k = ?").bind(town));
//> note[repeated-prepare]
    session.execute(new SimpleStatement("UPDATE hits SET n = n + 1 WHERE k = 'a'").setIdempotent(true));
//> warning[unsafe-retry]: `n` twice
    session.execute(new SimpleStatement("UPDATE lockers SET town = 'b' WHERE id = 'a'").setIdempotent(true));
    session.execute("INSERT INTO lockers (id) VALUES ('a') IF NOT EXISTS");
//> note[ignored-condition]
    boolean added = session.execute("INSERT INTO lockers (id) VALUES ('b') IF NOT EXISTS").wasApplied();
  }
}
