-- file: schema.cql
CREATE TABLE lockers (id text PRIMARY KEY, town text, spot tuple<int, int>);
-- file: store.py
from cassandra.cluster import Cluster


class PreparingSession:
    def execute(self, query, values):
        return self.inner.execute(self.inner.prepare(query), values)


def find(session, key):
    return session.execute("SELECT town FROM lockers WHERE id = ?", [key])
-- file: store.go
package store

import (
	"github.com/gocql/gocql"
	"github.com/scylladb/gocqlx/v2"
)

func Run(s *gocql.Session, x gocqlx.Session, names []string, a, b int) {
	x.Query(`UPDATE lockers SET town = ? WHERE id = ?`, names).BindStruct(a).Exec()
	x.Query(`UPDATE lockers SET town = ? WHERE id = ? IF EXISTS`, nil).Bind("a", "b").Exec()
	s.Query(`UPDATE lockers SET spot = ? WHERE id = ?`, a, b, "a").Exec()
	s.Query(`SELECT spot FROM lockers`).Scan(&a, &b)
	elsewhere(s.Query(`DELETE FROM lockers WHERE id = ?`))
}
-- file: Lockers.java
import com.datastax.driver.core.*;
import java.util.*;

class Lockers {
  Session session;

  void run(String id, String town, Map<String, Object> byName, List<Object> all) {
    session.execute("UPDATE lockers SET town = :town WHERE id = :id", byName);
    session.execute("UPDATE lockers SET town = ? WHERE id = ?", all.toArray());
    session.execute("UPDATE lockers SET town = ? WHERE id IN (?)", new Object[] {town, id});
    String text = "SELECT id FROM lockers WHERE id = ?";
    if (town != null) {
      text += " LIMIT ?";
      session.execute(text, id, 1);
    } else {
      session.execute(text, id);
    }
    BoundStatement bound = session.prepare("DELETE FROM lockers WHERE id = ?").bind();
    for (int i = 0; i < all.size(); i++) {
      bound.setString(i, id);
    }
    session.execute(bound);
  }
}
-- file: store.js
const { Client } = require('cassandra-driver');
const client = new Client({ queryOptions: { prepare: true } });
const values = ['a'];
addKey(values);
client.execute('UPDATE lockers SET town = ? WHERE id = ?', values);
client.execute('UPDATE lockers USING TTL ? SET town = ? WHERE id = ?', [60, 'a', 'b']);
