"""Tries the Python driver on a node: probe.py PORT TYPE... DriverAcceptanceTest explains the output."""
import datetime
import decimal
import sys
import uuid

from cassandra import InvalidRequest
from cassandra.cluster import Cluster
from cassandra.protocol import ErrorMessage

TIME_UUID = "50554d6e-29bb-11e5-b345-feff819cdc9f"
SAMPLES = {
    "int": [1, True],
    "float": [1.0, 1.5, 1],  # an annotation of float admits an int
    "bool": [True],
    "str": ["1", "true", "1h", "127.0.0.1", "2020-01-02", "10:20:30", TIME_UUID],
    "UUID": [uuid.UUID(TIME_UUID)],
    "datetime": [datetime.datetime(2020, 1, 2)],
    "Decimal": [decimal.Decimal(1)],
    "list": [["a"], []],
    "set": [{"a"}, set()],
    "dict": [{"a": "b"}, {}],
}


def attempt(key, column, action):
    try:
        action()
        verdict = "."
    except (InvalidRequest, ErrorMessage):
        verdict = "S"
    except (TypeError, ValueError, KeyError, IndexError, AttributeError):
        verdict = "D"
    print(key, column, verdict, sep="\t")


def main(port, *types):
    session = Cluster(["127.0.0.1"], port=int(port), protocol_version=4).connect("probes")
    for column in types:
        update = "UPDATE counts SET c_counter = c_counter + ?" if column == "counter" else f"UPDATE samples SET c_{column} = ?"
        update += " WHERE k = 1"
        prepared = session.prepare(update)
        for name, samples in SAMPLES.items():
            for sample in samples:
                attempt(f"prepared {name}", column, lambda: session.execute(prepared, [sample]))
                attempt(f"simple {name}", column, lambda: session.execute(update.replace("?", "%s"), [sample]))

    insert = "INSERT INTO samples (k, c_int) VALUES (?, ?)"
    prepared = session.prepare(insert)
    by_name = "INSERT INTO samples (k, c_int) VALUES (%(k)s, %(c_int)s)"
    for mode, positional, named in ("prepared", prepared, prepared), ("simple", insert.replace("?", "%s"), by_name):
        attempt(f"{mode} more-values", "", lambda: session.execute(positional, [1, 2, 3]))
        attempt(f"{mode} fewer-values", "", lambda: session.execute(positional, [1]))
        attempt(f"{mode} unknown-name", "", lambda: session.execute(named, {"k": 1, "c_int": 2, "other": 3}))
        attempt(f"{mode} missing-name", "", lambda: session.execute(named, {"k": 1}))
    attempt("prepared unset-key", "", lambda: session.execute(session.prepare("UPDATE samples SET c_int = ? WHERE k = ?"), [1]))
    attempt("prepared other-marker", "", lambda: session.prepare(insert.replace("?", "%s")))
    attempt("simple other-marker", "", lambda: session.execute(insert, [1, 2]))

    row = session.execute("SELECT k, c_int FROM samples WHERE k = 0").one()
    attempt("read missing-column", "", lambda: row.c_text)
    attempt("read missing-position", "", lambda: row[2])

    def unpack():
        (only,) = row

    attempt("read other-count", "", unpack)

    session.execute("CREATE TABLE passing (k int PRIMARY KEY)")
    kept = session.prepare("SELECT k FROM passing")
    session.execute("DROP TABLE passing")
    attempt("prepared again", "", lambda: session.prepare(kept.query_string))
    session.cluster.shutdown()


main(*sys.argv[1:])
