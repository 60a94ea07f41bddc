-- file: schema.cql
CREATE TABLE parcels (depot text, id uuid, grams bigint, doors int, carrier text, scanned timestamp, notes list<text>, PRIMARY KEY (depot, id));
CREATE TABLE hits (k text PRIMARY KEY, n counter);
CREATE TABLE lockers (id text PRIMARY KEY, town text);
-- file: store.go
package store

import "github.com/gocql/gocql"

const byDepot = `SELECT id, grams FROM parcels WHERE depot = ?`

type Store struct{ session *gocql.Session }

func (s *Store) exec(stmt string, values ...interface{}) error {
	return s.session.Query(stmt, values...).Exec()
}

func (s *Store) Read(depot string, all []interface{}, short bool) {
	var id gocql.UUID
	var grams int64
	var flag bool
	query := s.session.Query(byDepot, depot).Consistency(gocql.One)
	query.Scan(&id, &grams)
	query = s.session.Query(byDepot)
	query.Bind(depot).Scan(&id)
//> error[result-mismatch]: it takes 1 column, and the result has 2
	iter := s.session.Query(byDepot, all...).Iter()
	for iter.Scan(&id, &flag) {
//> error[result-mismatch]: `grams` is `bigint`, and cannot be read with `bool`
	}
	s.session.Query(byDepot).Exec()
//> error[bind-count]: gocql rejects this call: it gives 0 values for 1 marker
	s.session.Query(byDepot, 1.5).Exec()
//> error[bind-type]
	s.exec(`DELETE FROM lockers WHERE id = ?`, depot, depot)
//> error[bind-count]: 2 values for 1 marker
	s.exec(`DELETE FROM hits WHERE k = ?`, depot)

	var either *gocql.Query
	if short {
		either = s.session.Query(`SELECT id FROM lockers`)
		either.Scan(&depot)
	} else {
		either = s.session.Query(`SELECT id, town FROM lockers`)
		either.Scan(&depot, &depot)
	}

	row := map[string]interface{}{}
	s.session.Query(`SELECT k FROM hits`).MapScan(row)
	print(row["k"].(string), row["n"].(int64))
//> error[result-mismatch]: This read never finds a value
}

func (s *Store) Claim(id, town string) {
	applied, _ := s.session.Query(`INSERT INTO lockers (id) VALUES (?) IF NOT EXISTS`, id).ScanCAS()
//> error[result-mismatch]: a write that is not applied returns 2
	applied, _ = s.session.Query(`UPDATE lockers SET town = 'a' WHERE id = ? IF town = ?`, id, town).ScanCAS(&town)
	applied, _ = s.session.Query(`DELETE FROM lockers WHERE id = ? IF EXISTS`, id).ScanCAS()
	s.session.Query(`UPDATE lockers SET town = 'b' WHERE id = ? IF EXISTS`, id).Exec()
//> note[ignored-condition]
}
-- file: towns.go
package store

import "github.com/gocql/gocql"

type Towns struct {
	session *gocql.Session
	byID    string
}

func NewTowns(session *gocql.Session) *Towns {
	return &Towns{session: session, byID: `SELECT town FROM lockers WHERE id = ?`}
}

func (t *Towns) Read(id, town string, limited bool) {
	t.session.Query(t.byID, id).Scan(&id, &town)
//> error[result-mismatch]: it takes 2 columns

	values := []interface{}{id}
	stmt := `SELECT carrier, doors FROM parcels WHERE depot = ?`
	if limited {
		stmt += ` LIMIT ?`
	}
	t.session.Query(stmt, values...).Scan(&town)
//> error[result-mismatch]: it takes 1 column

	row := map[string]interface{}{}
	t.session.Query(`SELECT grams FROM parcels`).MapScan(row)
	convert(row)
}

func convert(row map[string]interface{}) {
	doors, found := row["doors"].(int)
	print(row["carrier"].(string))
//> error[result-mismatch]: no column `carrier`
}
