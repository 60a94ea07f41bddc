package io.cqlint.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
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
}
