package io.cqlint.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.Test;

class DiagnosticsTest extends InEditor {
    private static final String BY_ID = "SELECT email FROM shop.users WHERE id = ?;\n";

    @Test
    void followsAnUnsavedBuffer() throws IOException {
        editor.write("queries.cql", BY_ID);
        editor.start(".").open("queries.cql");
        editor.replace("queries.cql", "email", "emial");
        Diagnostic found = editor.expect("queries.cql", "unknown-column").get(0);
        assertThat(found.getRange()).isEqualTo(editor.rangeOf("queries.cql", "emial"));
        assertThat(found.getSeverity()).isEqualTo(DiagnosticSeverity.Error);
        assertThat(found.getMessage().getLeft()).contains("has no column `emial`", "help: did you mean `email`?");
        assertThat(found.getRelatedInformation()).singleElement().satisfies(related -> {
            assertThat(related.getLocation().getUri()).isEqualTo(editor.uri("schema.cql"));
            assertThat(related.getLocation().getRange().getStart()).isEqualTo(new Position(3, 13));
        });

        editor.close("queries.cql");
        editor.expect("queries.cql");
    }

    @Test
    void aSchemaEditReachesOpenAndClosedFiles() throws IOException {
        editor.write("closed.cql", BY_ID);
        editor.start(".").open("schema.cql");
        editor.open("open.cql", BY_ID);
        editor.replace("schema.cql", "email", "mail");
        editor.expect("open.cql", "unknown-column");
        editor.expect("closed.cql", "unknown-column");

        editor.replace("schema.cql", "mail", "email");
        editor.expect("open.cql");
        editor.expect("closed.cql");
    }

    @Test
    void relatedLocationsMoveWithTheSchema() throws IOException {
        editor.write("closed.cql", BY_ID.replace("email", "emial"));
        editor.start(".").open("schema.cql");
        editor.expect("closed.cql", "unknown-column");
        editor.replace("schema.cql", "USE", "\nUSE");
        Supplier<Integer> line = () -> editor.diagnostics("closed.cql")
                .get(0)
                .getRelatedInformation()
                .get(0)
                .getLocation()
                .getRange()
                .getStart()
                .getLine();
        editor.waitUntil(() -> line.get() == 4);
        assertThat(line.get()).isEqualTo(4);
    }

    @Test
    void publishesOnlyWhatChanged() throws IOException {
        editor.write("broken.cql", "SELEC 1;");
        editor.write("clean.cql", "SELECT total FROM shop.orders WHERE user_id = ? AND month = ?;");
        editor.write("queries.cql", BY_ID);
        editor.start(".").open("schema.cql");
        editor.expect("broken.cql", "syntax-error");
        editor.replace("schema.cql", "email", "mail");
        editor.expect("queries.cql", "unknown-column");
        editor.replace("schema.cql", "mail", "email");
        editor.expect("queries.cql");
        assertThat(editor.published)
                .extracting(PublishDiagnosticsParams::getUri)
                .containsOnlyOnce(editor.uri("broken.cql"))
                .doesNotContain(editor.uri("clean.cql"));
    }

    @Test
    void adviceOnATableFollowsItsQueries() throws IOException {
        editor.start(".")
                .open("events.cql", "CREATE TABLE events (source uuid, at timeuuid, PRIMARY KEY (source, at));");
        editor.expect("events.cql", "unbounded-partition");
        editor.open("queries.cql", "INSERT INTO events (source, at) VALUES (?, ?) USING TTL 60;");
        editor.expect("events.cql");
        editor.replace("queries.cql", " USING TTL 60", "");
        editor.expect("events.cql", "unbounded-partition");
    }

    @Test
    void adviceOnATableNeverFlickersWhileItsFileIsEdited() {
        editor.start(".").open("events.cql", """
                CREATE TABLE events (source uuid, at timeuuid, PRIMARY KEY (source, at));
                -- cqlint: ignore unbounded-partition
                CREATE TABLE logs (source uuid, at timeuuid, PRIMARY KEY (source, at));
                """);
        editor.expect("events.cql", "unbounded-partition");
        int before = editor.published.size();
        editor.replace("events.cql", "CREATE", "SELEC;\nCREATE");
        editor.expect("events.cql", "syntax-error", "unbounded-partition");
        assertThat(editor.published.get(before).getDiagnostics())
                .extracting(found -> found.getRange().getStart().getLine())
                .containsExactly(0, 1);
    }

    @Test
    void endsOnTheLastOfManyKeystrokes() {
        editor.start(".").open("queries.cql", "#");
        for (char key : "SELECT id FROM shop.users WHERE email = 'a';".toCharArray()) {
            editor.replace("queries.cql", "#", key + "#");
        }
        editor.replace("queries.cql", "#", "");
        editor.expect("queries.cql", "non-key-filtering");
    }

    @Test
    void countsUtf16UnitsAndAnyLineEnding() {
        editor.start(".").open("queries.cql", "-- é\r\n\rSELECT /* 😀 */ email FROM shop.users WHERE id = ?;\r\n");
        editor.edit("queries.cql", new TextEdit(new Range(new Position(2, 21), new Position(2, 21)), "s"));
        assertThat(editor.expect("queries.cql", "unknown-column").get(0).getRange())
                .isEqualTo(new Range(new Position(2, 16), new Position(2, 22)));
    }

    @Test
    void answersUnderTheEditorsOwnSpellingOfAPath() throws IOException {
        editor.write("a b+c#%/q.cql", BY_ID.replace("email", "emial"));
        editor.start(".").expect("a b+c#%/q.cql", "unknown-column");
        String spelling = editor.uri("a b+c#%/q.cql").replace("+", "%2B");
        editor.open(spelling, "SELEC");
        editor.expect(spelling, "syntax-error");
        editor.expect("a b+c#%/q.cql");
    }

    @Test
    void anUntitledBufferSeesTheSchemaAndDoesNotChangeIt() throws IOException {
        editor.write("queries.cql", BY_ID.replace("email", "age"));
        editor.start(".").open("untitled:Untitled-1", "SELECT emial FROM shop.users WHERE id = ?;");
        editor.expect("untitled:Untitled-1", "unknown-column");
        editor.replace("untitled:Untitled-1", "SELECT", "ALTER TABLE shop.users ADD age int;\nSELEC");
        editor.expect("untitled:Untitled-1", "syntax-error");
        editor.close("untitled:Untitled-1");
        editor.expect("untitled:Untitled-1");
        assertThat(editor.published)
                .filteredOn(params -> params.getUri().equals(editor.uri("queries.cql")))
                .allMatch(params -> params.getDiagnostics().size() == 1);
        editor.expect("queries.cql", "unknown-column");
    }

    @Test
    void obeysIgnoreComments() {
        editor.start(".")
                .open(
                        "queries.cql",
                        "-- cqlint: ignore non-key-filtering\nSELECT id FROM shop.users WHERE email = ?;\nSELEC;");
        editor.expect("queries.cql", "syntax-error");
    }
}
