-- file: schema.cql
CREATE TABLE parcels (depot text, id uuid, grams bigint, doors int, carrier text, scanned timestamp, notes list<text>, PRIMARY KEY (depot, id));
CREATE TABLE hits (k text PRIMARY KEY, n counter);
CREATE TABLE lockers (id text PRIMARY KEY, town text);
-- file: Parcels.java
import com.datastax.oss.driver.api.core.CqlSession;
import java.util.Date;

class Parcels {
  CqlSession session = CqlSession.builder().addTypeCodecs(Codecs.DATES).build();

  void scan(Date date) {
    session.execute(session.prepare("UPDATE parcels SET scanned = ? WHERE depot = 'a' AND id = now()").bind(date));
  }
}
