package io.cqlint.conformance.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.CqlSession;
import io.cqlint.analysis.query.AccessPath;
import io.cqlint.conformance.NeedsServer;
import org.junit.jupiter.api.Test;

@NeedsServer
class CassandraNodeTest {
    private final CassandraNode node = CassandraNode.shared();

    @Test
    void tellsVerdictsAndAccessPaths() {
        node.useEmptyKeyspace("paths");
        node.execute(
                "CREATE TABLE t (k int PRIMARY KEY, v text, m map<int, frozen<list<uuid>>>)", "CREATE INDEX ON t (v)");
        assertThat(node.ask("SELECT * FROM t WHERE k = ?").path()).isEqualTo(AccessPath.ONE_PARTITION);
        assertThat(node.ask("SELECT * FROM t WHERE k IN (1, 2)").path()).isEqualTo(AccessPath.LISTED_PARTITIONS);
        assertThat(node.ask("SELECT * FROM t WHERE v = 'a'").path()).isEqualTo(AccessPath.INDEX);
        assertThat(node.ask("SELECT * FROM t").path()).isEqualTo(AccessPath.SCAN);
        assertThat(node.ask("INSERT INTO t (k, m) VALUES (?, ?)").accepted()).isTrue();
        assertThat(node.ask("SELECT nothing FROM t").refused()).isTrue();
        assertThat(node.ask("SELECT FROM t").refused()).isTrue();
    }

    @Test
    void servesTheDriver() {
        try (CqlSession session = node.connect()) {
            assertThat(session.execute("SELECT release_version FROM system.local")
                            .one()
                            .getString(0))
                    .isEqualTo(node.version().artifact());
        }
    }
}
