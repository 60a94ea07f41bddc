-- file: schema.cql
CREATE TABLE parcels (depot text, id uuid, grams bigint, doors int, carrier text, scanned timestamp, notes list<text>, PRIMARY KEY (depot, id));
CREATE TABLE hits (k text PRIMARY KEY, n counter);
CREATE TABLE lockers (id text PRIMARY KEY, town text);
-- file: store.go
package store

import "github.com/gocql/gocql"

func Mixed(s *gocql.Session, id string) {
	b := s.NewBatch(gocql.UnloggedBatch)
	b.Query("INSERT INTO lockers (id) VALUES (?)", id)
	b.Query("UPDATE hits SET n = n + 1 WHERE k = ?", id)
//> error[invalid-batch]: counters and other columns
}

func Either(s *gocql.Session, id string, count bool) {
	b := s.NewBatch(gocql.UnloggedBatch)
	if count {
		b.Query("UPDATE hits SET n = n + 2 WHERE k = ?", id)
	} else {
		b.Query("INSERT INTO lockers (id, town) VALUES (?, 'a')", id)
	}
}

func Replace(s *gocql.Session, id, other string) {
	b := s.NewBatch(gocql.LoggedBatch)
//> warning[delete-shadows-write]
	b.Query("DELETE FROM lockers WHERE id = ?", id)
	b.Query("UPDATE lockers SET town = 'b' WHERE id = ?", id)

	move := s.NewBatch(gocql.LoggedBatch)
	move.Query("DELETE FROM lockers WHERE id = :id", id)
	move.Query("UPDATE lockers SET town = 'c' WHERE id = :id", other)
}
-- file: Hits.java
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.*;

class Hits {
  void count(CqlSession session, java.util.List<String> keys) {
    PreparedStatement hit = session.prepare("UPDATE hits SET n = n + 3 WHERE k = ?");
    BatchStatementBuilder logged = BatchStatement.builder(DefaultBatchType.LOGGED);
//> error[invalid-batch]: counters cannot be written in a logged batch
    for (String key : keys) {
      logged.addStatement(hit.bind(key));
    }
    BatchStatement counters = BatchStatement.newInstance(DefaultBatchType.COUNTER);
    counters = counters.add(hit.bind("all"));
    session.execute(counters);
  }
}
-- file: Hits.cs
using Cassandra;

class Hits {
  void Count(ISession session) {
    var batch = new BatchStatement().SetBatchType(BatchType.Counter);
    batch.Add(new SimpleStatement("UPDATE hits SET n = n + 4 WHERE k = 'a'"));
    var plain = 0;
  }
}
-- file: hits.js
const { Client } = require('cassandra-driver');
const client = new Client({});
client.batch([{ query: 'UPDATE hits SET n = n + 5 WHERE k = ?', params: ['a'] }], { prepare: true, counter: true });
const queries = [];
//> error[invalid-batch]: logged batch
queries.push({ query: 'UPDATE hits SET n = n + 6 WHERE k = ?', params: ['a'] });
client.batch(queries, { prepare: true });
