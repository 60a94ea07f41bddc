package io.cqlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TargetInferenceTest {
    private static final String CRATE = "[dependencies]\nscylla = \"1\"\n";
    private static final String SCYLLA_IMAGE = "services:\n  db:\n    image: \"scylladb/scylla:6.2\" # local\n";
    private static final String OWN_SYNTAX = Repository.RIDERS + "SELECT name FROM riders WHERE id = 1 BYPASS CACHE;\n";
    private static final String DUMP = """
            CREATE TABLE club.riders (id int PRIMARY KEY, name text) WITH bloom_filter_fp_chance = 0.01
              AND crc_check_chance = 1.0 AND max_index_interval = 2048 AND memtable_flush_period_in_ms = 0 AND %s;
            """;

    @TempDir
    Path folder;

    private Repository with(String name, String text) throws IOException {
        return new Repository(folder).with(name, text);
    }

    @Test
    void oneSignIsNotEnough() throws IOException {
        assertThat(with("db/a.cql", OWN_SYNTAX).findings()).containsExactly("db/a.cql:2:38 unsupported-by-target");
        assertThat(with("db/a.cql", Repository.RIDERS)
                        .with("Cargo.toml", CRATE)
                        .check()
                        .err())
                .doesNotContain("ScyllaDB");
    }

    @Test
    void syntaxAndADependencyNameTheServerUnlessOneIsStated() throws IOException {
        Repository repository = with("db/a.cql", OWN_SYNTAX).with("Cargo.toml", CRATE);
        assertThat(repository.findings()).isEmpty();
        assertThat(repository.check().err())
                .containsOnlyOnce(
                        "judging for ScyllaDB, going by a dependency in Cargo.toml and its CQL at db/a.cql:2");
        assertThat(repository.findings("--target", "cassandra-5.0")).hasSize(1);
        assertThat(repository.with("cqlint.toml", "target = \"cassandra-5.0\"").findings())
                .hasSize(1);
    }

    @Test
    void aVendorsToolCountsOnlyBesideItsSyntax() throws IOException {
        Repository repository = with("commands.txt", "bin/dsetool create_core club.riders\n")
                .with("db/a.cql", Repository.RIDERS + "SELECT name FROM riders WHERE id = 1 OR id = 2;\n");
        assertThat(repository.findings()).hasSize(1);
        repository.with(
                "db/a.cql", "CREATE TABLE t (id int PRIMARY KEY) WITH compaction = {'class': 'MemoryOnlyStrategy'};");
        assertThat(repository.findings()).noneMatch(finding -> finding.endsWith("unsupported-by-target"));
        assertThat(repository.check().err()).contains("going by its tools in commands.txt and its CQL at db/a.cql:1");
    }

    @Test
    void aSearchQueryIsSyntaxOfDse() throws IOException {
        Repository repository = with("commands.txt", "bin/dsetool create_core club.riders\n")
                .with("db/a.cql", Repository.RIDERS + "SELECT name FROM riders WHERE solr_query = 'name:ana';\n");
        assertThat(repository.findings()).isEmpty();
        assertThat(repository.check().err()).contains("judging for DSE");
    }

    @Test
    void aSearchIndexAndAQueryOnItAreTwoSigns() throws IOException {
        String index = "CREATE SEARCH INDEX ON riders;\n";
        String query = "SELECT name FROM riders WHERE solr_query = 'name:ana';\n";
        Repository repository = with("db/a.cql", Repository.RIDERS).with("db/b.cql", query);
        assertThat(repository.findings()).containsExactly("db/b.cql:1:31 unknown-column");

        repository.with("db/a.cql", Repository.RIDERS + index).with("db/b.cql", "-- " + query);
        assertThat(repository.findings()).containsExactly("db/a.cql:2:1 unsupported-by-target");

        assertThat(repository.with("db/b.cql", query).findings()).isEmpty();
        assertThat(repository.check().err())
                .contains("judging for DSE", "the search index at db/a.cql:2 and its CQL at db/b.cql:1");
    }

    @Test
    void searchThatIsLeftOverBesideCassandrasImageIsRejected() throws IOException {
        Repository repository = with("db/a.cql", Repository.RIDERS + "CREATE SEARCH INDEX ON riders;\n")
                .with("db/b.cql", "SELECT name FROM riders WHERE solr_query = 'name:ana';\n")
                .with("compose.yaml", "services:\n  db:\n    image: cassandra\n");
        assertThat(repository.findings())
                .containsExactly("db/a.cql:2:1 unsupported-by-target", "db/b.cql:1:31 unknown-column");
    }

    @Test
    void oneSignOfGlobalIndexesSparesAWarning() throws IOException {
        String script = """
                CREATE TABLE riders (id uuid PRIMARY KEY, email text);
                CREATE INDEX ON riders (email);
                SELECT id FROM riders WHERE email = ?;
                """;
        Repository repository = with("db/a.cql", script);
        assertThat(repository.check().out()).contains("warning[multi-partition-access]");
        repository.with("docker-compose.yml", "services:\n  db:\n    image: scylladb/scylla\n");
        assertThat(repository.check().out()).contains("note[multi-partition-access]");
    }

    @Test
    void anImageCountsUnlessCassandrasStandsBesideIt() throws IOException {
        Repository repository =
                with("a.cql", Repository.RIDERS).with("Cargo.toml", CRATE).with("docker/compose.yaml", SCYLLA_IMAGE);
        assertThat(repository.check().err()).contains("ScyllaDB", "an image in docker/compose.yaml");
        assertThat(repository
                        .with("docker-compose.yml", "services:\n  db:\n    image: cassandra\n")
                        .check()
                        .err())
                .doesNotContain("ScyllaDB");
    }

    @Test
    void oneSignWithdrawsWhatItsServerAccepts() throws IOException {
        Repository repository = with("a.cql", Repository.RIDERS + """
                SELECT id FROM riders WHERE id = 1 AND name LIKE 'A%' ALLOW FILTERING;
                SELECT nmae FROM riders WHERE id = 1;
                """);
        assertThat(repository.findings()).anyMatch(finding -> finding.endsWith("invalid-restriction"));
        repository.with("Cargo.toml", CRATE);
        assertThat(repository.findings()).containsExactly("a.cql:3:8 unknown-column");
        assertThat(repository.check().out()).contains("Not checked: 1");
        assertThat(repository.findings("--target", "cassandra-5.0"))
                .anyMatch(finding -> finding.endsWith("invalid-restriction"));
        repository.with("compose.yaml", "services:\n  db:\n    image: cassandra\n");
        assertThat(repository.findings()).anyMatch(finding -> finding.endsWith("invalid-restriction"));
    }

    @Test
    void oneSignWithdrawsItsServersSyntaxOnATableThatNoSchemaDefines() throws IOException {
        Repository repository = with("a.cql", "SELECT name, desc FROM teams WHERE id = 1;");
        assertThat(repository.findings()).containsExactly("a.cql:1:14 syntax-error");
        assertThat(repository.with("Cargo.toml", CRATE).findings()).isEmpty();
    }

    @Test
    void aFileNamedForAVendorMayUseWhatItAccepts() throws IOException {
        String table =
                "CREATE TABLE t (id int PRIMARY KEY) WITH compression = {'sstable_compression': 'LZ4Compressor'};\n";
        Repository repository = with("compose.yaml", "services:\n  db:\n    image: cassandra\n")
                .with("a/schema-scylladb.cql", table + "SELECT di FROM t WHERE id = 1;")
                .with("scylla/riders.cql", OWN_SYNTAX)
                .with("b/scyllarus.cql", table);
        assertThat(repository.findings())
                .extracting(finding -> finding.replaceFirst(":\\d+ ", " "))
                .containsExactly("a/schema-scylladb.cql:2 unknown-column", "b/scyllarus.cql:1 unsupported-by-target");
        assertThat(repository.findings("--target", "cassandra-5.0")).hasSize(4);
    }

    @Test
    void codeThatNamesAVendorMayUseItsSyntax() throws IOException {
        String code = """
                from cassandra.cluster import Cluster
                def read(session, server):
                    if server == "%s":
                        session.execute("SELECT name FROM riders WHERE id = 1 BYPASS CACHE")
                """;
        Repository repository = with("a.cql", Repository.RIDERS).with("a.py", code.formatted("scylladb"));
        assertThat(repository.findings()).isEmpty();
        assertThat(repository.findings("--target", "cassandra-5.0")).hasSize(1);
        assertThat(repository.with("a.py", code.formatted("primary")).findings())
                .singleElement()
                .asString()
                .endsWith("unsupported-by-target");
    }

    @Test
    void oneSignWithdrawsOnlyTheDdlThatItsServerAccepts() throws IOException {
        Repository repository = with("a.cql", Repository.RIDERS + """
                CREATE MATERIALIZED VIEW by_name AS SELECT name FROM riders WHERE name IS NOT NULL AND id IS NOT NULL PRIMARY KEY (name, id);
                CREATE TABLE teams (id int PRIMARY KEY, name text PRIMARY KEY);
                ALTER TABLE riders DROP nmae;
                """);
        assertThat(repository.findings()).anyMatch(finding -> finding.endsWith("invalid-view"));
        assertThat(repository.with("Cargo.toml", CRATE).findings())
                .noneMatch(finding -> finding.endsWith("invalid-view"))
                .anyMatch(finding -> finding.endsWith("invalid-primary-key"))
                .anyMatch(finding -> finding.endsWith("unknown-column"));
    }

    @Test
    void aDumpNamesItsServer() throws IOException {
        assertThat(with("a.cql", DUMP.formatted("read_repair_chance = 0.0"))
                        .check()
                        .err())
                .contains("judging for Cassandra 3.11");
        assertThat(with("a.cql", DUMP.formatted("additional_write_policy = '99p' AND memtable = 'default'"))
                        .check()
                        .err())
                .contains("judging for Cassandra 4.1");
        assertThat(with("a.cql", DUMP.formatted("read_repair_chance = 0.0 AND tombstone_gc = {'mode': 'repair'}"))
                        .check()
                        .err())
                .contains("judging for ScyllaDB");
    }

    @Test
    void aDumpBesideNewerWorkDoesNot() throws IOException {
        Repository repository = with("a.cql", DUMP.formatted("additional_write_policy = '99p'"));
        assertThat(repository
                        .with("b.cql", "ALTER TABLE club.riders ADD face vector<float, 3>;")
                        .findings())
                .isEmpty();
        assertThat(repository
                        .with("b.cql", "CREATE TABLE club.bikes (id int PRIMARY KEY);")
                        .check()
                        .err())
                .doesNotContain("judging");
    }

    @Test
    void suggestionsFollowTheInferredServer() throws IOException {
        with("a.cql", OWN_SYNTAX)
                .with("b.cql", "SELECT id FROM riders WHERE name = 'Ana';")
                .with("Cargo.toml", CRATE);
        assertThat(Run.in(folder, "suggest", "b.cql").out())
                .contains("CREATE INDEX ON riders (name);")
                .doesNotContain("StorageAttachedIndex");
    }

    @Test
    void yugabyteIsNamedAndNotJudged() throws IOException {
        Repository repository = with(
                        "a.cql",
                        "CREATE TABLE t (id int PRIMARY KEY, doc jsonb) WITH transactions = {'enabled': true};")
                .with("pom.xml", "<groupId>com.yugabyte</groupId>");
        assertThat(repository.findings()).isEmpty();
        Run run = repository.check();
        assertThat(run.err()).contains("YugabyteDB's YCQL", "not supported");
        assertThat(run.out()).contains("Not checked: 1 DDL statement");
    }
}
