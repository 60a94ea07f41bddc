package io.cqlint.ide;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an editor that has not started yet, and a project with a schema. */
abstract class InEditor {
    static final String SCHEMA = """
            CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3};
            USE shop;
            CREATE TYPE address (street text, zip int);
            CREATE TABLE users (email text, id uuid PRIMARY KEY, home frozen<address>, "Nick" text);
            -- cqlint: rows-per-partition=1000
            CREATE TABLE orders (
              total int,
              item int,
              month int,
              user_id uuid,
              PRIMARY KEY ((user_id, month), item)
            ) WITH CLUSTERING ORDER BY (item DESC);
            """;

    @TempDir
    Path folder;

    Editor editor;

    @BeforeEach
    void connect() throws IOException {
        editor = new Editor(folder);
        editor.write("schema.cql", SCHEMA);
    }

    @AfterEach
    void disconnect() throws IOException {
        editor.close();
    }
}
