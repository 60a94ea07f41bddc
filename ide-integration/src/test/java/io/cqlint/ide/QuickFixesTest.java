package io.cqlint.ide;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.lsp4j.CodeAction;
import org.junit.jupiter.api.Test;

class QuickFixesTest extends InEditor {
    private static final String FILTERING = "SELECT id FROM shop.users WHERE email = ?";

    private void ignore(String file, String piece) {
        editor.apply(
                file,
                editor.actions(file, piece).stream()
                        .filter(action -> action.getTitle().startsWith("Ignore"))
                        .findFirst()
                        .orElseThrow());
    }

    @Test
    void offersAFindingsFixFirst() {
        editor.start(".").open("queries.cql", "UPDATE shop.users SET email = ‘a’ WHERE id = ?;");
        var diagnostics = editor.expect("queries.cql", "syntax-error");
        CodeAction fix = editor.actions("queries.cql", "a’").get(0);
        assertThat(fix.getIsPreferred()).isTrue();
        assertThat(fix.getDiagnostics()).isEqualTo(diagnostics);
        editor.apply("queries.cql", fix);
        assertThat(editor.text("queries.cql")).contains("email = 'a'");
        editor.expect("queries.cql");
    }

    @Test
    void offersNothingAwayFromFindings() {
        editor.start(".").open("queries.cql", "USE shop;\n" + FILTERING);
        assertThat(editor.actions("queries.cql", "USE")).isEmpty();
    }

    @Test
    void ignoresAboveTheStatementInItsIndentAndLineEnding() {
        editor.start(".").open("queries.cql", "USE shop;\r\n\tSELECT id\r\n\tFROM users WHERE email = ?;\r\n");
        editor.expect("queries.cql", "non-key-filtering");
        ignore("queries.cql", "email");
        assertThat(editor.text("queries.cql"))
                .startsWith("USE shop;\r\n\t/* cqlint: ignore non-key-filtering */\r\n\tSELECT id");
        editor.expect("queries.cql");
    }

    @Test
    void ignoresOnlyItsOwnStatementOnASharedLine() {
        editor.start(".").open("queries.cql", FILTERING + "; SELECT id FROM shop.users WHERE \"Nick\" = ?;");
        editor.expect("queries.cql", "non-key-filtering", "non-key-filtering");
        ignore("queries.cql", "Nick");
        assertThat(editor.expect("queries.cql", "non-key-filtering")
                        .get(0)
                        .getMessage()
                        .getLeft())
                .contains("email");
    }

    @Test
    void ignoresAdviceOnATable() {
        editor.start(".")
                .open("events.cql", "CREATE TABLE\n  events (source uuid, at timeuuid, PRIMARY KEY (source, at));");
        editor.expect("events.cql", "unbounded-partition");
        ignore("events.cql", editor.text("events.cql"));
        assertThat(editor.text("events.cql")).startsWith("/* cqlint: ignore unbounded-partition */\nCREATE");
        editor.expect("events.cql");
    }
}
