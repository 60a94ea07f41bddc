-- file: schema.cql
CREATE TABLE lockers (id text PRIMARY KEY, town text);
-- file: Lockers.java
import com.datastax.oss.driver.api.core.*;
import com.datastax.oss.driver.api.core.cql.*;

class Lockers {
  CqlSession session;

  void read(String id, boolean one, boolean strict) {
    PreparedStatement towns = session.prepare("SELECT town FROM lockers WHERE id = ?");
    PreparedStatement all = session.prepare("SELECT town FROM lockers");
    BoundStatement statement = one ? towns.bind() : all.bind();
//> error[bind-count]
    if (strict) {
      statement = statement.setConsistencyLevel(ConsistencyLevel.QUORUM);
    }
    session.execute(statement);
  }

  void readLater(String id, boolean one) {
    PreparedStatement ids = session.prepare("SELECT id FROM lockers WHERE id = ?");
    PreparedStatement all = session.prepare("SELECT id FROM lockers");
    BoundStatement statement = one ? ids.bind() : all.bind();
    if (one) {
      statement = statement.setConsistencyLevel(ConsistencyLevel.QUORUM).setString(0, id);
    }
    session.execute(statement);
  }
}
-- file: store.js
const { Client } = require('cassandra-driver');
const client = new Client({});

function move(id, town) {
  const short = { text: 'UPDATE lockers SET town = ? WHERE id = ?', values: [town] };
  client.execute(short.text, short.values, { prepare: true });
//> error[bind-count]
  const grown = { text: 'INSERT INTO lockers (town, id) VALUES (?, ?)', values: [town] };
  grown.values.push(id);
  client.execute(grown.text, grown.values, { prepare: true });
  const lent = { text: 'INSERT INTO lockers (id, town) VALUES (?, ?)', values: [id] };
  complete(lent);
  client.execute(lent.text, lent.values, { prepare: true });
  const longer = { text: 'SELECT id FROM lockers WHERE id = ?', values: [id, 1] };
  longer.text += ' LIMIT ?';
  client.execute(longer.text, longer.values, { prepare: true });
}
