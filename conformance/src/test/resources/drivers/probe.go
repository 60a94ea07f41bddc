// Tries gocql on a node: go run probe.go PORT TYPE... DriverAcceptanceTest explains the output.
package main

import (
	"errors"
	"fmt"
	"log"
	"net"
	"os"
	"reflect"
	"time"

	"github.com/gocql/gocql"
)

var samples = map[string][]interface{}{
	"int":           {1},
	"int8":          {int8(1)},
	"int16":         {int16(1)},
	"int32":         {int32(1)},
	"int64":         {int64(1)},
	"uint32":        {uint32(1)},
	"uint64":        {uint64(1)},
	"float32":       {float32(1)},
	"float64":       {1.0},
	"bool":          {true},
	"string":        {"1", "1h", "127.0.0.1", "2020-01-02", "50554d6e-29bb-11e5-b345-feff819cdc9f"},
	"time.Time":     {time.Unix(1e9, 0)},
	"time.Duration": {time.Duration(1)},
	"gocql.UUID":    {gocql.TimeUUID()},
	"[]":            {[]string{"a"}, []byte{1}, make([]byte, 16), []byte(gocql.TimeUUID().Bytes()), net.IPv4(127, 0, 0, 1)},
	"map":           {map[string]string{"a": "b"}, map[string]struct{}{"a": {}}},
}

// ScyllaDB's fork has the same import path and takes more Go types for these, so nothing is recorded of them.
var forked = map[string]bool{"date": true, "decimal": true, "duration": true}

func report(key, column string, err error) {
	verdict := "D"
	var fromServer gocql.RequestError
	if err == nil {
		verdict = "."
	} else if errors.As(err, &fromServer) {
		verdict = "S"
	}
	fmt.Printf("%s\t%s\t%s\n", key, column, verdict)
}

func main() {
	cluster := gocql.NewCluster("127.0.0.1:" + os.Args[1])
	cluster.Keyspace = "probes"
	cluster.ProtoVersion = 4
	cluster.Timeout = time.Minute
	cluster.ConnectTimeout = time.Minute
	cluster.DisableInitialHostLookup = true
	session, err := cluster.CreateSession()
	if err != nil {
		log.Fatal(err)
	}
	defer session.Close()

	for _, column := range os.Args[2:] {
		if forked[column] {
			continue
		}
		table, value := "samples", "?"
		if column == "counter" {
			table, value = "counts", "c_counter + ?"
		}
		update := fmt.Sprintf("UPDATE %s SET c_%s = %s WHERE k = 1", table, column, value)
		read := fmt.Sprintf("SELECT c_%s FROM %s WHERE k = 0", column, table)
		for name, values := range samples {
			for _, sample := range values {
				report("prepared "+name, column, session.Query(update, sample).Exec())
				report("read "+name, column, session.Query(read).Scan(reflect.New(reflect.TypeOf(sample)).Interface()))
			}
		}
	}

	insert := "INSERT INTO samples (k, c_int) VALUES (?, ?)"
	report("prepared more-values", "", session.Query(insert, 1, 2, 3).Exec())
	report("prepared fewer-values", "", session.Query(insert, 1).Exec())

	var number int
	read := "SELECT k, c_int FROM samples WHERE k = 0"
	report("read other-count", "", session.Query(read).Scan(&number))
	report("read other-count", "", session.Query(read).Scan(&number, &number, &number))
	_, err = session.Query("UPDATE samples SET c_int = 2 WHERE k = 0 IF c_int = 3").ScanCAS()
	report("read other-count", "", err)
	_, err = session.Query("DELETE FROM samples WHERE k = 0 IF c_int = 3").ScanCAS(&number, &number)
	report("read other-count", "", err)
	if _, err = session.Query("DELETE FROM samples WHERE k = 0 IF c_int = 3").ScanCAS(&number); err != nil {
		log.Fatal("ScanCAS takes the columns of the condition: ", err)
	}
	_, err = session.Query("INSERT INTO samples (k) VALUES (0) IF NOT EXISTS").ScanCAS(&number)
	report("read other-count", "", err)
	report("read missing-column", "", session.Query(read).MapScan(map[string]interface{}{}))
}
