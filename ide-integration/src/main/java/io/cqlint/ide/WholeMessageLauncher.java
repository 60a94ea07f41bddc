package io.cqlint.ide;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageProducer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.ConcurrentMessageProcessor;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * Reads each message to its end before parsing it. LSP4J parses as it reads, so after a message that it gives up on, such
 * as one that nests too deeply, it would take the rest for the next message's header and never recover.
 */
final class WholeMessageLauncher extends LSPLauncher.Builder<LanguageClient> {
    private @Nullable MessageJsonHandler json;
    private @Nullable RemoteEndpoint endpoint;

    @Override
    protected RemoteEndpoint createRemoteEndpoint(MessageJsonHandler handler) {
        json = handler;
        endpoint = super.createRemoteEndpoint(handler);
        return endpoint;
    }

    @Override
    protected ConcurrentMessageProcessor createMessageProcessor(
            MessageProducer unused, MessageConsumer consumer, LanguageClient client) {
        MessageProducer reader = new StreamMessageProducer(input, json, endpoint) {
            @Override
            protected boolean handleMessage(InputStream in, Headers headers) {
                try {
                    return super.handleMessage(new ByteArrayInputStream(in.readNBytes(headers.contentLength)), headers);
                } catch (IOException e) {
                    return false; // the editor has gone
                }
            }
        };
        return super.createMessageProcessor(reader, consumer, client);
    }
}
