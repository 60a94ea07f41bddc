package io.cqlint.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.Test;

class SourceCodeTest extends InEditor {
    private static final String STORE = """
            import com.datastax.oss.driver.api.core.CqlSession;

            class Store {
                void find(CqlSession session) {
                    // 😀
                    session.execute("SELECT id FROM shop.users "
                            + "WHERE email = ?");
                }
            }
            """;

    @Test
    void followsAFileThatGainsAndLosesItsQuery() throws IOException {
        editor.write("Store.java", "class Store {}");
        editor.start(".").open("Store.java");
        editor.replace("Store.java", "class Store {}", STORE);
        assertThat(editor.expect("Store.java", "non-key-filtering").get(0).getRange())
                .isEqualTo(editor.rangeOf("Store.java", "email = ?"));
        editor.replace("Store.java", STORE, "class Store {}");
        editor.expect("Store.java");
    }

    @Test
    void aSchemaEditReachesClosedCode() throws IOException {
        editor.write("Store.java", STORE);
        editor.start(".").open("schema.cql");
        editor.replace("schema.cql", "email", "mail");
        editor.expect("Store.java", "unknown-column");
    }

    @Test
    void completesAndNavigatesInsideAString() {
        Position caret = editor.start(".").open("Store.java", STORE.replace("email = ?", "email|"));
        assertThat(Editor.await(editor.documents().completion(new CompletionParams(editor.id("Store.java"), caret)))
                        .getLeft())
                .extracting(CompletionItem::getLabel)
                .startsWith("id", "email", "home")
                .doesNotContain("\"Nick\"");
        assertThat(Editor.await(editor.documents().definition(new DefinitionParams(editor.id("Store.java"), caret)))
                        .getLeft())
                .singleElement()
                .extracting("uri")
                .isEqualTo(editor.uri("schema.cql"));
        assertThat(Editor.await(editor.documents()
                                .completion(new CompletionParams(editor.id("Store.java"), new Position(3, 9))))
                        .getLeft())
                .isEmpty();
    }

    @Test
    void ignoresWithAJavaComment() {
        assertThat(ignored("Store.java", STORE))
                .contains("        // cqlint: ignore non-key-filtering\n        session.execute(");
    }

    @Test
    void ignoresWithAPythonCommentAboveAContinuedLine() {
        String code = """
                from cassandra.cluster import Cluster

                def find(session):
                    query = \\
                        "SELECT id FROM shop.users WHERE email = %s"
                    session.execute(query)
                """;
        assertThat(ignored("store.py", code))
                .contains("    # cqlint: ignore non-key-filtering\n")
                .doesNotContain("\\\n        #");
    }

    private String ignored(String file, String code) {
        editor.start(".").open(file, code);
        editor.expect(file, "non-key-filtering");
        editor.apply(
                file,
                editor.actions(file, "email").stream()
                        .filter(action -> action.getTitle().startsWith("Ignore"))
                        .findFirst()
                        .orElseThrow());
        editor.expect(file);
        return editor.text(file);
    }
}
