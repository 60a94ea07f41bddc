package io.cqlint.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.Test;

class LifecycleTest extends InEditor {
    private void assertRefused(ResponseErrorCode code) {
        assertThatThrownBy(() -> Editor.await(
                        editor.documents().hover(new HoverParams(editor.id("schema.cql"), new Position(0, 0)))))
                .cause()
                .isInstanceOfSatisfying(
                        ResponseErrorException.class,
                        refusal ->
                                assertThat(refusal.getResponseError().getCode()).isEqualTo(code.getValue()));
    }

    @Test
    void servesBetweenInitializeAndShutdown() {
        assertRefused(ResponseErrorCode.ServerNotInitialized);
        Editor.await(editor.start(".").server.shutdown());
        assertRefused(ResponseErrorCode.InvalidRequest);
        editor.server.exit();
        assertThat(Editor.await(editor.orderlyEnd)).isTrue();
    }

    @Test
    void anExitWithoutShutdownIsNotOrderly() {
        editor.start(".").server.exit();
        assertThat(Editor.await(editor.orderlyEnd)).isFalse();
    }

    @Test
    void endsWhenTheEditorIsGone() throws IOException {
        editor.start(".").close();
        assertThat(editor.orderlyEnd).isCompletedWithValue(false);
    }

    @Test
    void answersAfterAMessageThatNestsTooDeeply() throws IOException {
        editor.start(".")
                .sendRaw(
                        "{\"jsonrpc\":\"2.0\",\"method\":\"workspace/didChangeConfiguration\",\"params\":{\"settings\":"
                                + "[".repeat(20_000) + "]".repeat(20_000) + "}}");
        editor.open("a.cql", "SELECT nope FROM shop.users WHERE id = ?;");
        editor.expect("a.cql", "unknown-column");
    }

    @Test
    void aFolderThatIsOpenedAsADocumentDoesNotReplaceTheProject() throws IOException {
        editor.write("a.cql", "SELECT nope FROM shop.users WHERE id = ?;");
        editor.write("b.cql", "SELECT nope FROM shop.users WHERE id = ?;");
        editor.start(".").open(".", "");
        editor.expect("b.cql", "unknown-column");
        Files.delete(folder.resolve("b.cql"));
        editor.reportChange("b.cql", FileChangeType.Deleted);
        editor.expect("b.cql");
        editor.expect("a.cql", "unknown-column");
    }
}
