package io.cqlint.ide;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.source.SourceFile;
import io.cqlint.ide.text.Ranges;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** A client that talks to a real server through pipes. Files are named relative to its folder, or by URI. */
final class Editor implements LanguageClient, AutoCloseable {
    /** Only so that a test that would wait for ever fails. */
    private static final int PATIENCE_SECONDS = 60;

    final LanguageServer server;
    final List<PublishDiagnosticsParams> published = new CopyOnWriteArrayList<>();
    final List<String> messages = new CopyOnWriteArrayList<>();
    final CompletableFuture<Boolean> orderlyEnd = new CompletableFuture<>();

    private final Path folder;
    private final OutputStream toServer;
    private final OutputStream fromServer;
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final Map<String, String> buffers = new HashMap<>();
    private final CompletableFuture<RegistrationParams> registration = new CompletableFuture<>();
    private int version;

    @SuppressWarnings("FutureReturnValueIgnored") // listening ends when the pipe closes
    Editor(Path folder) throws IOException {
        this.folder = folder;
        Pipe requests = Pipe.open();
        Pipe answers = Pipe.open();
        toServer = Channels.newOutputStream(requests.sink());
        fromServer = Channels.newOutputStream(answers.sink());
        InputStream serverInput = new BufferedInputStream(Channels.newInputStream(requests.source()));
        new Thread(() -> orderlyEnd.complete(Server.serve(
                        serverInput, fromServer, new PrintStream(log, true, StandardCharsets.UTF_8), "1.2.3")))
                .start();
        var launcher = LSPLauncher.createClientLauncher(
                this, new BufferedInputStream(Channels.newInputStream(answers.source())), toServer);
        launcher.startListening();
        server = launcher.getRemoteProxy();
    }

    /** Starts as a client that has every ability. */
    Editor start(String... folders) {
        TextDocumentClientCapabilities text = new TextDocumentClientCapabilities();
        text.setHover(new HoverCapabilities(List.of("markdown"), false));
        text.setDocumentSymbol(new DocumentSymbolCapabilities(null, false, true));
        WorkspaceClientCapabilities workspace = new WorkspaceClientCapabilities();
        workspace.setDidChangeWatchedFiles(new DidChangeWatchedFilesCapabilities(true));
        start(new ClientCapabilities(workspace, text, null), folders);
        assertThat(await(registration).getRegistrations())
                .singleElement()
                .extracting("method")
                .isEqualTo("workspace/didChangeWatchedFiles");
        return this;
    }

    Editor start(ClientCapabilities capabilities, String... folders) {
        InitializeParams params = new InitializeParams();
        params.setCapabilities(capabilities);
        params.setWorkspaceFolders(Stream.of(folders)
                .map(name -> new WorkspaceFolder(uri(name), name))
                .toList());
        await(server.initialize(params));
        server.initialized(new InitializedParams());
        return this;
    }

    void sendRaw(String json) throws IOException {
        toServer.write(("Content-Length: " + json.length() + "\r\n\r\n" + json).getBytes(StandardCharsets.UTF_8));
    }

    String uri(String name) {
        return name.contains(":")
                ? name
                : folder.resolve(name).normalize().toUri().toString();
    }

    TextDocumentIdentifier id(String name) {
        return new TextDocumentIdentifier(uri(name));
    }

    TextDocumentService documents() {
        return server.getTextDocumentService();
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    void reportChange(String name, FileChangeType type) {
        server.getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of(new FileEvent(uri(name), type))));
    }

    void open(String name) throws IOException {
        open(name, Files.readString(folder.resolve(name)));
    }

    /** Returns the position of the {@code |} in the text, which is left out. */
    Position open(String name, String text) {
        buffers.put(name, text.replace("|", ""));
        String language = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "cql";
        documents()
                .didOpen(new DidOpenTextDocumentParams(
                        new TextDocumentItem(uri(name), language, ++version, text(name))));
        return Ranges.position(file(name), Math.max(0, text.indexOf('|')));
    }

    void close(String name) {
        buffers.remove(name);
        documents().didClose(new DidCloseTextDocumentParams(id(name)));
    }

    @Override
    public void close() throws IOException {
        toServer.close();
        await(orderlyEnd);
        fromServer.close();
        assertThat(log.toString(StandardCharsets.UTF_8)).isEmpty();
    }

    String text(String name) {
        return buffers.get(name);
    }

    /** Where a piece of an open buffer first stands. */
    Range rangeOf(String name, String piece) {
        int start = text(name).indexOf(piece);
        assertThat(start).as(piece).isNotNegative();
        return new Range(Ranges.position(file(name), start), Ranges.position(file(name), start + piece.length()));
    }

    void replace(String name, String piece, String replacement) {
        edit(name, new TextEdit(rangeOf(name, piece), replacement));
    }

    void edit(String name, TextEdit edit) {
        var replaced = Ranges.location(file(name), edit.getRange());
        buffers.put(
                name,
                text(name).substring(0, replaced.start())
                        + edit.getNewText()
                        + text(name).substring(replaced.end()));
        documents()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri(name), ++version),
                        List.of(new TextDocumentContentChangeEvent(edit.getRange(), edit.getNewText()))));
    }

    List<CodeAction> actions(String name, String piece) {
        return await(documents()
                        .codeAction(
                                new CodeActionParams(id(name), rangeOf(name, piece), new CodeActionContext(List.of()))))
                .stream()
                .map(Either::getRight)
                .toList();
    }

    void apply(String name, CodeAction action) {
        List<TextEdit> edits = new ArrayList<>(action.getEdit().getChanges().get(uri(name)));
        Collections.reverse(edits);
        edits.forEach(edit -> edit(name, edit));
    }

    /** Waits until a file's diagnostics are of exactly these rules. */
    List<Diagnostic> expect(String name, String... rules) {
        Supplier<List<String>> actual = () -> diagnostics(name).stream()
                .map(found -> found.getCode().getLeft())
                .toList();
        waitUntil(() -> actual.get().equals(List.of(rules)));
        assertThat(actual.get())
                .as("%s, with the messages %s and the log %s", name, messages, log.toString(StandardCharsets.UTF_8))
                .containsExactly(rules);
        return diagnostics(name);
    }

    synchronized void waitUntil(BooleanSupplier condition) {
        long deadline = System.nanoTime() + SECONDS.toNanos(PATIENCE_SECONDS);
        try {
            while (!condition.getAsBoolean() && System.nanoTime() < deadline) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    List<Diagnostic> diagnostics(String name) {
        return published.stream()
                .filter(params -> params.getUri().equals(uri(name)))
                .reduce((older, newer) -> newer)
                .map(PublishDiagnosticsParams::getDiagnostics)
                .orElse(List.of());
    }

    static <T> T await(CompletableFuture<T> answer) {
        return answer.orTimeout(PATIENCE_SECONDS, SECONDS).join();
    }

    private SourceFile file(String name) {
        return new SourceFile(name, text(name));
    }

    @Override
    public synchronized void publishDiagnostics(PublishDiagnosticsParams params) {
        published.add(params);
        notifyAll();
    }

    @Override
    public synchronized void showMessage(MessageParams params) {
        messages.add(params.getMessage());
        notifyAll();
    }

    @Override
    public void logMessage(MessageParams params) {
        showMessage(params);
    }

    @Override
    public CompletableFuture<Void> registerCapability(RegistrationParams params) {
        registration.complete(params);
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void telemetryEvent(Object event) {
        throw new UnsupportedOperationException();
    }
}
