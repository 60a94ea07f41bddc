package io.cqlint.ide;

import io.cqlint.ide.session.Session;
import io.cqlint.ide.session.Worker;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The language server's life: the handshake, and the two ways to end. */
public final class Server implements LanguageServer {
    private final String version;
    private final Gate gate;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();

    private List<String> folders = List.of();

    private Server(String version, Gate gate) {
        this.version = version;
        this.gate = gate;
    }

    /**
     * Serves one editor until it says {@code exit} or closes the input.
     *
     * @return whether it asked for a shutdown first, as the protocol wants
     */
    public static boolean serve(InputStream in, OutputStream out, PrintStream log, String version) {
        try (Gate gate = new Gate(log)) {
            Server server = new Server(version, gate);
            Launcher<LanguageClient> launcher = new WholeMessageLauncher()
                    .setLocalService(server)
                    .setRemoteInterface(LanguageClient.class)
                    .setInput(in)
                    .setOutput(out)
                    .create();
            server.client.complete(launcher.getRemoteProxy());
            Future<Void> listening = launcher.startListening();
            Worker.daemon("cqlint input watch", () -> server.endWith(listening, log))
                    .start();
            server.ended.join();
            return gate.isShutDown();
        }
    }

    private void endWith(Future<Void> listening, PrintStream log) {
        try {
            listening.get();
        } catch (ExecutionException | InterruptedException e) {
            log.println("cqlint: the connection to the editor failed: " + e);
        }
        exit();
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        gate.open(client.join(), Abilities.of(params.getCapabilities()));
        folders = folders(params);
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities(), new ServerInfo("cqlint", version)));
    }

    @SuppressWarnings("deprecation") // clients without workspace folders still send rootUri
    private static List<String> folders(InitializeParams params) {
        if (params.getWorkspaceFolders() != null) {
            return params.getWorkspaceFolders().stream()
                    .map(WorkspaceFolder::getUri)
                    .toList();
        }
        return params.getRootUri() == null ? List.of() : List.of(params.getRootUri());
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(sync);
        capabilities.setWorkspace(new WorkspaceServerCapabilities(folders));
        capabilities.setHoverProvider(true);
        capabilities.setDefinitionProvider(true);
        capabilities.setDocumentSymbolProvider(true);
        capabilities.setCompletionProvider(new CompletionOptions(false, List.of(".")));
        capabilities.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        return capabilities;
    }

    @Override
    public void initialized(InitializedParams params) {
        gate.tell(session -> folders.forEach(session::addFolder));
        if (!gate.abilities().watchesFiles()) {
            gate.tell(Session::pollDisk);
            return;
        }
        // Every file, since a folder that is moved or deleted is reported under its own name alone.
        FileSystemWatcher everything = new FileSystemWatcher(Either.forLeft("**/*"));
        Registration watch = new Registration(
                "files",
                "workspace/didChangeWatchedFiles",
                new DidChangeWatchedFilesRegistrationOptions(List.of(everything)));
        CompletableFuture<Void> unused = client.join()
                .registerCapability(new RegistrationParams(List.of(watch)))
                .whenComplete((done, refusal) -> {
                    if (refusal != null) {
                        gate.tell(Session::pollDisk);
                    }
                });
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        return gate.shutDown();
    }

    @Override
    public void exit() {
        ended.complete(null);
    }

    @Override
    public void setTrace(SetTraceParams params) {}

    @Override
    public TextDocumentService getTextDocumentService() {
        return new DocumentService(gate);
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new FolderService(gate);
    }
}
