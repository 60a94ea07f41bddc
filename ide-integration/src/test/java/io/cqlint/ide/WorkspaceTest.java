package io.cqlint.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.junit.jupiter.api.Test;

/** Files, folders and configuration on disk. */
class WorkspaceTest extends InEditor {
    private static final String FILTERING = "SELECT id FROM shop.users WHERE email = ?;\n";
    private static final String IGNORING = "[rules]\nnon-key-filtering = \"off\"\n";

    @Test
    void followsWhatTheEditorReports() throws IOException {
        editor.write("first.cql", FILTERING);
        editor.start(".").expect("first.cql", "non-key-filtering");

        editor.write("more/second.cql", FILTERING);
        editor.reportChange("more/second.cql", FileChangeType.Created);
        editor.expect("more/second.cql", "non-key-filtering");

        Files.move(folder.resolve("more"), folder.resolve("moved"));
        editor.reportChange("more", FileChangeType.Deleted);
        editor.reportChange("moved", FileChangeType.Created);
        editor.expect("more/second.cql");
        editor.expect("moved/second.cql", "non-key-filtering");

        editor.write("schema.cql", SCHEMA.replace("email", "mail"));
        editor.reportChange("schema.cql", FileChangeType.Changed);
        editor.expect("first.cql", "unknown-column");
    }

    @Test
    void watchesForAnEditorThatCannot() throws IOException {
        editor.write("first.cql", FILTERING);
        editor.start(new ClientCapabilities(), ".").expect("first.cql", "non-key-filtering");

        Files.delete(folder.resolve("first.cql"));
        editor.write("new/second.cql", FILTERING);
        editor.expect("new/second.cql", "non-key-filtering");
        editor.expect("first.cql");

        editor.write("cqlint.toml", IGNORING);
        editor.expect("new/second.cql");
    }

    @Test
    void followsAGuideThatAddsAColumn() throws IOException {
        editor.write("first.cql", "SELECT age FROM shop.users WHERE id = ?;\n");
        editor.start(".").expect("first.cql", "unknown-column");

        editor.write("docs/setup.md", "Run `ALTER TABLE shop.users ADD age int;` once.\n");
        editor.reportChange("docs/setup.md", FileChangeType.Created);
        editor.expect("first.cql");

        editor.write("docs/setup.md", "There is nothing to run.\n");
        editor.reportChange("docs/setup.md", FileChangeType.Changed);
        editor.expect("first.cql", "unknown-column");
    }

    @Test
    void followsADependencyThatNamesTheServer() throws IOException {
        editor.write("first.cql", "SELECT email FROM shop.users WHERE id = ? BYPASS CACHE;\n");
        editor.write("go.mod", "module shop\n");
        editor.start(".").expect("first.cql", "unsupported-by-target");

        editor.write("go.mod", "module shop\nrequire github.com/scylladb/gocqlx/v3 v3.0.1\n");
        editor.reportChange("go.mod", FileChangeType.Changed);
        editor.expect("first.cql");
    }

    @Test
    void anOpenBufferOutranksTheDisk() throws IOException {
        editor.write("queries.cql", FILTERING);
        editor.start(".").open("queries.cql");
        editor.write("queries.cql", "SELEC");
        editor.write("other.cql", "SELEC");
        editor.reportChange("queries.cql", FileChangeType.Changed);
        editor.reportChange("other.cql", FileChangeType.Created);
        editor.expect("other.cql", "syntax-error");
        editor.expect("queries.cql", "non-key-filtering");
        editor.close("queries.cql");
        editor.expect("queries.cql", "syntax-error");
    }

    @Test
    void survivesABrokenConfiguration() throws IOException {
        editor.write("cqlint.toml", "target = \"cassandra-9\"\n");
        editor.start(".").open("queries.cql", FILTERING);
        editor.waitUntil(() -> !editor.messages.isEmpty());
        editor.expect("queries.cql", "non-key-filtering");
        editor.replace("queries.cql", "id", "di");
        editor.expect("queries.cql", "unknown-column");
        assertThat(editor.messages).singleElement().asString().contains("cqlint.toml", "cassandra-9");

        editor.replace("queries.cql", "di", "id");
        editor.expect("queries.cql", "non-key-filtering");
        editor.write("cqlint.toml", IGNORING);
        editor.reportChange("cqlint.toml", FileChangeType.Changed);
        editor.expect("queries.cql");
    }

    @Test
    void keepsWorkspaceFoldersApart() throws IOException {
        editor.write("a/schema.cql", SCHEMA);
        editor.write("a/queries.cql", FILTERING);
        editor.write("b/schema.cql", SCHEMA.replace("email", "mail"));
        editor.write("b/queries.cql", FILTERING);
        editor.start("a").expect("a/queries.cql", "non-key-filtering");

        changeFolders(List.of(new WorkspaceFolder(editor.uri("b"), "b")), List.of());
        editor.expect("b/queries.cql", "unknown-column");
        editor.expect("a/queries.cql", "non-key-filtering");

        changeFolders(List.of(), List.of(new WorkspaceFolder(editor.uri("a"), "a")));
        editor.expect("a/queries.cql");
    }

    @Test
    void aFileOutsideTheWorkspaceIsCheckedInItsOwnProjectWhileItIsOpen() throws IOException {
        editor.write("inside/empty.cql", "");
        editor.write("outside/cqlint.toml", "");
        editor.write("outside/schema.cql", SCHEMA);
        editor.write("outside/closed.cql", FILTERING);
        editor.write("outside/deep/open.cql", FILTERING);
        editor.start("inside").open("outside/deep/open.cql");
        editor.expect("outside/deep/open.cql", "non-key-filtering");
        editor.close("outside/deep/open.cql");
        editor.expect("outside/deep/open.cql");
        assertThat(editor.diagnostics("outside/closed.cql")).isEmpty();
    }

    @Test
    void aNestedProjectHasItsOwnConfiguration() throws IOException {
        editor.write("nested/cqlint.toml", IGNORING);
        editor.write("nested/schema.cql", SCHEMA);
        editor.start(".").open("nested/queries.cql", FILTERING + "SELEC");
        editor.expect("nested/queries.cql", "syntax-error");
    }

    @Test
    void worksWithNoFolderAtAll() {
        editor.start().open("lonely.cql", "SELEC");
        editor.open("untitled:1", "SELEC");
        editor.expect("lonely.cql", "syntax-error");
        editor.expect("untitled:1", "syntax-error");
    }

    private void changeFolders(List<WorkspaceFolder> added, List<WorkspaceFolder> removed) {
        editor.server
                .getWorkspaceService()
                .didChangeWorkspaceFolders(
                        new DidChangeWorkspaceFoldersParams(new WorkspaceFoldersChangeEvent(added, removed)));
    }
}
